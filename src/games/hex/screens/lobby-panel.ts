import { gameInfo } from '../../../engine/find-games.ts';
import { isInvited, isOpenSeat, seatOf } from '../../../engine/game.ts';
import { declineSeat, type Seating } from '../../../engine/lobby.ts';
import { counted, oneLine } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { type Address, button, buttons, type Controls, menu } from '../../../ui/control.ts';
import { seatLabel, sideLabel } from '../../../ui/games/seats.ts';
import { sideNames } from '../../../ui/games/teams.ts';
import { lines, type Message, type Row } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { BATTLE } from '../play/kind.ts';
import { alliances, battleSettings, fleetsFor, joinBattle, startBattle, switchSide } from '../play/lobby.ts';
import { pointsFor } from '../rules/scenario.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';

export const LOBBY = { command: 'battle', join: 'join', start: 'start', decline: 'join-decline' };

/** A fleet that costs less than this share of its seat's points may have been picked by mistake. */
const FULL_STRENGTH = 0.8;

/** Not escaped. */
export function fleetSummary(fleet: Fleet): string {
  return `${oneLine(fleet.navy.name)}, ${counted(fleet.ships.length, 'ship')}, ${fleetCost(fleet)} points`;
}

export function fleetMenu(address: Address, fleets: Fleet[]): Row {
  const options = fleets.map((each) => ({
    label: oneLine(each.name),
    value: each.name,
    description: fleetSummary(each),
  }));
  return menu('Fleet', address, options);
}

/** Asks which side, if a free seat is on another team than the one that the caller has or would be given. */
async function sideQuestion(context: Context, id: number): Promise<Message | null> {
  const game = await gameInfo(context, id);
  const teams = await alliances(context.service, id);
  const free = game.seats.filter(isOpenSeat).map(({ seat }) => seat);
  const usual = seatOf(game, context.userId) ?? free[0];
  const others = teams.filter((team) => team.every((seat) => seat !== usual));
  if (game.status !== 'lobby' || !others.flat().some((seat) => free.includes(seat))) return null;
  const offers = teams.flatMap((team) =>
    team
      .filter((seat) => free.includes(seat))
      .map((seat) => {
        const allies = sideNames(team.filter((each) => each !== seat));
        const label = `${sideNames([seat])}, ${allies ? `with ${allies}` : 'alone'}`;
        return button(label, { control: 'join-side', game: { id }, args: [seat] });
      }),
  );
  const seatLine = (seat: number): string => `${seatLabel(game, seat)}${free.includes(seat) ? ' (open)' : ''}`;
  return {
    text: lines(`Which side will you play in game ${id}?`, ...teams.map((team) => team.map(seatLine).join(' and '))),
    rows: [buttons(...offers)],
  };
}

/** A warning, for a player who brings far less than they may. */
export async function shortfall({ service }: Context, id: number, seat: number, fleet: Fleet): Promise<string> {
  const points = pointsFor((await battleSettings(service, id)).scenario, seat);
  if (fleetCost(fleet) >= points * FULL_STRENGTH) return '';
  return `⚠️ It costs only ${fleetCost(fleet)} of your ${points} points. Until the start, /battle join changes it.`;
}

async function seated(
  context: Context,
  { id, seat, lineup: fleet, full }: Seating<Fleet>,
  isComputer = false,
): Promise<Message> {
  const who = isComputer ? 'The computer is' : 'You are';
  return {
    text: lines(
      `${who} ${sideLabel(seat)} in game ${id}, with **${plain(fleet.name)}**. ${full ? 'Everyone is here.' : 'It can start once every seat is taken.'}`,
      !isComputer && (await shortfall(context, id, seat, fleet)),
    ),
    rows: [buttons(full && button('Start', { control: 'start', game: { id } }, 'go'))],
  };
}

/** A player who names no side has the first free one at once, and may then change it. */
export async function joinAndConfirm(
  context: Context,
  id: number,
  request: Parameters<typeof joinBattle>[2],
): Promise<Message> {
  const answer = await seated(context, await joinBattle(context, id, request), request.computer !== undefined);
  const question = request.seat === undefined && !request.computer && (await sideQuestion(context, id));
  if (!question) return answer;
  return { ...question, text: lines(answer.text, question.text, 'Keep yours, or pick another.') };
}

async function fleetQuestion(context: Context, id: number, seat?: number): Promise<Message> {
  const address = { control: 'join', game: { id }, args: seat === undefined ? [] : [seat] };
  return {
    text: `Which fleet will you bring to game ${id}${seat === undefined ? '' : `, as ${sideLabel(seat)}`}?`,
    rows: [fleetMenu(address, await fleetsFor(context, id, seat))],
  };
}

async function isSeated(context: Context, id: number): Promise<boolean> {
  const game = await gameInfo(context, id);
  return seatOf(game, context.userId) !== null && !isInvited(game, context.userId);
}

export async function startAndConfirm(context: Context, id: number): Promise<Message> {
  await startBattle(context, id);
  return {
    text: `Game ${id} has started.`,
    rows: [buttons((await isSeated(context, id)) && button('Deploy', { control: 'orders', game: { id } }, 'main'))],
  };
}

export const lobbyControls: Controls = {
  join: {
    async run(context, { game: { id }, args: [side], values: [fleet] }) {
      if (fleet !== undefined) return joinAndConfirm(context, id, { fleet, seat: side ? Number(side) : undefined });
      const question =
        seatOf(await gameInfo(context, id), context.userId) === null && (await sideQuestion(context, id));
      return question || fleetQuestion(context, id);
    },
  },
  'join-side': {
    run: async (context, { game: { id }, args: [side] }) =>
      (await isSeated(context, id))
        ? seated(context, await switchSide(context, id, Number(side)))
        : fleetQuestion(context, id, Number(side)),
  },
  'join-decline': {
    async run(context, { game: { id } }) {
      await declineSeat(context, { id, kind: BATTLE.id });
      return { text: 'You have declined.' };
    },
  },
  start: { run: (context, { game }) => startAndConfirm(context, game.id) },
};
