import { refitsOf } from '../../src/games/hex/content/roster.ts';
import { type Navy, stockContent } from '../../src/games/hex/content/stock.ts';
import type { Scenario } from '../../src/games/hex/rules/scenario.ts';
import { costOf } from '../../src/games/hex/rules/ships/cost.ts';
import type { Design } from '../../src/games/hex/rules/ships/design.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import { checkFleet, commandersFor, fleetCost } from '../../src/games/hex/rules/ships/fleet-limits.ts';
import { refitted } from '../../src/games/hex/rules/ships/refits.ts';
import { worthOf } from '../../src/games/hex/rules/ships/worth.ts';
import type { Roll } from '../../src/lib/dice/dice.ts';
import { Refusal } from '../../src/lib/refusal.ts';

export const content = stockContent(2);
export const standard = content.scenarios.find(({ id }) => id === 'standard') as Scenario;

/** Ways to spend a ship's experience: each refit in turn, as often as it fits. */
export const DOCTRINES = {
  plated: ['plating', 'hangar', 'gunners', 'bulkheads', 'drives'],
  sturdy: ['bulkheads', 'thrusters', 'drives'],
  nimble: ['thrusters', 'drives', 'bulkheads'],
  swift: ['drives', 'thrusters', 'bulkheads'],
  sharp: ['gunners', 'hangar', 'magazines', 'marines', 'bulkheads'],
};
export type Doctrine = keyof typeof DOCTRINES;

export const pick = <Item>(roll: Roll, items: readonly Item[]): Item => items[roll(items.length) - 1] as Item;

export function readyFleets(size: number): Fleet[] {
  return content.navies.flatMap(({ fleets }) => fleets.filter(({ ships }) => ships.length === size));
}

function fitted(plain: Design, doctrine: Doctrine): Pick<Fleet['ships'][number], 'design' | 'refits'> {
  let ship = { design: plain, refits: [] as string[] };
  for (const { id, limit } of refitsOf(content, DOCTRINES[doctrine]))
    for (let count = 0; count < limit; count++) {
      const refits = [...ship.refits, id];
      const design = refitted(plain, refitsOf(content, refits));
      if (!(design instanceof Refusal)) ship = { design, refits };
    }
  return ship;
}

/** A ship as it fights, with no experience left to price. */
export const asFitted = ({ design }: Pick<Fleet['ships'][number], 'design'>): Design => ({ ...design, experience: 0 });

/** By the doctrine that the formula rates highest for it. */
export function bestFitted(plain: Design): ReturnType<typeof fitted> {
  return (Object.keys(DOCTRINES) as Doctrine[])
    .map((doctrine) => fitted(plain, doctrine))
    .reduce((best, ship) => (worthOf(asFitted(ship)) > worthOf(asFitted(best)) ? ship : best));
}

/** With all the officers that it may have, on its dearest ships. It is named for what is in it. */
export function fleetOf(designs: Design[], doctrine?: Doctrine): Fleet {
  const sorted = designs.toSorted((a, b) => b.cost - a.cost);
  const ids = sorted.map(({ id }) => id);
  const parts = [...new Set(ids)].map((id) => `${ids.filter((other) => other === id).length} ${id}`);
  return {
    name: parts.join(', ') + (doctrine ? ` (${doctrine})` : ''),
    navy: { id: 'bench', name: 'Bench', hull: 'line' },
    ships: sorted.map((design, place) => ({
      name: null,
      ...(doctrine ? fitted(design, doctrine) : bestFitted(design)),
      officer: place === 0 ? 'admiral' : place <= commandersFor(sorted.length) ? 'commander' : null,
    })),
  };
}

const bare = (designs: Design[]): Pick<Fleet, 'ships'> => ({
  ships: designs.map((design) => ({ name: null, design, refits: [], officer: null })),
});

export const costOfAll = (designs: Design[]): number => fleetCost(bare(designs));

/** Every legal choice of these designs that spends at least 95% of the points. */
export function legalChoices(designs: Design[], points: number): Design[][] {
  const choose = ([design, ...rest]: Design[], left: number): Design[][] => {
    if (!design) return left <= points * 0.05 ? [[]] : [];
    const again = design.cost <= left ? choose([design, ...rest], left - design.cost) : [];
    return [...again.map((others) => [design, ...others]), ...choose(rest, left)];
  };
  return choose(designs, points).filter((choice) => !checkFleet(bare(choice), content.numbers));
}

/** The design with the most hull that this cost buys, and at least 1. */
export function withHullFor(design: Design, cost: number): Design {
  let hull = 1;
  while (costOf({ ...design, hull: hull + 1 }, 2) <= cost) hull++;
  return { ...design, hull, cost: costOf({ ...design, hull }, 2) };
}

/** The navy's dearest ready fleet that the points allow, if any. */
export function fleetWithin({ fleets }: Navy, points: number): Fleet[] {
  const allowed = fleets.filter((fleet) => fleetCost(fleet) <= points);
  return allowed.sort((a, b) => fleetCost(b) - fleetCost(a)).slice(0, 1);
}
