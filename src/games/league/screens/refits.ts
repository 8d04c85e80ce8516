import { type GameRef, requireSeat } from '../../../engine/game.ts';
import { look } from '../../../engine/log/look.ts';
import { Refused } from '../../../engine/refused.ts';
import { tallied } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons, type Controls, menu } from '../../../ui/control.ts';
import { deadlineText } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { effectOf } from '../../hex/rules/ships/refits.ts';
import { buyRefit, declareReady } from '../play/entries.ts';
import { LEAGUE } from '../play/kind.ts';
import { stillIn, undecided } from '../rules/state.ts';
import { affordable, hasVeterans, refitsIn, type Veteran, veteransOf } from '../rules/veterans.ts';
import { statusPanel } from './panels.ts';

const titleOf = ({ name, design }: Veteran, nth: number): string => `${nth + 1} ${name ?? design.name}`;

/** The caller's veterans, and the refits of the one `picked` or else of the first that can afford any. */
export async function refitPanel(context: Context, { id }: GameRef, picked?: string): Promise<Message> {
  const { game, view: league } = await look(context, LEAGUE, id);
  const seat = requireSeat(game, context.userId);
  if (!hasVeterans(league.terms)) throw new Refused('no-veterans', `Game ${id} has no veterans, so it has no refits.`);
  const player = stillIn(league, seat);
  if (!player) throw new Refused('out', `You have no more matches in game ${id}, so there is nothing to refit for.`);
  const isFighting = undecided(league).some(({ seats }) => seats.includes(seat));
  const ships = player.fleets.flatMap((_, fleet) =>
    veteransOf(league, player, fleet).map((ship, nth) => {
      const refits = isFighting ? [] : affordable(league, ship);
      return { ship, fleet, nth, refits, key: `${fleet}.${nth}`, title: titleOf(ship, nth) };
    }),
  );
  const spenders = ships.filter(({ refits }) => refits.length > 0);
  const chosen = spenders.find(({ key }) => key === picked) ?? spenders[0];
  const named = (refit: string): string => refitsIn(league.terms).find((each) => each.id === refit)?.name ?? refit;
  const fitted = ({ refits }: Veteran): string => tallied(refits.map(named)).join(', ');
  const advice = isFighting
    ? 'Your ships can be refitted once your match has ended.'
    : chosen
      ? 'A refit is bought at once, and is kept until its ship is lost. Unspent experience is kept too.'
      : 'No ship can afford a refit.';
  return {
    text: lines('### Refits', advice, league.stage === 'refit' && deadlineText(game)),
    body: ships.flatMap(({ ship, fleet, nth, key, title }) => [
      ...(nth === 0 ? [`**${plain(player.fleets[fleet]?.name ?? '')}**`] : []),
      `${key === chosen?.key ? '▶ ' : ''}${plain(title)} · **${ship.experience} XP**${ship.refits.length > 0 ? ` · ${plain(fitted(ship))}` : ''}`,
    ]),
    rows: chosen
      ? [
          menu(
            'Ship',
            { control: 'league-refits', game: { id } },
            spenders.map(({ key, title, ship }) => ({
              label: title,
              value: key,
              description: `${ship.experience} XP`,
              default: key === chosen.key,
            })),
          ),
          menu(
            `Refit ${chosen.title}`,
            { control: 'league-refit', game: { id }, args: [chosen.fleet, chosen.nth, chosen.ship.experience] },
            chosen.refits.map((refit) => ({
              label: refit.name,
              value: refit.id,
              description: `${effectOf(refit)}, for ${refit.cost} XP`,
            })),
          ),
          buttons(
            !player.ready &&
              button('Ready for the next round', { control: 'league-ready', game: { id, step: game.step } }, 'go'),
          ),
        ]
      : [],
  };
}

export const refitControls: Controls = {
  'league-refits': { run: (context, { game, values: [picked] }) => refitPanel(context, game, picked) },
  'league-refit': {
    async run(context, { game, args, values: [refit = ''] }) {
      const [fleet = 0, ship = 0, experience = 0] = args.map(Number);
      await buyRefit(context, game, { type: 'refit', fleet, ship, refit }, experience);
      return refitPanel(context, game, `${fleet}.${ship}`);
    },
  },
  'league-ready': {
    async run(context, { game }) {
      await declareReady(context, game);
      return statusPanel(context, game);
    },
  },
};
