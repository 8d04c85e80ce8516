import { ownerOf } from '../src/engine/absence/loans.ts';
import { findGame } from '../src/engine/find-games.ts';
import type { GameInfo } from '../src/engine/game.ts';
import { enact } from '../src/engine/gm/acts.ts';
import { look } from '../src/engine/log/look.ts';
import { Refused } from '../src/engine/refused.ts';
import { contentFor } from '../src/games/hex/play/content.ts';
import { usableFleets } from '../src/games/hex/play/fleets.ts';
import { typedEdition } from '../src/games/hex/screens/fleet/options.ts';
import { PACES } from '../src/games/hex/screens/pace.ts';
import { isForTwo, openLeague } from '../src/games/league/play/entries.ts';
import { LEAGUE } from '../src/games/league/play/kind.ts';
import { billingOf } from '../src/games/league/screens/billing.ts';
import {
  csvMessage,
  entryMessage,
  fleetOffers,
  joinAndConfirm,
  leaveOrAsk,
  startAndConfirm,
  statusPanel,
  tablePanel,
} from '../src/games/league/screens/panels.ts';
import { refitPanel } from '../src/games/league/screens/refits.ts';
import { usableForces } from '../src/games/quick/play/forces.ts';
import type { Ruling } from '../src/lib/rulings/ruling.ts';
import { oneLine, spanText } from '../src/lib/wording.ts';
import { action, type Command, choice, integer, required, suggested, text, user, yesNo } from '../src/ui/command.ts';
import type { Context } from '../src/ui/context.ts';
import { clockFrom, clockOptions, USUAL_MINUTES } from '../src/ui/games/clock-options.ts';
import { gameEdition } from '../src/ui/games/edition-option.ts';
import { gameAction, gameOption } from '../src/ui/games/game-option.ts';
import { forOthersOption, guestsFrom, openedForOthers } from '../src/ui/games/seating-options.ts';
import { ruled } from '../src/ui/gm/act.ts';
import { gmFrom, gmOptions } from '../src/ui/gm/game-gm.ts';
import { outcomeMessage } from '../src/ui/gm/outcome.ts';
import type { Message } from '../src/ui/message.ts';
import { requirePermissions } from '../src/ui/permissions.ts';

const game = gameOption(LEAGUE.id);
const reason = text('Why. It is logged, and told with the act', 200);

const ROUNDS = { '1h': 60, '3h': 180, '1d': 1440, '3d': 4320, '1w': 10_080, '2w': 20_160, '4w': 40_320, none: null };
type Length = keyof typeof ROUNDS;
/** About half as long again as a battle at that pace. */
const USUAL_ROUND: Record<keyof typeof PACES, Length> = { turn: '2w', phase: '4w', live: '3h' };
const MOST_SWISS_ROUNDS = 12;

const paces = Object.entries(PACES).map(([name, { label }]) => [name, label]);
const lengths = Object.entries(ROUNDS).map(([name, minutes]) => [name, minutes ? spanText(minutes) : 'No limit']);

function meant(context: Context, named?: string, prefer?: (info: GameInfo) => boolean): Promise<number> {
  return findGame(context, { kind: LEAGUE.id, named, prefer });
}

const inLobby = ({ status }: GameInfo): boolean => status === 'lobby';

async function rule(context: Context, id: number, ruling: Ruling, why = ''): Promise<Message> {
  return outcomeMessage(
    await enact(context, id, { wish: ruled(ruling), reason: oneLine(why), secret: false, by: 'gm' }),
  );
}

export const league: Command = {
  name: 'league',
  description: 'Round robins, Swiss leagues and knockouts',
  subcommands: {
    new: action({
      description: 'Open a league, and enter it',
      options: {
        name: required(text('What it is called', 50)),
        format: required(
          choice('Who plays whom', {
            'round-robin': 'Round robin: everyone plays everyone',
            swiss: 'Swiss: a few rounds, against those with your score',
            knockout: 'Knockout: lose and you are out',
          }),
        ),
        game: required(choice('What its matches are', { hex: 'Hex battles', quick: 'Quick battles' })),
        scenarios: suggested(
          'For hex: one a round, in turn, with commas between. By default, standard',
          async (context, typed) => {
            const before = (typed.scenarios ?? '').replace(/[^,]*$/, '');
            const { scenarios } = await contentFor(context, typedEdition(typed));
            return scenarios.filter(isForTwo).map(({ id }) => ({ value: before ? `${before} ${id}` : id }));
          },
        ),
        pace: choice<keyof typeof PACES>(
          'How fast a match is played. By default, a turn a day',
          Object.fromEntries(paces),
        ),
        round: choice<Length>('The length of a round. By default, enough for the pace', Object.fromEntries(lengths)),
        overrun: choice('Who deals with a match that outlasts its round', {
          captains: 'The captains finish it',
          gm: 'It is left to the GM',
        }),
        rounds: integer('For a Swiss. By default, enough to find a winner', 1, MOST_SWISS_ROUNDS),
        veterans: yesNo('For hex: ships keep their experience, and spend it on refits between rounds'),
        fleet: suggested(
          'Your fleet. By default, your newest that fills the points, or a ready one',
          async (context, typed) => {
            const usable = typed.game === 'quick' ? usableForces : usableFleets;
            return (await usable(context, typedEdition(typed))).map(({ name }) => ({ value: name }));
          },
        ),
        ...clockOptions,
        ...gmOptions,
        edition: gameEdition,
        ...forOthersOption,
      },
      async run(context, values) {
        requirePermissions(context);
        const pace = values.pace ?? 'turn';
        const clock = await clockFrom(context, values, values.pace && PACES[pace].deadline);
        const { id, names } = await openLeague(context, {
          ...values,
          ...guestsFrom(values),
          name: oneLine(values.name) || 'League',
          mode: PACES[pace].mode,
          rounds: values.rounds ?? null,
          roundMinutes: ROUNDS[values.round ?? USUAL_ROUND[pace]],
          refitMinutes: clock.minutes ?? USUAL_MINUTES,
          overrun: values.overrun ?? 'captains',
          clock,
          gm: gmFrom(values),
          thread: context.threadsAllowed,
        });
        if (names.length === 0) return openedForOthers(id);
        const entry = await entryMessage(context, id, names);
        return { ...entry, text: `Game ${id} is open. Use /league start once everyone has joined.\n${entry.text}` };
      },
    }),

    join: action({
      description: 'Enter a league, or change your fleet before it starts',
      options: {
        fleet: suggested('By default, your newest that fills the points, or a ready one', async (context, typed) =>
          fleetOffers(context, await meant(context, typed.game, inLobby)),
        ),
        game,
      },
      run: async (context, values) => joinAndConfirm(context, await meant(context, values.game, inLobby), values.fleet),
    }),

    leave: gameAction(LEAGUE.id, 'Withdraw from a league', leaveOrAsk),
    start: gameAction(LEAGUE.id, 'Close the entries, and open the first round', startAndConfirm, inLobby),
    table: gameAction(LEAGUE.id, 'The table or the bracket', tablePanel),
    status: gameAction(LEAGUE.id, "This round's matches, yours first", (context, id) => statusPanel(context, { id })),
    refit: gameAction(LEAGUE.id, "Spend your veterans' experience", (context, id) => refitPanel(context, { id })),
    csv: gameAction(LEAGUE.id, 'The table and every match, for a spreadsheet', csvMessage),

    result: action({
      description: 'For a GM: decide a match, or correct its result',
      options: {
        match: required(
          suggested("The match's number in the league", async (context, typed) => {
            const { game, view } = await look(context, LEAGUE, await meant(context, typed.game));
            const { nameOf } = billingOf(game, view);
            return view.matches
              .toReversed()
              .flatMap(({ number, round, seats: [blue, red] }) =>
                red === null
                  ? []
                  : { value: `${number}`, detail: `Blue ${nameOf(blue)} v Red ${nameOf(red)}, round ${round}` },
              );
          }),
        ),
        winner: required(choice('Who won it', { blue: 'Blue', red: 'Red', draw: 'A draw' })),
        reason,
        game,
      },
      async run(context, values) {
        const match = /^\D{0,8}(\d{1,6})$/.exec(values.match.trim())?.[1];
        if (!match)
          throw new Refused('no-match', 'The match option takes a number, such as 3. /league status shows them.');
        const { game } = await look(context, LEAGUE, await meant(context, values.game));
        const winner = { blue: 0, red: 1, draw: null }[values.winner];
        return rule(context, game.id, { type: 'result', match: Number(match), winner }, values.reason);
      },
    }),

    drop: action({
      description: 'For a GM: take a player out of a league',
      options: { player: required(user('Who')), reason, game },
      async run(context, values) {
        const { game } = await look(context, LEAGUE, await meant(context, values.game));
        const row = game.seats.find((each) => ownerOf(each) === values.player);
        if (!row) throw new Refused('no-seat', `They are not in game ${game.id}. /league table shows who is.`);
        return rule(context, game.id, { type: 'drop', seat: row.seat }, values.reason);
      },
    }),
  },
};
