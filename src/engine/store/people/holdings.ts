import { worded } from '../../../lib/phrase.ts';
import { awayPause } from '../../absence/pauses.ts';
import { ratingOf } from '../../club/skill.ts';
import { type AnyKind, kindOf } from '../../game.ts';
import type { Service } from '../../service.ts';
import { ratingsOf } from '../club/ratings.ts';
import { anonymize, placingsOf } from '../club/results.ts';
import type { Transaction } from '../database.ts';
import { stakeOf, wholeGames } from '../games/search.ts';
import type { Prisma } from '../generated/client.ts';
import { decodeState } from '../states.ts';
import { forgetOnlooker } from './onlookers.ts';
import { type Kept, Shelf, type ShelfName } from './shelf.ts';

type Act = (tx: Transaction, id: string) => Promise<unknown>;

/** What one table holds of users and servers. */
interface Holding {
  /** A user's part of it, under this name in their export. */
  shown?: [name: string, read: (tx: Transaction, userId: string, service: Service) => Promise<unknown>];
  alsoShown?: Holding['shown'];
  forgetUser?: Act;
  forgetServer?: Act;
}

/** As it is stored, in whichever format, with its phrases worded. */
const opened = (json: string | null): unknown => json && worded(JSON.parse(json).value);

/** A game's other columns hold its dice secret, and every side's secrets. */
const PUBLIC = { id: true, serverId: true, kind: true, name: true, status: true, createdAt: true } as const;

/** What a game's own kind adds for a seat. */
async function partIn(tx: Transaction, id: number, kind: AnyKind, seat: number): Promise<unknown> {
  const [game] = kind.exported ? await wholeGames(tx, [id]) : [];
  return game?.state
    ? kind.exported?.(kind.rules.view(await decodeState(tx, kind.rules, game.state), seat), seat)
    : undefined;
}

async function seats(tx: Transaction, me: string, service: Service): Promise<unknown> {
  const rows = await tx.seat.findMany({
    where: stakeOf(me),
    include: { game: { select: { ...PUBLIC, pauses: true } } },
    orderBy: { gameId: 'asc' },
  });
  const parts: unknown[] = [];
  for (const { game, seat } of rows) parts.push(await partIn(tx, game.id, kindOf(service, game), seat));
  return rows.map(
    (
      { userId, ownerId, standInId, firstId, lineup, parentSeat, teamMemberId, game: { pauses, ...game }, ...seat },
      nth,
    ) => ({
      ...seat,
      name: (ownerId ?? userId) === me ? seat.name : null,
      part: parts[nth],
      warSeat: parentSeat,
      game,
      pause: (ownerId ?? userId) === me ? (awayPause({ pauses }, seat.seat) ?? null) : null,
      role: ownerId === null ? 'player' : ownerId === me ? 'lender' : 'stand-in',
      lineup: opened(lineup),
    }),
  );
}

/** Only of seats that the user holds now: those of a lent seat are the stand-in's. */
async function drafts(tx: Transaction, userId: string, service: Service): Promise<unknown> {
  const rows = await tx.draft.findMany({
    where: { data: { not: null }, game: { seats: { some: { userId } } } },
    include: { game: { select: { kind: true, seats: { where: { userId }, select: { seat: true } } } } },
  });
  return rows
    .filter(({ game, seat }) => game.seats.some((held) => held.seat === seat))
    .map(({ gameId, game, seat, data }) => {
      const { drafts } = kindOf(service, game);
      return { gameId, seat, draft: drafts?.exported?.(drafts.format?.decode(data)) ?? opened(data) };
    });
}

async function decrees(tx: Transaction, userId: string): Promise<unknown> {
  const rows = await tx.decree.findMany({ where: { userId } });
  return rows.map(({ gameId, data }) => ({ gameId, act: opened(data) }));
}

/** A table of things that a user keeps in a server. */
function kept(
  name: string,
  shelf: Shelf<ShelfName, Kept>,
  show = (row: Kept): unknown => ({ ...row, data: opened(row.data) }),
): Holding {
  return {
    shown: [name, async (tx, userId) => (await shelf.list(tx, { userId })).map(show)],
    forgetUser: (tx, userId) => shelf.remove(tx, { userId }),
    forgetServer: (tx, serverId) => shelf.remove(tx, { serverId }),
  };
}

/** Names every table, so a new one does not compile until it is said what becomes of it. */
export const TABLES: Record<Prisma.ModelName, Holding> = {
  Profile: {
    shown: ['profile', (tx, userId) => tx.profile.findUnique({ where: { userId } })],
    forgetUser: (tx, userId) => tx.profile.deleteMany({ where: { userId } }),
  },
  Fleet: kept('fleets', new Shelf('fleet'), ({ serverId, data }) => ({ serverId, fleet: opened(data) })),
  QuickCommander: kept('quickCommanders', new Shelf('quickCommander')),
  QuickWeapon: kept('quickWeapons', new Shelf('quickWeapon')),
  QuickFleet: kept('quickFleets', new Shelf('quickFleet')),
  Upload: { forgetServer: (tx, serverId) => tx.upload.deleteMany({ where: { serverId } }) },
  Game: {
    shown: [
      'gamesOpened',
      (tx, creatorId) => tx.game.findMany({ where: { creatorId }, select: PUBLIC, orderBy: { id: 'asc' } }),
    ],
    alsoShown: [
      'gamesRun',
      (tx, gmId) => tx.game.findMany({ where: { gmId }, select: PUBLIC, orderBy: { id: 'asc' } }),
    ],
    async forgetUser(tx, id) {
      await tx.game.updateMany({ where: { creatorId: id }, data: { creatorId: null } });
      await tx.game.updateMany({ where: { gmId: id }, data: { gmId: null } });
    },
    forgetServer: (tx, serverId) => tx.game.deleteMany({ where: { serverId } }),
  },
  Server: { forgetServer: (tx, id) => tx.server.deleteMany({ where: { id } }) },
  // These go with their game. A user leaves the first two a game at a time, in `forgetMe`.
  Seat: {
    shown: ['seats', seats],
    alsoShown: [
      'standingIn',
      (tx, standInId) =>
        tx.seat.findMany({ where: { standInId }, select: { gameId: true, seat: true, returnAt: true } }),
    ],
    async forgetUser(tx, id) {
      // In a lobby, even one that has closed, they were only named to stand in.
      const unstarted = { standInId: id, game: { status: { not: 'playing' } } };
      await tx.seat.updateMany({ where: unstarted, data: { standInId: null } });
      await tx.seat.updateMany({ where: { teamMemberId: id }, data: { teamMemberId: null } });
    },
  },
  Draft: { shown: ['drafts', drafts] },
  Onlooker: {
    shown: ['secretsSeen', (tx, userId) => tx.onlooker.findMany({ where: { userId }, select: { gameId: true } })],
    forgetUser: forgetOnlooker,
  },
  Decree: {
    shown: ['unconfirmedActs', decrees],
    // It may name the player who is to take a seat.
    forgetUser: (tx, userId) => tx.decree.deleteMany({ where: { OR: [{ userId }, { data: { contains: userId } }] } }),
  },
  Letter: {
    shown: [
      'unsentLetters',
      (tx, userId) => tx.letter.findMany({ where: { userId }, omit: { id: true, userId: true } }),
    ],
    forgetUser: (tx, userId) => tx.letter.deleteMany({ where: { userId } }),
  },
  Placing: {
    shown: ['results', placingsOf],
    alsoShown: [
      'seatsFirstHeld',
      (tx, firstId) => tx.seat.findMany({ where: { firstId }, select: { gameId: true, seat: true, abandoned: true } }),
    ],
    forgetUser: anonymize,
  },
  // A user's goes to the alias that their results do.
  Rating: {
    shown: [
      'ratings',
      async (tx, userId) => (await ratingsOf(tx, userId)).map((row) => ({ ...row, rating: ratingOf(row) })),
    ],
    forgetServer: (tx, serverId) => tx.rating.deleteMany({ where: { serverId } }),
  },
  Ladder: { forgetServer: (tx, serverId) => tx.ladder.deleteMany({ where: { serverId } }) },
  Seeker: kept('queues', new Shelf('seeker')),
  // Typed text in these, or in any other, is left to `forgetMentions`.
  Entry: {},
  Revision: {},
  Post: {},
  // These name nobody.
  Result: {},
  Handled: {},
  Pulse: {},
};
