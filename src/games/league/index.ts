import { counted } from '../../lib/wording.ts';
import type { GameModule } from '../../ui/games/module.ts';
import { sideIn } from '../../ui/games/seats.ts';
import { plain } from '../../ui/text/text.ts';
import { drawPage, type Page, pagesOf } from './pictures/pages.ts';
import { LEAGUE } from './play/kind.ts';
import { rulingText } from './rules/rulings.ts';
import type { League, LeagueEvent, LeagueInput } from './rules/state.ts';
import { leagueControls, statusPanel } from './screens/panels.ts';
import { entrantsOf, leaguePost, matchScreens, PANEL_LABEL } from './screens/posts.ts';
import { refitControls } from './screens/refits.ts';
import { eventLines } from './text/lines.ts';
import { anonymous, leagueSlides, resultOf } from './text/slides.ts';

export const leagueGame: GameModule<League, LeagueInput, LeagueEvent, League> = {
  ...LEAGUE,
  screens: {
    post: leaguePost,
    panel: statusPanel,
    controls: { ...leagueControls, ...refitControls },
    withoutFog: async ({ players }) => ({
      text: "### The league's fleets",
      body: players.map(({ seat, force, fleets }) => {
        const told = force
          ? [counted(force.ships.length, 'ship')]
          : fleets.map(({ name, navy }) => `${name} (${navy.name})`);
        return `${anonymous(seat)}: ${plain(told.join(', '))}`;
      }),
    }),
    async scene({ view: league, events }) {
      const billing = { league, title: 'League', nameOf: anonymous };
      return {
        picture: await drawPage(billing, pagesOf(billing)[0] as Page, 0),
        body: eventLines(league, events, anonymous),
      };
    },
    result: (league) => resultOf(league),
    slides: (frames) => leagueSlides(frames),
    rulingText: (ruling, game) => rulingText(ruling, (seat) => sideIn(game, seat)),
    resolveText: 'end the round now: the captains finish its matches, or the wait for refits is over',
    children: matchScreens,
    panelLabel: PANEL_LABEL,
    coveredText: '',
    statusHint: '/league status and /league table show the league as it stands.',
    idleText: '/league status shows its round.',
    lobbyText: (game) => `${counted(entrantsOf(game).length, 'player')} so far. Open to /league join.`,
  },
};
