import type { Roll } from '../../../../lib/dice/dice.ts';
import { seededRoll } from '../../../../lib/dice/seeded.ts';
import { type Area, isInside, objectivesOf, type Scenario, type Terrain, type TerrainKind } from '../scenario.ts';
import { distance, type Hex, hexesAround, hexName, isOnBoard, lineBetween } from './hex.ts';
import { type Symmetry, symmetriesOf, zonesOf } from './symmetry.ts';

type Span = readonly [least: number, most: number];

/** Counts are of the whole map, rounded up to give every seat its own. Each radius is picked from its list. */
const AMOUNTS = {
  planets: { count: [2, 4], radii: [1, 1, 2] },
  nebulae: { radii: [2, 2, 3] },
  asteroidsAtObjectives: { count: [6, 6], radii: [0, 1, 1] },
  asteroids: { count: [4, 40], radii: [0, 0, 1] },
} as const;

/** What a map is made of. */
export interface Climate {
  planets: boolean;
  nebulae: number;
  /** Asteroids are added until terrain covers this much of the space between the zones. With 0 there are none. */
  percent: number;
}
const MIXED: Climate = { planets: true, nebulae: 2, percent: 33 };

/** A planet takes the best of this many sites. More would break more lanes, and make maps more alike. */
const SITES_TRIED = 6;

/** Hexes between two areas. Below 0, they overlap. */
function gap(a: Area, b: Area): number {
  return distance(a.at, b.at) - a.radius - b.radius - 1;
}

/** A map in the making. Whatever is put on it is put in every seat's matching place. */
class Chart {
  readonly terrain: Terrain[];
  readonly zones: Area[];
  readonly goals: Area[];
  /** Wherever a ship may start or arrive. */
  private readonly clearings: Area[];
  /** The space between the zones. Its hexes' counterparts are all on the board, whose own outline is not symmetric. */
  readonly middle: Hex[];
  /** From the first zone to the farthest. */
  readonly span: number;

  constructor(
    private readonly scenario: Scenario,
    private readonly symmetries: Symmetry[],
    private readonly roll: Roll,
  ) {
    this.terrain = [...(scenario.terrain ?? [])];
    this.zones = zonesOf(scenario);
    this.goals = objectivesOf(scenario);
    this.clearings = scenario.seats.flatMap(({ zone, ships = [] }) => [
      zone,
      ...ships.flatMap(({ at }) => (at ? { at, radius: 0 } : [])),
    ]);
    const first = (this.zones[0] as Area).at;
    this.span = Math.max(...this.zones.map(({ at }) => distance(first, at)));
    this.middle = hexesAround(first, this.span).filter((at) => this.isBetween(at) && this.fits({ at, radius: 0 }));
  }

  /** Nearer to every zone than they are to each other, and no great detour from one to another. */
  private isBetween(hex: Hex): boolean {
    const ranges = this.zones.map(({ at }) => distance(at, hex)).sort((a, b) => a - b);
    const [near = 0, next = 0] = ranges;
    return Math.max(...ranges) <= this.span && near + next <= this.span * 1.4;
  }

  private copies({ at, radius }: Area): Area[] {
    const places = new Map(this.symmetries.map((symmetry) => [hexName(symmetry(at)), symmetry(at)]));
    return [...places.values()].map((place) => ({ at: place, radius }));
  }

  /** A clear hex is left round every area, so that planets can never wall anything off. */
  private fits(area: Area): boolean {
    const { board } = this.scenario;
    const copies = this.copies(area);
    const reach = area.radius + 1;
    return copies.every(
      (copy, index) =>
        [-reach, reach].every((by) => isOnBoard({ col: copy.at.col + by, row: copy.at.row + by }, board)) &&
        this.clearings.every((clearing) => gap(copy, clearing) >= 1) &&
        (index === 0 || gap(copy, copies[0] as Area) >= 1),
    );
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.roll(items.length) - 1] as Item;
  }

  count([least, most]: Span): number {
    return least + this.roll(most - least + 1) - 1;
  }

  get percentCovered(): number {
    const covered = this.middle.filter((hex) => this.terrain.some((area) => isInside(area, hex)));
    return (100 * covered.length) / this.middle.length;
  }

  /** Up to `wanted` free sites that suit, in a random order. */
  sites(radius: number, suits: (site: Area) => boolean, wanted: number): Area[] {
    const sites: Area[] = [];
    for (const left = [...this.middle]; left.length > 0 && sites.length < wanted; ) {
      const site = { at: left.splice(this.roll(left.length) - 1, 1)[0] as Hex, radius };
      if (suits(site) && this.terrain.every((area) => gap(site, area) >= 1) && this.fits(site)) sites.push(site);
    }
    return sites;
  }

  /** Adds areas while `wants` more, given how many it has added, and `site` finds room for one of some radius. */
  add(
    kind: TerrainKind,
    radii: readonly number[],
    wants: (added: number) => boolean,
    site: (radius: number) => Area | undefined,
  ): void {
    for (const before = this.terrain.length; wants(this.terrain.length - before); ) {
      const found = site(this.pick(radii)) ?? site(Math.min(...radii));
      if (!found) return;
      this.terrain.push(...this.copies(found).map((area) => ({ kind, ...area })));
    }
  }
}

function addPlanets(chart: Chart): void {
  const { goals, zones, terrain } = chart;
  const places = [...zones, ...goals];
  const lanes = places.flatMap((from, index) => places.slice(index + 1).map(({ at }) => lineBetween(from.at, at)));
  const blocks = (area: Area, lane: Hex[]): boolean => lane.some((hex) => isInside(area, hex));
  const count = chart.count(AMOUNTS.planets.count);
  const site = (radius: number): Area | undefined => {
    const open = lanes.filter((lane) => !terrain.some((planet) => blocks(planet, lane)));
    const broken = (area: Area): number => open.reduce((sum, lane) => sum + (blocks(area, lane) ? lane.length : 0), 0);
    const sites = chart.sites(radius, (area) => goals.every((goal) => gap(area, goal) >= 0), SITES_TRIED);
    return sites.sort((a, b) => broken(b) - broken(a))[0];
  };
  // The last set may not take the count past what was rolled.
  chart.add('planet', AMOUNTS.planets.radii, (added) => added === 0 || added + zones.length <= count, site);
}

/** The scenario with its `terrain: random` laid out, the same from each seat. The same seed gives the same map. */
export function withTerrain(written: Scenario, seed: string, climate = MIXED): Scenario {
  const { randomTerrain, ...scenario } = written;
  const symmetries = randomTerrain && symmetriesOf(scenario);
  if (!symmetries) return written;
  const chart = new Chart(scenario, symmetries, seededRoll(`terrain ${seed}`));
  const { zones, goals, span } = chart;
  const scatter = (
    kind: TerrainKind,
    { count, radii }: { count: Span; radii: readonly number[] },
    suits: (site: Area) => boolean,
    wants?: (added: number) => boolean,
  ): void => {
    const wanted = chart.count(count);
    chart.add(kind, radii, wants ?? ((added) => added < wanted), (radius) => chart.sites(radius, suits, 1)[0]);
  };
  const sparesGoals = (site: Area): boolean => goals.every(({ at }) => !isInside(site, at));

  if (climate.planets) addPlanets(chart);
  scatter(
    'nebula',
    { ...AMOUNTS.nebulae, count: [climate.nebulae, climate.nebulae] },
    (site) => sparesGoals(site) && zones.some(({ at }) => distance(at, site.at) <= span / 2),
  );
  if (climate.percent === 0) return { ...scenario, terrain: chart.terrain };
  scatter(
    'asteroids',
    AMOUNTS.asteroidsAtObjectives,
    (site) => sparesGoals(site) && goals.some((goal) => [-1, 0].includes(gap(site, goal))),
  );
  const [least, most] = AMOUNTS.asteroids.count;
  scatter(
    'asteroids',
    AMOUNTS.asteroids,
    sparesGoals,
    (added) => added < least || (added < most && chart.percentCovered < climate.percent),
  );
  return { ...scenario, terrain: chart.terrain };
}
