import { counted, oneLine } from '../../../../lib/wording.ts';
import { hexName } from '../../rules/board/hex.ts';
import { deploymentZone, isNeutral } from '../../rules/field.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { Sighting } from '../../rules/state.ts';
import { hullLost, type MapRequest, titleOf } from '../layout/scene.ts';

/** Discord's limit for an attachment's description. */
const MOST = 1024;

/** The first version that fits, or else the last, cut short. */
export function fullestAlt(versions: readonly string[]): string {
  return versions.find((text) => text.length <= MOST) ?? `${versions.at(-1)?.slice(0, MOST - 1)}…`;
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

function news({ events = [] }: MapRequest): string[] {
  const fates = events.flatMap((event) => (event.type === 'status' ? [`${event.ship} ${event.status}`] : []));
  const losses = [...hullLost(events)].flatMap(([ship, hull]) => (hull > 0 ? [`${ship} ${hull}`] : []));
  return [fates.join(', '), losses.length > 0 ? `Hull lost: ${losses.join(', ')}` : ''];
}

/** The map in words, in as much detail as fits. */
export function altText(request: MapRequest): string {
  const { view, focus } = request;
  const { objective, escort } = view.scenario;
  const centred = focus ? `, centred on ${typeof focus === 'string' ? focus : hexName(focus)}` : '';
  const versions = ROSTERS.map((roster) => {
    const fleets = view.sides.map(({ name }, seat) => {
      const ships = view.ships.filter((ship) => ship.seat === seat && isPresent(ship));
      const zone = view.step === 'deploy' ? deploymentZone(view, seat) : null;
      if (ships.length > 0) return `${name}: ${roster(ships)}`;
      if (isNeutral(view, seat)) return '';
      return zone ? `${name} deploys within ${zone.radius} of ${hexName(zone.at)}` : `${name} has no ships left`;
    });
    const goal = objective ? `Objective: within ${objective.radius} of ${hexName(objective.at)}` : '';
    const convoy = escort ? `Convoy: ${escort.ships.join(', ')}` : '';
    const sentences = [`Battle map${centred}`, titleOf(request), ...fleets, goal, convoy, ...news(request)];
    return oneLine(`${sentences.filter(Boolean).join('. ')}.`);
  });
  return fullestAlt(versions);
}
