// A random star system is one random sector, repeated round the middle for each player. So every home has the same
// lanes, incomes and neighbours as every other.

import type { Roll } from '../../../lib/dice/dice.ts';
import { seededRoll } from '../../../lib/dice/seeded.ts';
import { SIDE_NAMES } from '../../../lib/seats.ts';
import { lanesFrom, neighbours, type Place, type StarSystem } from './system.ts';

/** Stands for a random system until the war starts. */
export const RANDOM_SYSTEM: StarSystem = {
  id: 'random',
  name: 'An uncharted system',
  about: 'Its map is drawn when the war starts, and gives every home the same neighbourhood.',
  places: [],
  lanes: [],
  homes: SIDE_NAMES.map((name) => name.toLowerCase()),
};

/** One for each home, or four in a random system. */
export function usualPlayers({ places, homes }: StarSystem): number {
  return places.length > 0 ? homes.length : 4;
}

/** The first of these systems or, if that has too few homes, a random one of its edition. */
export function usualSystem(systems: StarSystem[], players = 0): StarSystem {
  const [first] = systems;
  return first && players <= first.homes.length ? first : { ...RANDOM_SYSTEM, edition: first?.edition };
}

/** Short, so that a crowded map can letter them large. */
const NAMES: Record<Place['kind'], string> = {
  world:
    'Arden Bastion Cairn Dorado Ember Fathom Garnet Haven Ithaca Juno Kestrel Lyra Marrow Nadir Orison Pharos Quill Regent Solace Thule Umber Verity Wyvern Yarrow Zenith',
  moon: 'Ash Bauble Chalk Dew Echo Flint Ghost Husk Ivory Jot Kernel Locket Mote Nib Opal Pip Quartz Rime Salt Tallow Urchin Vigil Wisp Yolk Zinc',
  belt: 'Anvils Briars Clinker Dregs Eddies Flotsam Gravel Hail Ingots Jetsam Knives Litter Midden Nettles Orts Pumice Quarry Rubble Shards Talus Upcast Veins Wrack Yield Zircon',
  'jump-point':
    'Arch Breach Cusp Door Eye Ford Gap Hinge Inlet Jamb Keyhole Latch Maw Notch Outlet Postern Quay Rift Sluice Throat Usher Vent Wicket Yawn Zero',
};
const REGIONS = ['Reach', 'Marches', 'Expanse', 'Drift', 'Verge', 'Deep'];

/** By the number of players: how many places a sector may have on the rim, and on the inner ring. */
const SECTORS: Record<number, string[]> = {
  2: ['3 2', '4 2', '3 3'],
  3: ['2 2', '3 1', '3 2'],
  4: ['2 1', '3 1', '2 2'],
  5: ['2 1'],
  6: ['2 1'],
  7: ['1 1'],
  8: ['1 1'],
};

const pick = <Item>(roll: Roll, items: readonly Item[]): Item => items[roll(items.length) - 1] as Item;

type Site = Omit<Place, 'id' | 'name'>;
type Worth = Omit<Site, 'x' | 'y'>;

function outpost(roll: Roll, incomes: number[]): Worth {
  const kind = pick(roll, ['moon', 'moon', 'belt', 'jump-point'] as const);
  return { kind, income: pick(roll, incomes), shipyard: 0 };
}

/** `count` places that repeat `sector`. A `reach` of 1 is the edge of the map, and `lead` is in places. */
function ring(sector: Worth[], count: number, reach: number, lead: number, start: number): Site[] {
  return Array.from({ length: count }, (_, nth) => {
    // The map is square, and so is the ring: `round` counts its sides, clockwise from the top left.
    const round = (start + (4 * (nth + lead)) / count) % 4;
    const slide = 2 * (round % 1) - 1;
    const [across = 0, down = 0] = [
      [slide, -1],
      [1, slide],
      [-slide, 1],
      [-1, -slide],
    ][Math.floor(round)] as number[];
    const [x, y] = [Math.round(50 + 50 * reach * across), Math.round(50 + 50 * reach * down)];
    return { ...(sector[nth % sector.length] as Worth), x, y };
  });
}

/** Each takes a first letter that no other has, so that one letter finds it in a menu. */
function named(roll: Roll, sites: Site[]): Place[] {
  const letters = [...NAMES.world.split(' ').keys()];
  return sites.map((site) => {
    const [letter = 0] = letters.splice(roll(letters.length) - 1, 1);
    const name = NAMES[site.kind].split(' ')[letter] as string;
    return { id: name.toLowerCase(), name, ...site };
  });
}

function draft(roll: Roll, players: number): StarSystem {
  const [onRim = 1, within = 1] = pick(roll, SECTORS[players] ?? [])
    .split(' ')
    .map(Number);
  const home: Worth = { kind: 'world', income: pick(roll, [30, 35, 40]) + (onRim === 1 ? 10 : 0), shipyard: 4 };
  const rimSector = [home, ...Array.from({ length: onRim - 1 }, () => outpost(roll, [15, 20, 25]))];
  const innerSector = Array.from({ length: within }, () => outpost(roll, [15, 20, 25]));
  const [start, lead] = [roll(4) - 1, within * players > 6 ? 0 : pick(roll, [0, 0.5])];
  const [hub, ...others] = named(roll, [
    { kind: 'world', income: pick(roll, [30, 40, 50]), shipyard: 3, x: 50, y: 50 },
    ...ring(rimSector, onRim * players, 1, 0, start),
    ...ring(innerSector, within * players, 0.5, lead, start),
  ]) as [Place, ...Place[]];
  const [rim, inner] = [others.slice(0, onRim * players), others.slice(onRim * players)];
  const on = (places: Place[], nth: number): string => (places[nth % places.length] as Place).id;

  const lanes: StarSystem['lanes'] = [];
  const maybe = (inTen: number, lane: (sector: number) => [string, string]): void => {
    if (roll(10) <= inTen) for (let sector = 0; sector < players; sector++) lanes.push(lane(sector));
  };
  for (let nth = 0; nth < onRim && onRim > 1; nth++)
    maybe(8, (sector) => [on(rim, sector * onRim + nth), on(rim, sector * onRim + nth + 1)]);
  for (let nth = 0; nth < within; nth++) {
    maybe(4, (sector) => [on(inner, sector * within + nth), on(inner, sector * within + nth + 1)]);
    maybe(7, (sector) => [on(inner, sector * within + nth), hub.id]);
    // To the places of the rim that lie nearest, so that no two lanes cross.
    const beside = ((nth + lead) * onRim) / within;
    for (const out of new Set([Math.floor(beside), Math.ceil(beside), Math.round(beside + onRim / within / 2)]))
      maybe(7, (sector) => [on(inner, sector * within + nth), on(rim, sector * onRim + out)]);
  }
  return {
    id: hub.id,
    name: `The ${hub.name} ${pick(roll, REGIONS)}`,
    about: `${hub.name} lies in the middle, with a shipyard, and every home has the same way to it.`,
    places: [hub, ...others],
    lanes,
    homes: rim.filter((_, nth) => nth % onRim === 0).map(({ id }) => id),
  };
}

/** All of it can be reached, and there is no dead end for a beaten fleet to be trapped in. */
function isSound(system: StarSystem): boolean {
  const { places, homes } = system;
  const isOpen = places.every(({ id }) => neighbours(system, id).length >= 2);
  return isOpen && lanesFrom(system, homes.slice(0, 1)).size === places.length;
}

/** The system itself or, if it is uncharted, the one that this seed always gives, for two to eight players. */
export function charted(system: StarSystem, players: number, seed: string): StarSystem {
  if (system.places.length > 0) return system;
  const roll = seededRoll(`system ${seed}`);
  for (;;) {
    const drawn = draft(roll, players);
    if (isSound(drawn)) return { ...system, ...drawn };
  }
}
