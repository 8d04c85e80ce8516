import type { Design } from '../../src/games/hex/rules/ships/design.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import { fleetCost } from '../../src/games/hex/rules/ships/fleet-limits.ts';
import { seededRoll } from '../../src/lib/dice/seeded.ts';
import type { Figures, Options } from '../benchmark.ts';
import { type Arena, type Match, shareWon } from './arena.ts';
import type { Outcome } from './bout.ts';
import { resultOf } from './fit.ts';
import { homeMade } from './home-made.ts';
import {
  content,
  costOfAll,
  DOCTRINES,
  type Doctrine,
  fleetOf,
  legalChoices,
  pick,
  readyFleets,
  standard,
} from './shipyard.ts';

/** Battles are in eights: each ready fleet, from each seat. `rounds` are the eights that each survivor plays. */
const EFFORT = {
  full: { mixes: 6, rounds: [2, 2, 3, 5], proof: 20, place: 8 },
  short: { mixes: 2, rounds: [1, 1], proof: 6, place: 3 },
};
const FINALISTS = 3;

interface Entry {
  kind: 'single' | 'mix' | 'refit' | 'home-made';
  fleet: Fleet;
  outcomes: Outcome[];
}

const rating = ({ outcomes }: Entry): number =>
  outcomes.reduce((total, outcome) => total + resultOf(outcome), 0) / outcomes.length;
const bestFirst = (entries: Entry[]): Entry[] => entries.toSorted((a, b) => rating(b) - rating(a));
const has = ({ ships }: Fleet, { id }: Design): boolean => ships.some(({ design }) => design.id === id);

export function candidates(seed: string, mixes: number): Entry[] {
  const roll = seededRoll(seed);
  const doctrines = Object.keys(DOCTRINES) as Doctrine[];
  const entry = (kind: Entry['kind'], fleet: Fleet): Entry => ({ kind, fleet, outcomes: [] });
  const stock = content.navies.flatMap(({ id, designs }) => {
    const choices = legalChoices(designs, standard.points).sort((a, b) => costOfAll(b) - costOfAll(a));
    const mostOf = (design: Design): Design[] => {
      const count = (choice: Design[]): number => choice.filter((each) => each === design).length;
      return choices.reduce((best, choice) => (count(choice) > count(best) ? choice : best));
    };
    const ready = readyFleets(6)
      .filter(({ navy }) => navy.id === id)
      .flatMap(({ ships }) => ships);
    const plain = ready.flatMap(({ design }) => designs.filter((each) => each.id === design.id));
    const dearest = choices.slice(0, choices.length / 3);
    return [
      ...designs.map((design) => entry('single', fleetOf(mostOf(design)))),
      ...Array.from({ length: mixes }, () => entry('mix', fleetOf(pick(roll, dearest)))),
      ...doctrines.map((doctrine) => entry('refit', fleetOf(plain, doctrine))),
    ];
  });
  const all = [...stock, ...homeMade(standard.points).map((designs) => entry('home-made', fleetOf(designs)))];
  return all.filter(({ fleet }, at) => all.findIndex((other) => other.fleet.name === fleet.name) === at);
}

export function againstReady(ours: Fleet, eights: number): Match[] {
  const eight = readyFleets(6).flatMap((theirs) => [0, 1].map((seat) => ({ scenario: standard, ours, theirs, seat })));
  return Array.from({ length: eights }, () => eight).flat();
}

/**
 * Looks for fleets that beat the ready ones, by successive halving. The best of many owes something to luck, so every
 * figure that is reported comes from fresh battles.
 */
export async function search(arena: Arena, { seed, short }: Options): Promise<Figures> {
  const effort = EFFORT[short ? 'short' : 'full'];
  const entries = candidates(seed, effort.mixes);
  const play = (stage: string, some: Entry[], eights: number): Promise<Outcome[][]> =>
    arena(
      stage,
      some.map(({ fleet }) => againstReady(fleet, eights)),
    );
  const prove = async (stage: string, some: Entry[], eights: number): Promise<Figures[]> => {
    const outcomes = await play(stage, some, eights);
    return some.map(({ kind, fleet }, at) => ({
      fleet: fleet.name,
      kind,
      cost: fleetCost(fleet),
      battles: eights * 8,
      won: shareWon(outcomes[at] ?? []),
    }));
  };

  // Stock and home-made fleets are halved apart, so that the best of each is found.
  let heats = [entries.filter(({ kind }) => kind !== 'home-made'), entries.filter(({ kind }) => kind === 'home-made')];
  const [stock = []] = heats;
  for (const [round, eights] of effort.rounds.entries()) {
    const outcomes = await play(`round ${round + 1}`, heats.flat(), eights);
    for (const [at, entry] of heats.flat().entries()) entry.outcomes.push(...(outcomes[at] ?? []));
    heats = heats.map((heat) => bestFirst(heat).slice(0, Math.max(FINALISTS, Math.ceil(heat.length / 2))));
  }
  const finalists = heats.flatMap((heat) => heat.slice(0, FINALISTS));
  const best = (await prove('finals', finalists, effort.proof)).sort((a, b) => Number(b.won) - Number(a.won));

  // A design's place is the best-rated fleet that has it.
  const designs = content.navies.flatMap(({ designs }) => designs);
  const homes = designs.map((design) => bestFirst(stock).find(({ fleet }) => has(fleet, design)) as Entry);
  const others = [...new Set(homes)].filter((entry) => !finalists.includes(entry));
  const proved = [...best, ...(await prove('places', others, effort.place))];
  const places = designs.map(({ id }, at) => [id, proved.find(({ fleet }) => fleet === homes[at]?.fleet.name)]);
  return { fleetsTried: entries.length, best, places: Object.fromEntries(places) };
}
