import { isOpenSeat } from '../../engine/game.ts';
import type { GameModule } from '../../ui/games/module.ts';
import { drawSystem } from './pictures/map.ts';
import { CAMPAIGN } from './play/kind.ts';
import type { WarEvent } from './rules/events.ts';
import type { War, WarInput, WarView } from './rules/state.ts';
import { battleScreens } from './screens/battle-posts.ts';
import { chronicleControls } from './screens/chronicle.ts';
import { warLobbyControls } from './screens/lobby.ts';
import { warOrderControls } from './screens/orders/controls.ts';
import { warPanel } from './screens/panel.ts';
import { warPost } from './screens/posts.ts';
import { warStatusControls } from './screens/status.ts';
import { unfoggedWar } from './screens/unfogged.ts';
import { storyOf } from './text/chapters.ts';
import { warGalleries, warSlides } from './text/chronicle.ts';
import { eventLines, warVerdict } from './text/events.ts';
import { rulingText } from './text/rulings.ts';

export const campaignGame: GameModule<War, WarInput, WarEvent, WarView> = {
  ...CAMPAIGN,
  screens: {
    post: warPost,
    panel: warPanel,
    controls: { ...warLobbyControls, ...warOrderControls, ...warStatusControls, ...chronicleControls },
    withoutFog: unfoggedWar,
    scene: async ({ view, events }) => ({
      picture: await drawSystem({ view, events }),
      body: eventLines(view, storyOf(events)),
    }),
    result: ({ result }) => result && warVerdict(result),
    slides: warSlides,
    galleries: warGalleries,
    rulingText,
    children: battleScreens,
    panelLabel: 'Orders',
    coveredText: 'Any draft was used, and the captain did the rest.',
    statusHint: '/campaign status and /campaign map show the war as it stands.',
    idleText: "Waiting for the GM's review, or its last battles.",
    lobbyText: ({ seats }) => (seats.some(isOpenSeat) ? 'Open to /campaign join.' : 'Ready for /campaign start.'),
  },
};
