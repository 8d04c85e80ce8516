// The board that a meeting is fought on: its place's terrain and shipyard, and each side where its lane comes in.

import { permutations } from '../../../../lib/permutations.ts';
import { ahead, distance, FACINGS, type Hex, sameHex, turned } from '../../../hex/rules/board/hex.ts';
import { type Climate, withTerrain } from '../../../hex/rules/board/random-terrain.ts';
import { middleOf, turning } from '../../../hex/rules/board/symmetry.ts';
import { playersOf, type Scenario, type Zone } from '../../../hex/rules/scenario.ts';
import { areEnemies, costOf } from '../realms.ts';
import type { Campaign, Meeting } from '../state.ts';
import { CENTRE, type Landscape, PLACE_BOARD, type Place, placeOf } from '../system.ts';

const USUAL: Record<Place['kind'], Landscape> = {
  world: 'planet',
  moon: 'moon',
  belt: 'asteroids',
  'jump-point': 'open',
};

/** `body` is the radius of the planet in the middle. */
const LANDSCAPES: Record<Landscape, Climate & { body?: number }> = {
  planet: { body: 2, planets: false, nebulae: 2, percent: 25 },
  moon: { body: 1, planets: false, nebulae: 0, percent: 20 },
  asteroids: { planets: false, nebulae: 0, percent: 42 },
  nebula: { planets: false, nebulae: 8, percent: 0 },
  open: { planets: false, nebulae: 2, percent: 0 },
};

/** A side of the meeting. `lane` is the place that it came from. */
interface Arrival {
  defends: boolean;
  lane: Place | null;
  cost: number;
}

function arrivalsAt(campaign: Campaign, { id, place, sides }: Meeting): Arrival[] {
  const owner = campaign.owners[place];
  return sides.map(({ seat }) => {
    const forces = campaign.forces.filter((force) => force.battle === id && force.seat === seat);
    const from = forces.toSorted((a, b) => costOf([b]) - costOf([a]))[0]?.from ?? place;
    return {
      defends: owner !== undefined && !areEnemies(campaign, seat, owner),
      lane: from === place ? null : placeOf(campaign.system, from),
      cost: costOf(forces),
    };
  });
}

/** How well the sides' zones lie towards their lanes. A defender gives way to those who attack. */
function fitOf(seats: Scenario['seats'], place: Place, arrivals: Arrival[]): number {
  const middle = middleOf(seats.map(({ zone }) => zone.at));
  const down = ({ col, row }: Hex): number => row + (col % 2 === 0 ? 0.5 : 0);
  const fit = arrivals.reduce((sum, { lane, defends }, side) => {
    const at = seats[side]?.zone.at;
    if (!lane || !at) return sum;
    const zone = Math.atan2(down(at) - down(middle), ((at.col - middle.col) * Math.sqrt(3)) / 2);
    return sum + Math.cos(zone - Math.atan2(lane.y - place.y, lane.x - place.x)) * (defends ? 0.1 : 1);
  }, 0);
  // Rounded, so that a tie is one on every machine.
  return Math.round(fit * 1e6);
}

/** Of these boards, with their seats in any order that is `allowed`, the one that best fits the lanes. */
function bestFit(
  boards: Scenario[],
  place: Place,
  arrivals: Arrival[],
  allowed = (_: Scenario['seats']) => true,
): Scenario {
  const seatings = boards.flatMap((board) =>
    permutations(playersOf(board))
      .filter(allowed)
      .map((seats) => ({ board, seats, fit: fitOf(seats, place, arrivals) })),
  );
  const { board, seats } = seatings.reduce((best, each) => (each.fit > best.fit ? each : best));
  return { ...board, seats: [...seats, ...board.seats.slice(seats.length)] };
}

/** The board, turned by sixths and set in the middle of a place's own. */
function turnedBy(board: Scenario, turns: number): Scenario {
  const carry = turning(middleOf(board.seats.map(({ zone }) => zone.at)), turns, CENTRE);
  const moved = <Each extends { at: Hex }>(area: Each): Each => ({ ...area, at: carry(area.at) });
  return {
    ...board,
    board: PLACE_BOARD,
    terrain: board.terrain?.map(moved),
    objectives: board.objectives?.map(moved),
    seats: board.seats.map(({ team, zone }) => ({
      team,
      zone: { ...moved(zone), facing: turned(zone.facing, turns) },
    })),
  };
}

/** A planet's orbit is the objective in the middle, and so is a shipyard, which is worth a point more. */
function withLandscape(stock: Scenario, place: Place, seed: string): Scenario {
  const board = turnedBy(stock, 0);
  const { terrain = USUAL[place.kind], shipyard } = place;
  const own = typeof terrain === 'string' ? [] : terrain;
  const landscape = typeof terrain === 'string' ? LANDSCAPES[terrain] : undefined;
  const body = landscape?.body ?? own.findLast(({ kind, at }) => kind === 'planet' && sameHex(at, CENTRE))?.radius;
  const flanks = board.objectives?.filter(({ at }) => !sameHex(at, CENTRE)) ?? [];
  const beacon = board.objectives?.find(({ at }) => sameHex(at, CENTRE));
  const radius = Math.max(beacon?.radius ?? 2, (body ?? 0) + 1);
  const points = (beacon?.points ?? 0) + (shipyard > 0 ? 1 : 0);
  const middle = points > 0 ? [{ at: CENTRE, radius, points, ...(shipyard > 0 && { name: 'Shipyard' }) }] : [];
  // It takes as many turns to win by holding the middle, whatever that is worth.
  const winAt = board.winAt && beacon ? Math.ceil((board.winAt * points) / beacon.points) : board.winAt;
  const { randomTerrain: _, ...bare } = { ...board, objectives: [...middle, ...flanks], terrain: [], winAt };
  if (!landscape) return bare;
  const planet = body === undefined ? [] : [{ kind: 'planet' as const, at: CENTRE, radius: body }];
  return withTerrain({ ...bare, terrain: planet, randomTerrain: true }, seed, landscape);
}

/** A shipyard lies a hex nearer to the side that defends it. */
function leaning(board: Scenario, { at: zone }: Zone): Scenario {
  const [at = CENTRE] = FACINGS.map((side) => ahead(CENTRE, side)).sort(
    (a, b) => distance(a, zone) - distance(b, zone),
  );
  return { ...board, objectives: board.objectives?.map((each) => (each.name ? { ...each, at } : each)) };
}

/** The smallest that is meant for fleets of this size. */
function stockBoard({ battlefields }: Campaign, arrivals: Arrival[]): Scenario {
  const boards = battlefields
    .filter(({ seats }) => seats.length === arrivals.length)
    .sort((a, b) => a.points - b.points);
  const board = boards.find(({ points }) => arrivals.every(({ cost }) => cost <= points)) ?? boards.at(-1);
  if (!board) throw new Error(`The war has no battlefield for ${arrivals.length} sides.`);
  return board;
}

/** With its seats in the order of the meeting's sides. In the first edition, every place has the same boards. */
export function battlefieldOf(campaign: Campaign, meeting: Meeting): Scenario {
  const place = placeOf(campaign.system, meeting.place);
  const arrivals = arrivalsAt(campaign, meeting);
  if (!campaign.system.edition) return stockBoard(campaign, arrivals);
  // A place keeps its terrain for every battle there.
  const seed = `${campaign.system.id}/${place.id}`;
  const holder = meeting.sides.findIndex(({ seat }) => seat === campaign.owners[place.id]);
  const defender = holder < 0 ? arrivals.findIndex(({ defends }) => defends) : holder;
  const { scenario } = place;
  if (scenario && playersOf(scenario).length === arrivals.length) {
    const defendsFirst = (seats: Scenario['seats']): boolean => defender < 0 || seats[defender] === scenario.seats[0];
    return bestFit([withTerrain(scenario, seed)], place, arrivals, defendsFirst);
  }
  const ground = withLandscape(stockBoard(campaign, arrivals), place, seed);
  const fitted = bestFit(
    FACINGS.map((_, turns) => turnedBy(ground, turns)),
    place,
    arrivals,
  );
  const zone = fitted.seats[defender]?.zone;
  const board = zone ? leaning(fitted, zone) : fitted;
  return { ...board, about: '', ...(Array.isArray(place.terrain) && { terrain: place.terrain }) };
}
