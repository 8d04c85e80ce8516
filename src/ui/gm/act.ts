import { isPart } from '../../engine/children/child.ts';
import { gameInfo } from '../../engine/find-games.ts';
import type { GameInfo } from '../../engine/game.ts';
import { enact } from '../../engine/gm/acts.ts';
import type { Decree, Wish } from '../../engine/gm/decree.ts';
import { stepNamed, stepsBack } from '../../engine/gm/offers.ts';
import { Refused } from '../../engine/refused.ts';
import { say } from '../../lib/phrase.ts';
import type { Ruling } from '../../lib/rulings/ruling.ts';
import { NEUTRAL_SIDE, SIDE_NAMES, sideName } from '../../lib/seats.ts';
import { oneLine, oneOf } from '../../lib/wording.ts';
import { type Action, action, choice, type Option, required, suggested, text, type Values, yesNo } from '../command.ts';
import type { Context } from '../context.ts';
import { gameMeant, gameOption } from '../games/game-option.ts';
import { colourIn } from '../games/seats.ts';
import { outcomeMessage } from './outcome.ts';

export const SIDES: Record<string, string> = Object.fromEntries(SIDE_NAMES.entries());
export const WINNERS: Record<string, string> = { ...SIDES, [NEUTRAL_SIDE]: "A war's neutrals", none: 'Nobody: a draw' };
export const secret = yesNo('Tell the players only when the game ends');
export const ruled = (ruling: Ruling): Wish => ({ type: 'ruling', ruling });
export const seatOrNone = (side: string): number | null => (side === 'none' ? null : Number(side));

const SHARED = { reason: text('Why. It is logged, and told with the act', 200), game: gameOption() };

/** A GM names a side by its colour, which in a part of another game is not its seat. */
function bySeat<Given extends object>(game: GameInfo, values: Given): Given {
  if (!isPart(game)) return values;
  const colours = game.seats.map(({ seat }) => colourIn(game, seat));
  const seated = Object.entries(values).map(([option, value]) => {
    if (!['side', 'winner'].includes(option) || value === undefined || value === 'none') return [option, value];
    const seat = colours.indexOf(Number(value));
    if (seat >= 0) return [option, String(seat)];
    throw new Refused(
      'no-seat',
      `${sideName(Number(value))} is not in game ${game.id}. Name ${oneOf(colours.map(sideName))}.`,
    );
  });
  return Object.fromEntries(seated);
}

/** A subcommand that acts on a game. It takes a reason and a game after its own `options`, of which one may be `secret`. */
export function gmAction<Given extends Record<string, Option<unknown>>>(
  description: string,
  options: Given,
  wish: (values: Values<Given>, context: Context, id: number) => Wish | Promise<Wish>,
  by: Decree['by'] = 'gm',
): Action {
  return action({
    description,
    options: { ...options, ...SHARED },
    async run(context, values) {
      const { reason = '', game, secret = false } = values as Values<typeof SHARED> & { secret?: boolean };
      const { id } = await gameMeant(context, { game });
      const seated = bySeat(await gameInfo(context, id), values as Values<Given>);
      const decree = { wish: await wish(seated, context, id), reason: oneLine(reason), secret, by };
      return outcomeMessage(await enact(context, id, decree));
    },
  });
}

export function rollbackAction(description: string, by: Decree['by']): Action {
  const to = suggested('The step to play again from its start', async (context, typed) =>
    (await stepsBack(context, (await gameMeant(context, typed)).id, by)).map(({ name }) => ({ value: say(name) })),
  );
  const dice = choice('By default the same, so that nobody can fish for a better roll', {
    same: 'The same dice',
    fresh: 'Fresh dice, since the players have seen the old ones',
  });
  return gmAction(
    description,
    { to: required(to), dice },
    async (values, context, id) => {
      const { step, name } = await stepNamed(context, id, by, values.to);
      return { type: 'rollback', step, name, fresh: values.dice === 'fresh' };
    },
    by,
  );
}
