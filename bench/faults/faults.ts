// Plays many games at once while the bot is killed and Discord misbehaves. Exits 1 if anything is lost or doubled.
import { setTimeout as sleep } from 'node:timers/promises';
import { FORMATS } from '../../src/games/league/rules/state.ts';
import type { Server } from '../../src/sandbox/model.ts';
import type { Benchmark } from '../benchmark.ts';
import { LeagueParty } from './league.ts';
import { Match } from './match.ts';
import { MISHAPS } from './mishaps.ts';
import { type Party, STUCK_MS } from './party.ts';
import { Stage, until } from './stage.ts';
import { WarParty } from './war.ts';
import { Witness } from './witness.ts';

const FULL = {
  games: 48,
  leagues: 3,
  wars: 3,
  turns: 8,
  kills: 50,
  eachMishap: 5,
  steps: Number.POSITIVE_INFINITY,
  orders: 2000,
};
const SHORT = { games: 6, leagues: 1, wars: 1, turns: 3, kills: 4, eachMishap: 1, steps: 5, orders: 50 };
type Size = typeof FULL;

const GAMES_A_SERVER = 3;
const LONGEST_LIFE_MS = 6000;
/** Games wait for the kills to keep up, so that all of them have come by this step. */
const STEPS_UNDER_FIRE = 20;

/** Kills the bot at random moments, most often soon after its start, for as long as `goOn` says. */
async function harass(stage: Stage, goOn: () => boolean): Promise<void> {
  while (goOn()) {
    await Promise.race([sleep(stage.random() ** 2 * LONGEST_LIFE_MS), stage.bot.ended]);
    await stage.kill();
    await stage.bot.start();
  }
}

/** Each game has its own `lag`, a share of a step, so that a long run's kills find the bot at work. */
async function playOut(match: Match, lag: number, size: Size, mishaps: string[], befell: string[]): Promise<void> {
  const { stage } = match;
  const steps = Math.min(size.steps, STEPS_UNDER_FIRE);
  for (let step = 0; await match.step(); step++) {
    await until(() => stage.kills >= size.kills * Math.min(1, (step + lag) / steps));
    const mishap = step > 0 && (size.eachMishap === 1 || stage.random() < 0.5) ? mishaps.shift() : undefined;
    if (mishap) {
      await MISHAPS[mishap]?.(match, () => match.playStep());
      befell.push(mishap);
    } else if (step < size.steps) await match.playStep();
    else await match.concede();
  }
}

/** A league's rounds and a war's turns are spread among the kills too. */
async function playThrough(party: Party, size: Size): Promise<void> {
  for (let step = 0; await party.step(); step++) {
    await until(() => party.stage.kills >= size.kills * Math.min(1, step / size.turns));
    await party.playStep();
  }
}

/** Waits until every post has come, or none has for too long. */
async function drain(witness: Witness, games: number[]): Promise<void> {
  const isWhole = (): boolean => games.every((game) => witness.missing(game) === 0);
  for (let seen = -1; seen < witness.count && !isWhole(); ) {
    seen = witness.count;
    await until(() => isWhole() || witness.count > seen, STUCK_MS);
  }
}

export const run: Benchmark = async ({ short, seed, postgres, kills }) => {
  const size = { ...(short ? SHORT : FULL), ...(kills && { kills }) };
  const stage = await Stage.open(seed, postgres);
  try {
    const { world } = stage.sandbox;
    const witness = new Witness(world);
    const servers = Array.from({ length: size.games / GAMES_A_SERVER }, (_, n) => stage.addServer(n + 1));
    const matches = servers.flatMap(({ id }) => Array.from({ length: GAMES_A_SERVER }, () => new Match(stage, id)));
    const club = (n: number): string => (servers[n % servers.length] as Server).id;
    const others = [
      ...FORMATS.slice(-size.leagues).map((format, n) => new LeagueParty(stage, club(n), format)),
      ...Array.from({ length: size.wars }, (_, n) => new WarParty(stage, club(n + size.leagues), size.turns)),
    ];
    const parties = [...matches, ...others];
    for (const party of parties) await party.open();

    // Dealt round the table, so that no game has the same mishap twice, or two that take its thread.
    const deck = Object.keys(MISHAPS).flatMap((name) => Array<string>(size.eachMishap).fill(name));
    const hand = (n: number): string[] => deck.filter((_, card) => card % size.games === n);
    const befell: string[] = [];
    let playing = true;
    const harassed = harass(stage, () => playing);
    const progress = setInterval(() => console.error(`${stage.kills} kills, ${witness.count} posts`), 15_000);
    const games = await Promise.allSettled([
      ...matches.map((match, n) => playOut(match, n / size.games, size, hand(n), befell)),
      ...others.map((party) => playThrough(party, size)),
    ]);
    playing = false;
    await harassed;
    // A league's matches post as any game does.
    const leagues = others.flatMap((party) => (party instanceof LeagueParty ? party.id : []));
    const posting = [...parties, ...(await stage.db.game.findMany({ where: { parentId: { in: leagues } } }))].map(
      ({ id }) => id,
    );
    await drain(witness, posting);
    clearInterval(progress);

    const sum = <Each>(all: Each[], count: (each: Each) => number): number =>
      all.reduce((total, each) => total + count(each), 0);
    const lost = (
      await Promise.all(parties.map((party) => party.lost((step) => witness.diceOf(party.id, step))))
    ).flat();
    const stuck = games.flatMap((game) => (game.status === 'rejected' ? [game.reason] : []));
    const ordersAcknowledged = sum(parties, (party) => party.ordersAcknowledged);
    const failures = {
      ordersLost: lost.length,
      stepsResolvedTwice: sum(parties, ({ id, doneTwice }) => witness.resolvedTwice(id) + doneTwice),
      postsMissing: sum(posting, (game) => witness.missing(game)),
      postsDoubled: witness.doubled,
      gamesStuck: stuck.length,
    };
    for (const fault of [...lost, ...stuck]) console.error(fault);
    console.error(`${posting.length} games, ${witness.count} posts, ${befell.length} of ${deck.length} mishaps`);
    const tooMild =
      parties.some((party) => party.ordersAcknowledged === 0) ||
      befell.length < deck.length ||
      stage.kills < size.kills ||
      ordersAcknowledged < size.orders;
    if (tooMild) console.error('The run was milder than it must be.');
    if (tooMild || Object.values(failures).some((count) => count > 0)) process.exitCode = 1;
    return { kills: stage.kills, killsAtWork: stage.killsAtWork, ordersAcknowledged, ...failures };
  } finally {
    await stage.close();
  }
};
