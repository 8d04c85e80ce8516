// Plays many games at once while the bot is killed and Discord misbehaves. Exits 1 if anything is lost or doubled.
import { setTimeout as sleep } from 'node:timers/promises';
import { hexBattle, stepName } from '../../src/games/hex/rules/rules.ts';
import type { Benchmark } from '../benchmark.ts';
import { Match } from './match.ts';
import { MISHAPS } from './mishaps.ts';
import { Stage, until } from './stage.ts';
import { Witness } from './witness.ts';

const FULL = { games: 24, kills: 50, eachMishap: 5, steps: Number.POSITIVE_INFINITY, orders: 2000 };
const SHORT = { games: 6, kills: 4, eachMishap: 1, steps: 5, orders: 50 };
type Size = typeof FULL;

const GAMES_A_SERVER = 3;
const LONGEST_LIFE_MS = 6000;
/** A game is stuck once one step has taken this long, and an outbox once no post has come for this long. */
const STUCK_MS = 180_000;
/** Games wait for the kills to keep up, so that all of them have come by this step. */
const STEPS_UNDER_FIRE = 20;

/** Kills the bot at random moments, and starts it again, for as long as `goOn` says. */
async function harass(stage: Stage, goOn: () => boolean): Promise<void> {
  while (goOn()) {
    await Promise.race([sleep(stage.random() * LONGEST_LIFE_MS), stage.bot.ended]);
    await stage.kill();
    await stage.bot.start();
  }
}

/** Plays the open step to its end. */
async function playStep(match: Match): Promise<void> {
  const step = stepName(await match.battle());
  const end = Date.now() + STUCK_MS;
  for (let now = await match.battle(); !now.result && stepName(now) === step; now = await match.battle()) {
    if (Date.now() > end) throw new Error(`Game ${match.id} is stuck in ${step}.`);
    await Promise.all(hexBattle.awaited(now).map((seat) => match.go(now, seat)));
  }
}

async function playOut(match: Match, size: Size, mishaps: string[], befell: string[]): Promise<void> {
  const { stage } = match;
  for (let step = 0; !(await match.battle()).result; step++) {
    await until(() => stage.kills >= size.kills * Math.min(1, step / Math.min(size.steps, STEPS_UNDER_FIRE)));
    const mishap = step > 0 && (size === SHORT || stage.random() < 0.5) ? mishaps.shift() : undefined;
    if (mishap) {
      await MISHAPS[mishap]?.(match, () => playStep(match));
      befell.push(mishap);
    } else if (step < size.steps) await playStep(match);
    else await match.concede();
  }
}

/** Waits until every post has come, or none has for too long. */
async function drain(witness: Witness, matches: Match[]): Promise<void> {
  const isWhole = (): boolean => matches.every((match) => witness.missing(match) === 0);
  for (let seen = -1; seen < witness.count && !isWhole(); ) {
    seen = witness.count;
    await until(() => isWhole() || witness.count > seen, STUCK_MS);
  }
}

export const run: Benchmark = async ({ short, seed, postgres }) => {
  const size = short ? SHORT : FULL;
  const stage = await Stage.open(seed, postgres);
  try {
    const { world } = stage.sandbox;
    const witness = new Witness(world);
    const servers = Array.from({ length: size.games / GAMES_A_SERVER }, (_, n) => stage.addServer(n + 1));
    const matches = servers.flatMap(({ id }) => Array.from({ length: GAMES_A_SERVER }, () => new Match(stage, id)));
    for (const match of matches) await match.open();

    // Dealt round the table, so that no game has the same mishap twice, or two that take its thread.
    const deck = Object.keys(MISHAPS).flatMap((name) => Array<string>(size.eachMishap).fill(name));
    const hand = (n: number): string[] => deck.filter((_, card) => card % size.games === n);
    const befell: string[] = [];
    let playing = true;
    const harassed = harass(stage, () => playing);
    const progress = setInterval(() => console.error(`${stage.kills} kills, ${witness.count} posts`), 15_000);
    const games = await Promise.allSettled(matches.map((match, n) => playOut(match, size, hand(n), befell)));
    playing = false;
    await harassed;
    await drain(witness, matches);
    clearInterval(progress);

    const sum = (count: (match: Match) => number): number => matches.reduce((all, match) => all + count(match), 0);
    const lost = (await Promise.all(matches.map((match) => witness.lost(match)))).flat();
    const stuck = games.flatMap((game) => (game.status === 'rejected' ? [game.reason] : []));
    const ordersAcknowledged = sum(({ acknowledged }) => [...acknowledged.values()].flat().length);
    const failures = {
      ordersLost: lost.length,
      stepsResolvedTwice: sum((match) => witness.resolvedTwice(match)),
      postsMissing: sum((match) => witness.missing(match)),
      postsDoubled: witness.doubled,
      gamesStuck: stuck.length,
    };
    for (const fault of [...lost, ...stuck]) console.error(fault);
    console.error(`${size.games} games, ${witness.count} posts, ${befell.length} of ${deck.length} mishaps`);
    const tooMild = befell.length < deck.length || stage.kills < size.kills || ordersAcknowledged < size.orders;
    if (tooMild) console.error('The run was milder than it must be.');
    if (tooMild || Object.values(failures).some((count) => count > 0)) process.exitCode = 1;
    return { kills: stage.kills, ordersAcknowledged, ...failures };
  } finally {
    await stage.close();
  }
};
