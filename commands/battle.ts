import { requireMayConcede } from '../src/engine/absence/loans.ts';
import { findGame, gameInfo } from '../src/engine/find-games.ts';
import { type GameInfo, isInvited, isOpenSeat, seatOf } from '../src/engine/game.ts';
import { leaveGame } from '../src/engine/lobby.ts';
import { openGames } from '../src/engine/store/games/lists.ts';
import { concessionWarning } from '../src/games/campaign/screens/battle-posts.ts';
import { concede } from '../src/games/hex/play/commits.ts';
import { contentFor } from '../src/games/hex/play/content.ts';
import { usableFleets } from '../src/games/hex/play/fleets.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { openBattle } from '../src/games/hex/play/lobby.ts';
import { orderSheet } from '../src/games/hex/play/order-sheet.ts';
import { FORMATIONS, type FormationName } from '../src/games/hex/rules/board/deployment.ts';
import { deployAndShow } from '../src/games/hex/screens/deploy-panel.ts';
import { fleetOption, typedEdition } from '../src/games/hex/screens/fleet/options.ts';
import { joinAndConfirm, shortfall, startAndConfirm } from '../src/games/hex/screens/lobby-panel.ts';
import { ordersPanel } from '../src/games/hex/screens/orders/controls.ts';
import { MODES, PACES } from '../src/games/hex/screens/pace.ts';
import { battleStatus } from '../src/games/hex/screens/status.ts';
import type { Strength } from '../src/lib/seats.ts';
import { oneLine } from '../src/lib/wording.ts';
import { action, type Command, choice, person, suggested, text, yesNo } from '../src/ui/command.ts';
import { button, buttons } from '../src/ui/control.ts';
import { clockFrom, clockOptions } from '../src/ui/games/clock-options.ts';
import { gameEdition } from '../src/ui/games/edition-option.ts';
import { gameLine } from '../src/ui/games/game-line.ts';
import { gameAction, gameMeant, gameOption } from '../src/ui/games/game-option.ts';
import { guestsFrom, openedForOthers, seatingOptions } from '../src/ui/games/seating-options.ts';
import { sideLabel } from '../src/ui/games/seats.ts';
import { gmFrom, gmOptions } from '../src/ui/gm/game-gm.ts';
import { lines } from '../src/ui/message.ts';
import { requirePermissions } from '../src/ui/permissions.ts';
import { recordActions } from '../src/ui/records/actions.ts';
import { plain } from '../src/ui/text/text.ts';

const game = gameOption(BATTLE.id);
const fleet = fleetOption('Your fleet. By default, your newest that fills the points, or a ready one', usableFleets);
const STRENGTHS: Record<Strength, string> = {
  cadet: 'Cadet: an easy opponent',
  veteran: 'Veteran: plays to win',
  admiral: 'Admiral: thinks hardest',
};
const paces = Object.entries(PACES).map(([name, { label }]) => [name, label]);
const formations = Object.entries(FORMATIONS).map(([name, { description }]) => [name, `${name}: ${description}`]);

export const battle: Command = {
  name: 'battle',
  description: 'Open, join and follow hex battles',
  subcommands: {
    new: action({
      description: 'Open a battle and take its first seat',
      options: {
        fleet,
        opponent: person('Whom to invite. By default, anyone may join'),
        computer: choice('Play the computer, which takes every other seat', STRENGTHS),
        against: fleetOption("The computer's fleet. By default, a ready one to match yours", usableFleets),
        scenario: suggested('The board, the points and the seats', async (context, typed) =>
          (await contentFor(context, typedEdition(typed))).scenarios.map(({ id, about }) => ({
            value: id,
            detail: oneLine(about),
          })),
        ),
        pace: choice<keyof typeof PACES>('How fast it is played. By default, a phase a day', Object.fromEntries(paces)),
        orders: choice('How orders are given, if not as the pace has it', MODES),
        ...clockOptions,
        ...gmOptions,
        fog: yesNo("Enemy ships' sheets are hidden beyond sensor range. By default they are"),
        name: text('A name for the battle', 60),
        edition: gameEdition,
        ...seatingOptions,
      },
      async run(context, { orders, computer: strength, against, ...values }) {
        requirePermissions(context);
        const computer = (strength ?? against) ? { strength: strength ?? 'veteran', fleet: against } : undefined;
        const pace = PACES[values.pace ?? 'phase'];
        // Nobody is kept waiting by a game against the computer.
        const clock = await clockFrom(context, values, computer ? 'none' : values.pace && pace.deadline);
        const { id, lineup, note } = await openBattle(context, {
          ...values,
          ...guestsFrom(values),
          mode: orders ?? pace.mode,
          clock,
          gm: gmFrom(values),
          computer,
          thread: context.threadsAllowed,
        });
        if (!lineup) return openedForOthers(id, note);
        const where = context.threadsAllowed
          ? 'It gets its own thread, under its post.'
          : 'It is played in this channel.';
        return {
          text: lines(
            `Game ${id} is open, and you are ${sideLabel(0)} with **${plain(lineup.name)}**. ${where}`,
            !computer && (await shortfall(context, id, 0, lineup)),
            note && plain(note),
          ),
          rows: [buttons(computer !== undefined && button('Deploy', { control: 'orders', game: { id } }, 'main'))],
        };
      },
    }),
    join: action({
      description: 'Take a seat, or change the fleet that you bring',
      options: {
        fleet,
        side: choice<string>('By default, the first free', { 0: 'Blue', 1: 'Red', 2: 'Gold', 3: 'Violet' }),
        computer: choice('Give the seat to the computer, in a battle that you have joined', STRENGTHS),
        game,
      },
      async run(context, values) {
        const prefer = (info: GameInfo): boolean =>
          isInvited(info, context.userId) || (info.status === 'lobby' && info.seats.some(isOpenSeat));
        const id = await findGame(context, { kind: BATTLE.id, named: values.game, prefer });
        return joinAndConfirm(context, id, {
          fleet: values.fleet,
          computer: values.computer,
          seat: values.side === undefined ? undefined : Number(values.side),
        });
      },
    }),
    start: action({
      description: 'Start once every seat is taken',
      options: { game },
      async run(context, values) {
        const prefer = (info: GameInfo): boolean =>
          info.status === 'lobby' && (info.forOthers || seatOf(info, context.userId) !== null);
        return startAndConfirm(context, await findGame(context, { kind: BATTLE.id, named: values.game, prefer }));
      },
    }),
    deploy: action({
      description: 'Place your fleet, in secret',
      options: {
        formation: choice<FormationName>('By default, line', Object.fromEntries(formations)),
        placements: text('Ships to place by hand: A1 1012 NE; A2 1013', 6000),
        game,
      },
      async run(context, { formation, placements, ...values }) {
        const ref = await gameMeant(context, values, BATTLE.id);
        return (formation ?? placements)
          ? deployAndShow(context, ref, formation ?? 'line', placements)
          : ordersPanel(context, ref);
      },
    }),
    status: gameAction(BATTLE.id, 'Who is awaited, and how the fleets stand', battleStatus),
    list: action({
      description: "This server's open battles, yours first",
      options: {},
      async run(context) {
        const games = await openGames(context, BATTLE.id);
        return games.length > 0
          ? { text: '### Open battles', body: games.map(gameLine) }
          : { text: 'No battle is open. Start one with /battle new.' };
      },
    }),
    ...recordActions,
    concede: gameAction(BATTLE.id, 'Give up a battle, or leave one that has not started', async (context, id) => {
      if ((await gameInfo(context, id)).status === 'lobby') {
        await leaveGame(context, { id, kind: BATTLE.id });
        return { text: `You have left game ${id}.` };
      }
      await requireMayConcede(context, id);
      const battle = (await orderSheet(context, { id })).game;
      const { step } = battle;
      return {
        text: lines(`Concede game ${id}? This cannot be undone.`, await concessionWarning(context, battle)),
        rows: [
          buttons(
            button('Concede', { control: 'concede', game: { id, step } }, 'danger'),
            button('Fight on', { control: 'orders', game: { id } }),
          ),
        ],
      };
    }),
  },
  controls: {
    concede: {
      async run(context, press) {
        await concede(context, press.game);
        return { text: `You have conceded game ${press.game.id}.` };
      },
    },
  },
};
