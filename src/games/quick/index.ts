import { counted } from '../../lib/wording.ts';
import type { GameModule } from '../../ui/games/module.ts';
import { waitingFor } from '../../ui/games/seats.ts';
import { drawRound } from './pictures/picture.ts';
import { QUICK } from './play/kind.ts';
import { waitingWeapons } from './play/weapons.ts';
import type { QuickBattle, QuickEvent, QuickInput } from './rules/state.ts';
import { quickVerdict } from './rules/words.ts';
import { commanderControls } from './screens/builders/commander.ts';
import { fleetControls } from './screens/builders/fleet.ts';
import { weaponControls } from './screens/builders/weapon.ts';
import { challengeControls } from './screens/challenge.ts';
import { choiceControls, choicePanel } from './screens/panel.ts';
import { quickPost } from './screens/posts.ts';
import { quickQueue } from './screens/queue.ts';
import { roundControls } from './screens/rounds.ts';
import { withoutFog } from './screens/without-fog.ts';
import { roundReports } from './text/report.ts';
import { quickSlides } from './text/slides.ts';

export const quickGame: GameModule<QuickBattle, QuickInput, QuickEvent, QuickBattle> = {
  ...QUICK,
  screens: {
    post: quickPost,
    panel: choicePanel,
    controls: {
      ...choiceControls,
      ...roundControls,
      ...challengeControls,
      ...commanderControls,
      ...fleetControls,
      ...weaponControls,
    },
    queue: quickQueue,
    withoutFog,
    async scene({ view, events }) {
      return {
        picture: await drawRound(view, events.findLast((event) => event.type === 'round') ?? null),
        body: [...roundReports(view, events), ...(view.result ? [`🏁 **${quickVerdict(view, view.result)}**`] : [])],
      };
    },
    dice: ({ view, events }) => roundReports(view, events),
    result: (battle) => battle.result && quickVerdict(battle, battle.result),
    slides: quickSlides,
    async gmChores(context) {
      const { length } = await waitingWeapons(context);
      return length > 0 ? `${counted(length, 'invented weapon')} to approve, under /quick weapon.` : null;
    },
    panelLabel: 'Choose',
    coveredText: 'The default choices were taken.',
    statusHint: '/quick status shows the game as it stands.',
    lobbyText: (game) => `A challenge. ${waitingFor(game, game.invited) || 'A seat is open, under /quick status.'}`,
  },
};
