import { randomUUID } from 'node:crypto';
import { formatsOf } from '../../src/engine/log/formats.ts';
import { passage } from '../../src/engine/log/look.ts';
import { unlessRefused } from '../../src/engine/refused.ts';
import { encodeState } from '../../src/engine/store/states.ts';
import { captainInput } from '../../src/games/hex/captain/captain.ts';
import { draftOrders } from '../../src/games/hex/play/drafts.ts';
import { BATTLE } from '../../src/games/hex/play/kind.ts';
import { hexBattle } from '../../src/games/hex/rules/rules.ts';
import type { Battle, BattleInput } from '../../src/games/hex/rules/state.ts';
import { seededDice } from '../../src/lib/dice/seeded.ts';
import type { Figures } from '../benchmark.ts';
import { drawAfresh } from '../map.ts';
import { mustered, positionsOf } from '../positions.ts';
import { median, msOf, rounded } from '../rig/stats.ts';
import type { TypedOrder } from './boards.ts';
import { command, type Host, type Table } from './host.ts';
import { callerOn } from './originals.ts';
import { faultIn } from './player.ts';

// What single things cost on a bot that is otherwise idle.

const LONG_LOG = 5000;
/** About as many as a player of the crowd types before committing. */
const ORDERS_IN_A_ROW = 3;

/** The median time of each job. They take turns, so that a busy moment falls on all alike. */
async function medians<Name extends string>(
  rounds: number,
  jobs: Record<Name, (round: number) => unknown>,
): Promise<Record<Name, number>> {
  const all = Object.entries<(round: number) => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    ms: [] as number[],
  }));
  for (let round = 0; round < rounds; round++)
    for (const { job, ms } of round % 2 === 0 ? all : all.toReversed()) ms.push(await msOf(() => job(round)));
  return Object.fromEntries(all.map(({ name, ms }) => [name, median(ms)])) as Record<Name, number>;
}

/** From the command leaving Discord to its answer arriving there. */
async function order({ sandbox }: Host, table: Table, round: number): Promise<void> {
  const typed = table.orders[round % table.orders.length] as TypedOrder;
  const fault = faultIn('draft', await sandbox.act(command(table, typed)).answered);
  if (fault !== undefined) throw new Error(`An order was not stored: ${fault}`);
}

/** Also compares two hosts, whose games differ only in number. */
export async function orderCosts(few: Host, many: Host, random: () => number, games: number): Promise<Figures> {
  const visits = (host: Host): ((round: number) => Table) => {
    const tables = Array.from({ length: games }, () => host.take(random));
    return (round) => tables[Math.floor(round / ORDERS_IN_A_ROW)] as Table;
  };
  const [ofFew, ofMany, direct] = [visits(few), visits(many), visits(few)];
  // A bot's first orders are slow, and only one of the two has had any.
  const warmUp = few.take(random);
  for (let round = 0; round < 250; round++) await order(few, warmUp, round);
  const ms = await medians(games * ORDERS_IN_A_ROW, {
    few: (round) => order(few, ofFew(round), round),
    bare: () =>
      few.db.$transaction((tx) => tx.handled.create({ data: { interactionId: randomUUID(), at: new Date() } })),
    many: (round) => order(many, ofMany(round), round),
    async stored(round) {
      const { id, serverId, userId, orders } = direct(round);
      const line = `${orders[round % orders.length]?.options.ship} hold`;
      const { accepted } = await draftOrders(callerOn(few.db, serverId, userId), { id }, line);
      if (accepted.length === 0) throw new Error(`"${line}" was not stored.`);
    },
  });
  return {
    orderToCommit: rounded(ms.few / ms.bare),
    growth: rounded(ms.many / ms.few),
    orderMs: rounded(ms.few),
    orderAmongManyMs: rounded(ms.many),
    bareCommitMs: rounded(ms.bare),
    orderWithoutDiscordMs: rounded(ms.stored),
  };
}

/** An order in a game whose log has been padded with copies of its latest entry, and in another of the same fleets. */
export async function longLogCost(host: Host, random: () => number, rounds: number): Promise<Figures> {
  const { db } = host;
  const fresh = host.take(random);
  const long = host.take(random, ({ original }) => original === fresh.original);
  const latest = await db.entry.findFirstOrThrow({ where: { gameId: long.id }, orderBy: { number: 'desc' } });
  const data = Array.from({ length: LONG_LOG }, (_, nth) => ({ ...latest, number: latest.number + 1 + nth }));
  await db.entry.createMany({ data });
  await db.game.updateMany({ where: { id: long.id }, data: { entries: { increment: LONG_LOG } } });
  const ms = await medians(rounds, {
    fresh: (round) => order(host, fresh, round),
    long: (round) => order(host, long, round),
  });
  return { longLogToNew: rounded(ms.long / ms.fresh), longLogMs: rounded(ms.long) };
}

/** The maps of these games' latest phases, each on a fresh canvas and as a default PNG. */
export async function baselineMs({ db }: Host, ids: number[]): Promise<number> {
  const times: number[] = [];
  for (const { id, entries } of await db.game.findMany({ where: { id: { in: ids } } })) {
    const { service } = callerOn(db, '', '');
    const { view, resolved } = await passage(service, BATTLE, id, { from: 0, to: entries - 1 });
    times.push(await msOf(() => drawAfresh({ view, events: resolved ?? [] })));
  }
  return median(times);
}

/** Lays copies of a battle's ships, or of orders, over each other. Each copy fights its own enemies. */
function copies<Item>(items: Item[], times: number, perSide: number): Item[] {
  const renamed = (copy: number): Item[] =>
    JSON.parse(
      JSON.stringify(items).replace(/"([A-D])(\d+)"/g, (_, side, nth) => `"${side}${Number(nth) + copy * perSide}"`),
    );
  return Array.from({ length: times }, (_, copy) => renamed(copy)).flat();
}

/** Each phase of a four-way battle's first turn, from the stored state through every commit to the stored state. */
export async function phaseCosts(seed: string, rounds: number): Promise<Figures> {
  const dice = seededDice(seed);
  const phases = positionsOf(mustered('four-way', 12), seed)
    .map(({ battle }) => battle)
    .filter(({ turn, step }) => turn === 1 && typeof step === 'number');
  const resolver = (times: number): (() => void) => {
    const stored = phases.map((battle) => ({
      state: formatsOf(hexBattle).state.encode({ ...battle, ships: copies(battle.ships, times, 12) } satisfies Battle),
      inputs: hexBattle.awaited(battle).map((seat): BattleInput => {
        const input = captainInput(hexBattle.view(battle, seat), seat, 'veteran', dice);
        return input.type === 'commit' ? { ...input, orders: copies(input.orders, times, 12) } : input;
      }),
    }));
    return () => {
      for (const { state, inputs } of stored) {
        let battle = formatsOf(hexBattle).state.decode(state);
        const { step } = battle;
        for (const input of inputs) battle = unlessRefused(hexBattle.apply(battle, input, dice)).state;
        if (battle.step === step) throw new Error('The phase was not resolved.');
        encodeState(hexBattle, battle, new Map());
      }
    };
  };
  const ms = await medians(rounds, { few: resolver(1), many: resolver(10) });
  return { phase480To48: rounded(ms.many / ms.few), phase48Ms: rounded(ms.few / phases.length) };
}
