import { isOpenSeat } from '../../engine/game.ts';
import type { GameModule } from '../../ui/games/module.ts';
import { waitingFor } from '../../ui/games/seats.ts';
import { drawMap } from './pictures/map/map.ts';
import { BATTLE } from './play/kind.ts';
import type { BattleEvent } from './rules/events.ts';
import type { Battle, BattleInput, BattleView } from './rules/state.ts';
import { verdict } from './rules/verdict.ts';
import { deployControls } from './screens/deploy-panel.ts';
import { builderControls } from './screens/fleet/builder.ts';
import { rulingText } from './screens/gm.ts';
import { lobbyControls } from './screens/lobby-panel.ts';
import { ordersControls, ordersPanel } from './screens/orders/controls.ts';
import { battlePost } from './screens/posts.ts';
import { battleQueue } from './screens/queue.ts';
import { tutorialControls } from './screens/tutorial/controls.ts';
import { withoutFog } from './screens/without-fog.ts';
import { losses } from './text/dispatch.ts';
import { namedTag } from './text/marks.ts';
import { battleReport } from './text/report.ts';
import { battleSlides } from './text/slides.ts';
import { battleBoard } from './web/board.ts';

export const hexGame: GameModule<Battle, BattleInput, BattleEvent, BattleView> = {
  ...BATTLE,
  board: battleBoard,
  screens: {
    post: battlePost,
    panel: ordersPanel,
    controls: { ...lobbyControls, ...deployControls, ...ordersControls, ...tutorialControls, ...builderControls },
    queue: battleQueue,
    withoutFog,
    scene: async ({ view, events }) => ({
      picture: await drawMap({ view, events }),
      body: [losses(events, view), ...battleReport(events, view, namedTag)].filter(Boolean),
    }),
    dice: ({ view, events }) => battleReport(events, view, namedTag),
    result: (view) => view.result && verdict(view, view.result).sentence,
    slides: battleSlides,
    rulingText,
    panelLabel: 'Orders',
    coveredText: 'Any draft and standing orders were used, and the captain did the rest.',
    statusHint: '/battle status and /map show the game as it stands.',
    mapControl: 'map',
    lobbyText: (game) =>
      game.seats.some(isOpenSeat)
        ? 'Open to /battle join.'
        : waitingFor(game, game.invited) || 'Ready for /battle start.',
  },
};
