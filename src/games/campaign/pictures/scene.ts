import { grouped } from '../../../lib/grouped.ts';
import { type Size, sizeRank } from '../../../lib/ships.ts';
import { fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { campaignRules } from '../rules/rules.ts';
import type { Campaign, CampaignView, Contact } from '../rules/state.ts';

export interface SystemRequest {
  view: CampaignView;
  /** The view with the viewer's orders rehearsed on it. */
  planned?: Campaign;
  /** What led to the view, as far as its viewer may know. */
  events?: readonly CampaignEvent[];
}

/** A task force, as far as it is known. Only a friend's cost is. */
export interface Sighted extends Contact {
  cost: number | null;
  heading: string | null;
}

export function sightedAt({ view, planned = view }: SystemRequest, place: string): Sighted[] {
  const friends = planned.forces.map(({ id, seat, at, battle, heading, ships }) => ({
    ...{ id, seat, at, battle, heading },
    sizes: ships.map(({ design }) => design.size),
    cost: fleetCost({ ships }),
  }));
  const enemies = view.contacts.map((contact) => ({ ...contact, cost: null, heading: null }));
  return [...friends, ...enemies].filter(({ at, sizes }) => at === place && sizes.length > 0);
}

/** All that one side has at a place. */
export interface Presence {
  seat: number;
  forces: string[];
  ships: number;
  largest: Size;
  cost: number | null;
}

export function presencesAt(request: SystemRequest, place: string): Presence[] {
  const sides = [...grouped(sightedAt(request, place), ({ seat }) => seat)].sort(([a], [b]) => a - b);
  return sides.map(([seat, forces]) => {
    const sizes = forces.flatMap((force) => force.sizes);
    return {
      seat,
      forces: forces.map(({ id }) => id),
      ships: sizes.length,
      largest: sizes.reduce((a, b) => (sizeRank(b) > sizeRank(a) ? b : a)),
      cost: forces.reduce<number | null>((sum, { cost }) => (cost === null ? null : (sum ?? 0) + cost), null),
    };
  });
}

export function slipsAt({ view, planned = view }: SystemRequest, place: string): Campaign['slips'] {
  return planned.slips.filter((slip) => slip.place === place && view.open.includes(slip.seat));
}

export interface Course {
  kind: 'planned' | 'moved' | 'fell-back';
  seat: number;
  from: string;
  to: string;
}

/** One for each side, lane and direction. */
export function coursesIn({ view, planned = view, events = [] }: SystemRequest): Course[] {
  const past = events.flatMap((event): Course[] =>
    (event.type === 'moved' || event.type === 'fell-back') && view.open.includes(event.seat)
      ? [{ kind: event.type, seat: event.seat, from: event.from, to: event.to }]
      : [],
  );
  const plans = planned.forces.flatMap(({ seat, at, heading }): Course[] =>
    heading === null ? [] : [{ kind: 'planned', seat, from: at, to: heading }],
  );
  return [...new Map([...past, ...plans].map((each) => [`${each.seat} ${each.from} ${each.to}`, each])).values()];
}

export function capturesIn({ events = [] }: SystemRequest): string[] {
  return events.flatMap((event) => (event.type === 'took' ? event.place : []));
}

/** A spectator watches no place, so theirs is a map of who holds what, and nothing on it is dimmed. */
export function isDark({ open, watched }: CampaignView, place: string): boolean {
  return open.length > 0 && !watched.includes(place);
}

export function titleOf({ view, events = [] }: SystemRequest): string {
  const past = events.findLast((event) => event.type === 'resolving');
  if (view.result) return 'The war is over';
  if (past) return `After turn ${past.turn} of ${view.turns}`;
  return view.turn > view.turns ? campaignRules.stepName(view) : `Turn ${view.turn} of ${view.turns}`;
}
