import { between, clamp, type Point } from '../../../../ui/canvas/geometry.ts';
import { eased } from '../../../../ui/canvas/scenery.ts';
import type { Pose } from '../../rules/board/hex.ts';
import { follow } from '../../rules/board/path.ts';
import type { BattleEvent } from '../../rules/events.ts';
import type { Sighting } from '../../rules/state.ts';
import { centreOf } from '../layout/camera.ts';
import type { Token } from '../layout/crowd.ts';
import type { Layout } from '../layout/layout.ts';
import type { MapRequest } from '../layout/scene.ts';

const MOVING_MS = 1100;
const FIRING_MS = 600;

/** How long each part of a step takes to play: all ships move at once, and then all attack. */
export function timingOf(events: readonly BattleEvent[] = []): { moving: number; firing: number } {
  return {
    moving: events.some(({ type }) => type === 'moved' || type === 'drifted') ? MOVING_MS : 0,
    firing: events.some(({ type }) => type === 'attack') ? FIRING_MS : 0,
  };
}

/** Each pose that a ship passed through, ending with its own. A rider goes with its host. */
function posesOf(ship: Sighting, events: readonly BattleEvent[]): Pose[] {
  const earlier = events.flatMap((event) => {
    if (!('from' in event) || (event.ship !== ship.id && event.ship !== ship.dockedTo)) return [];
    if (event.type === 'drifted') return { at: event.from, facing: ship.facing };
    return [event.from, ...follow(event.from, event.path).slice(0, -1)];
  });
  return [...earlier, ship];
}

export interface Moment {
  layout: Layout;
  request: MapRequest;
  /** The share of their way that shots have come. */
  flown: number;
}

/** How things stand once a `share` of a step has played. Wounds and losses show only at its end. */
export function momentOf(layout: Layout, request: MapRequest, share: number): Moment {
  if (share >= 1) return { layout, request, flown: 1 };
  const { view, events = [] } = request;
  const { moving, firing } = timingOf(events);
  const elapsed = share * (moving + firing);
  const sailed = moving > 0 ? eased(elapsed / moving) : 1;
  const lost = new Set(
    events.flatMap((event) => (event.type === 'status' && event.status !== 'active' ? event.ship : [])),
  );
  const tokens = layout.tokens.map((token): Token => {
    const poses = posesOf(token.ship, events);
    const steps = sailed * (poses.length - 1);
    const [from, to] = [poses[Math.floor(steps)], poses[Math.ceil(steps)]] as [Pose, Pose];
    const anchor = between(centreOf(layout.camera, from.at), centreOf(layout.camera, to.at), steps % 1);
    const shifted = <Placed extends Point>(placed: Placed): Placed => ({
      ...placed,
      x: placed.x + anchor.x - token.anchor.x,
      y: placed.y + anchor.y - token.anchor.y,
    });
    const status = lost.has(token.ship.id) ? 'active' : token.ship.status;
    const ship = { ...token.ship, facing: (steps % 1 < 0.5 ? from : to).facing, status };
    return { ...token, ship, anchor, wound: '', hull: shifted(token.hull), label: shifted(token.label) };
  });
  const ships = view.ships.map((ship) => tokens.find((token) => token.ship.id === ship.id)?.ship ?? ship);
  const wakes = events.map((event) =>
    event.type === 'moved' ? { ...event, path: event.path.slice(0, sailed * event.path.length) } : event,
  );
  return {
    layout: { ...layout, tokens },
    request: { view: { ...view, ships }, events: wakes },
    flown: firing > 0 ? clamp((elapsed - moving) / firing, 0, 1) : 0,
  };
}
