import type { Dice } from '../lib/dice/dice.ts';
import { secretHash } from '../lib/dice/secret.ts';
import type { ContentFile, ContentKind } from '../lib/files/content-kind.ts';
import type { RuleSet } from '../lib/rule-set.ts';
import type { Umpire } from '../lib/rulings/ruling.ts';
import type { Strength } from '../lib/seats.ts';
import type { PauseCause } from './absence/pauses.ts';
import { boardLink, type Reader } from './board-links.ts';
import type { Children, Parent } from './children/child.ts';
import { type Clock, clockOf, DAY_MS } from './clock/clock.ts';
import type { Timer } from './clock/timer.ts';
import type { Results } from './club/placings.ts';
import type { Lobby } from './lobby.ts';
import { CannotPlay, Refused } from './refused.ts';
import type { Caller, Service } from './service.ts';
import type { Transaction } from './store/database.ts';
import { loadGame, loadLocked } from './store/games/load.ts';
import type { Game, Seat } from './store/games/rows.ts';
import type { Drafts } from './turn/drafts.ts';

/** The part of a `GameModule` that the engine runs. */
export interface GameKind<State, Input, Event, View, Settings = unknown, Lineup = unknown> {
  /** Stored with each game. */
  id: string;
  lobby: Lobby<State, Settings, Lineup>;
  rules: RuleSet<State, Input, Event, View>;
  umpire: Umpire<View, Input, ContentFile[]>;
  /** The kinds of file that a server's GM can upload for it. */
  contentKinds?: ContentKind[];
  /** What the computer captain does for an awaited seat, from that seat's view alone. An admiral may take its time. */
  captain(view: View, seat: number, strength: Strength, dice: Dice): Input | Promise<Input>;
  /** Its computer only takes default choices, so it has no strength to speak of. */
  playsDefaults?: true;
  drafts?: Drafts<State, Input, View>;
  /** Whether an event only records a GM's act, whose own news tells it, or keeps it secret. */
  recordsAct?(event: Event): boolean;
  /** Whether the step that led to this state shares a post with the next, if they are played at once. */
  runsOn?(state: State): boolean;
  /** Whether a game is all in its player's private panels, and so makes no post or notice unless it has a thread. */
  isSilent?(settings: Settings): boolean;
  /** Whether a step waits for the GM to release it. */
  isHeld?(state: State): boolean;
  /** Why no rollback may undo this event, as a sentence. */
  barsRollback?(event: Event): string | null;
  /** For a game that counts in its players' records. */
  results?: Results<State>;
  timer?: Timer<State, Input>;
  /** What a player's export says of their part in it, from their own view. */
  exported?(view: View, seat: number): unknown;
  /** For a game that opens others. */
  children?: Children<State, Input, Event>;
}

export type AnyKind = GameKind<unknown, unknown, unknown, unknown>;

export function kindOf({ games }: Pick<Service, 'games'>, { kind }: { kind: string }): AnyKind {
  const found = games.find(({ id }) => id === kind);
  if (found) return found;
  throw new Error(`There is no kind of game called ${kind}`);
}

export type GameRow = Game & {
  seats: Seat[];
  /** As stored, by seat. They are loaded when a game under way is locked. */
  drafts?: (string | null)[];
};
type GameStatus = 'lobby' | 'playing' | 'over';

/** A game that is not started within this time is closed. */
export const LOBBY_MS = 30 * DAY_MS;

/** What anyone in its server may know of a game. */
export interface GameInfo {
  id: number;
  serverId: string;
  kind: string;
  module: AnyKind;
  name: string;
  status: GameStatus;
  step: number;
  channelId: string;
  threadId: string | null;
  /** Why its posts cannot be delivered, while they cannot. */
  parked: string | null;
  seats: ReturnType<typeof seatInfo>[];
  /** The seats that are kept for people who have yet to answer. */
  invited: number[];
  parent: Parent | null;
  rated: boolean;
  creatorId: string | null;
  /** A GM opened it, and took no seat. */
  forOthers: boolean;
  hasGm: boolean;
  /** Its own GM, in place of the server's. */
  gmId: string | null;
  pause: PauseCause | null;
  /** When its pause ends by itself. */
  resumeAt: number | null;
  /** When its timer runs out. */
  endsAt: number | null;
  clock: Clock;
  secretHash: string;
  /** Revealed once the game is over. */
  secret: string | null;
  /** Null if boards are off. A seat's link is for its own player alone. */
  boardLink(reader: Reader): string | null;
}

/** A game and, from a control, the step that the control was made for. */
export interface GameRef {
  id: number;
  step?: number;
  /** From a board, the version of the seat's draft that it showed. */
  draft?: string;
}

export function parentOf(service: Service, game: Pick<Game, 'parentId' | 'parentKind'>): Parent | null {
  if (game.parentId === null || game.parentKind === null) return null;
  const module = kindOf(service, { kind: game.parentKind });
  return { id: game.parentId, module, noun: module.children?.noun ?? 'game' };
}

export function invitedSeats({ status, seats }: Pick<GameRow, 'status' | 'seats'>): number[] {
  return status === 'lobby' ? seats.flatMap((row) => (row.userId !== null && row.lineup === null ? row.seat : [])) : [];
}

export function isInvited({ seats, invited }: Pick<GameInfo, 'seats' | 'invited'>, userId: string): boolean {
  return invited.some((seat) => seats[seat]?.userId === userId);
}

function seatInfo(row: Seat) {
  const { seat, name, userId, captain, awaited, dueAt, vacant, misses, ownerId, returnAt, parentSeat } = row;
  return { seat, name, userId, captain, awaited, dueAt, vacant, misses, ownerId, returnAt, parentSeat };
}

export function infoOf(service: Service, game: Omit<GameRow, 'state' | 'settings'>): GameInfo {
  const { id, serverId, kind, name, step, channelId, threadId } = game;
  return {
    id,
    serverId,
    kind,
    module: kindOf(service, game),
    name,
    status: game.status as GameStatus,
    step,
    channelId,
    threadId,
    parked: game.parked,
    invited: invitedSeats(game),
    rated: game.rated,
    creatorId: game.creatorId,
    forOthers: game.forOthers,
    hasGm: game.hasGm,
    gmId: game.gmId,
    seats: game.seats.map(seatInfo),
    parent: parentOf(service, game),
    pause: game.pause as PauseCause | null,
    resumeAt: game.resumeAt,
    endsAt: game.endsAt,
    clock: clockOf(game),
    secretHash: secretHash(game.secret),
    secret: game.status === 'over' ? game.secret : null,
    boardLink: (reader) => boardLink(service, game, reader),
  };
}

export function seatOf(game: Pick<GameInfo, 'seats'>, userId: string): number | null {
  return game.seats.find((seat) => seat.userId === userId)?.seat ?? null;
}

export function isPlayedByHand<Row extends Pick<Seat, 'userId' | 'captain'>>(
  seat: Row,
): seat is Row & { userId: string } {
  return seat.userId !== null && seat.captain === null;
}

export function isOpenSeat({ userId, captain }: GameInfo['seats'][number]): boolean {
  return userId === null && captain === null;
}

export function requireSeat(game: Pick<GameInfo, 'id' | 'kind' | 'seats'>, userId: string): number {
  const seat = seatOf(game, userId);
  if (seat !== null) return seat;
  const lent = game.seats.find(({ ownerId }) => ownerId === userId);
  if (lent) {
    const message = `Your seat in game ${game.id} is lent to a stand-in. /away back ends the loan and takes it back.`;
    throw new Refused('lent', message, undefined, lent.returnAt ?? undefined);
  }
  throw new CannotPlay('no-seat', `You hold no seat in game ${game.id}.`, game.kind);
}

/** With no kind, it suggests the first that the bot has. */
export function toOpen(service: Service, kind?: string): string {
  const game = kind === undefined ? service.games[0] : kindOf(service, { kind });
  return `Open a game with ${game?.lobby.commands.open}, or find one with /game list.`;
}

export function requireStatus(game: { id: number; kind: string; status: string }, ...allowed: GameStatus[]): void {
  const status = game.status as GameStatus;
  if (allowed.includes(status)) return;
  if (status === 'lobby') {
    const advice = 'Once every seat is taken, it can be started from its latest post.';
    throw new Refused(status, `Game ${game.id} has not started. ${advice}`);
  }
  throw new CannotPlay(status, `Game ${game.id} ${status === 'over' ? 'is over' : 'has already started'}.`, game.kind);
}

export function requireStep(game: { id: number; step: number }, { step }: GameRef): void {
  if (step === undefined || step === game.step) return;
  throw new Refused('stale', 'That control is from an earlier step, so nothing was changed.', game.id);
}

/** A game's number, and the server and kind that it must be of. */
export interface GameKey {
  id: number;
  serverId?: string;
  kind?: string;
}

export function found(game: GameRow | null, { id, serverId, kind }: GameKey): GameRow {
  if (game && game.serverId === (serverId ?? game.serverId) && game.kind === (kind ?? game.kind)) return game;
  throw new Refused('no-game', `This server has no such game ${id}. /game list shows the ones that it has.`);
}

export async function readGame({ service, serverId, userId }: Caller, id: number, kind?: string): Promise<GameRow> {
  return found((await loadGame(service.db, id, userId)).game, { id, serverId, kind });
}

/** Locks a game and its drafts until the transaction ends. */
export async function lockGame(tx: Transaction, key: GameKey): Promise<GameRow> {
  return found(await loadLocked(tx, key), key);
}
