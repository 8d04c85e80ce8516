import { grouped } from '../../../../lib/grouped.ts';
import { counted, oneLine } from '../../../../lib/wording.ts';
import { hexName } from '../../rules/board/hex.ts';
import { deploymentZone, isNeutral } from '../../rules/field.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { scoreOf, teamsOf } from '../../rules/score.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { Sighting } from '../../rules/state.ts';
import { holdings } from '../layout/landmarks.ts';
import { sitesOf } from '../layout/missions.ts';
import { hullLost, type MapRequest, titleOf } from '../layout/scene.ts';

/** Discord's limit for an attachment's description. */
const MOST = 1024;

/** The first version that fits, or else the last, cut short. */
export function fullestAlt(versions: Iterable<string>): string {
  let text = '';
  for (text of versions) if (text.length <= MOST) return text;
  return `${text.slice(0, MOST - 1)}…`;
}

function trouble({ status, condition, dockedTo }: Sighting): string {
  const notes = [status === 'disabled' && status, condition !== 'intact' && condition, dockedTo && `in ${dockedTo}`];
  return notes.flatMap((note) => (note ? [`, ${note}`] : [])).join('');
}

/** From the most detail to the least. */
const ROSTERS: ((ships: Sighting[]) => string)[] = [
  (ships) => ships.map((s) => `${s.id} ${s.size} at ${hexName(s.at)} facing ${s.facing}${trouble(s)}`).join('; '),
  (ships) => ships.map((s) => `${s.id} ${hexName(s.at)} ${s.facing}${trouble(s)}`).join('; '),
  (ships) => ships.map((s) => `${s.id} ${hexName(s.at)}`).join(', '),
  (ships) => `${counted(ships.length, 'ship')}, ${ships.filter((s) => s.condition !== 'intact').length} damaged`,
];

/** Which roster, and whether to place all the terrain, in the order that they are tried. */
const DETAILS = [
  [0, true],
  [1, true],
  [2, true],
  [1, false],
  [2, false],
  [3, true],
  [3, false],
] as const;

function news({ events = [] }: MapRequest): string[] {
  const fates = events.flatMap((event) => (event.type === 'status' ? [`${event.ship} ${event.status}`] : []));
  const losses = [...hullLost(events)].flatMap(([ship, hull]) => (hull > 0 ? [`${ship} ${hull}`] : []));
  return [fates.join(', '), losses.length > 0 ? `Hull lost: ${losses.join(', ')}` : ''];
}

function scoring(request: MapRequest): string[] {
  const { view, overview } = request;
  const goals = holdings(request).map(({ at, radius, points, team, contested }) => {
    const holder = team === null ? (contested ? ', contested' : '') : `, held by ${team}`;
    return `${counted(points, 'point')} ${radius > 0 ? `within ${radius} of` : 'at'} ${hexName(at)}${holder}`;
  });
  const sites = sitesOf(view).map(({ words }) => words);
  if (!view.scenario.objectives) return sites;
  const score = teamsOf(view).map((team) => `${team} ${scoreOf(view, team)}`);
  return [
    overview ? '' : `Score: ${score.join(', ')}`,
    goals.length > 0 ? `Objectives: ${goals.join('; ')}` : '',
    ...sites,
  ];
}

/** Each area, or only how many there are. */
function terrainOf({ terrain = [] }: Scenario, inFull: boolean): string {
  const kinds = [...grouped(terrain, ({ kind }) => kind)].map(([kind, areas]) => {
    const places = areas.map(({ at, radius }) => `${hexName(at)}${radius > 0 ? ` radius ${radius}` : ''}`);
    return inFull ? `${kind} at ${places.join(', ')}` : `${kind} in ${counted(areas.length, 'place')}`;
  });
  return kinds.length > 0 ? `Terrain: ${kinds.join('; ')}` : '';
}

function* versionsOf(request: MapRequest): Generator<string> {
  const { view, focus } = request;
  const { objective, escort } = view.scenario;
  const centred = focus ? `, centred on ${typeof focus === 'string' ? focus : hexName(focus)}` : '';
  const letters = (request.destinations ?? []).map(({ letter, at }) => `${letter} ${hexName(at)}`).join(', ');
  const before = [`Battle map${centred}`, titleOf(request), ...scoring(request)];
  const after = [
    objective ? `Objective: within ${objective.radius} of ${hexName(objective.at)}` : '',
    escort ? `Convoy: ${escort.ships.join(', ')}` : '',
    letters && `Moves: ${letters}`,
    ...news(request),
  ];
  for (const [detail, allTerrain] of DETAILS) {
    const roster = ROSTERS[detail] as (typeof ROSTERS)[number];
    const fleets = view.sides.map(({ name }, seat) => {
      const ships = view.ships.filter((ship) => ship.seat === seat && isPresent(ship));
      const zone = view.step === 'deploy' ? deploymentZone(view, seat) : null;
      if (ships.length > 0) return `${name}: ${roster(ships)}`;
      if (isNeutral(view, seat)) return '';
      return zone ? `${name} deploys within ${zone.radius} of ${hexName(zone.at)}` : `${name} has no ships left`;
    });
    const sentences = [...before, ...fleets, ...after, terrainOf(view.scenario, allTerrain)];
    yield oneLine(`${sentences.filter(Boolean).join('. ')}.`);
  }
}

/** The map in words, in as much detail as fits. */
export function altText(request: MapRequest): string {
  return fullestAlt(versionsOf(request));
}
