import type { Dice } from '../../../../lib/dice/dice.ts';
import { checkTravel } from '../orders/fleet.ts';
import { contenders, costOf, forcesOf, isContested, neutralOf } from '../realms.ts';
import type { Campaign, TaskForce } from '../state.ts';
import { lanesFrom, neighbours, type Place } from '../system.ts';
import type { Mission } from './episode.ts';

// Neutrals choose their course from where the fleets stood as the turn opened, so they never know anyone's orders.

function fleetsAt(campaign: Campaign, place: string): TaskForce[] {
  return campaign.forces.filter(({ at, seat }) => at === place && seat !== neutralOf(campaign));
}

/** How much a mission wants a place. */
function appeal(campaign: Campaign, mission: Mission, { id, income }: Place): number {
  if (mission.kind === 'guard') return Number(id === mission.place);
  if (mission.kind === 'hunt') return Number(fleetsAt(campaign, id).length > 0);
  return contenders(campaign).includes(campaign.owners[id] ?? -1) ? income : 0;
}

/** The next place on the way to what is best for its distance. Only a guard will face a battle or a costlier fleet. */
function courseOf(campaign: Campaign, force: TaskForce, mission: Mission, dice: Dice): string | null {
  const isBarred = (id: string): boolean =>
    mission.kind !== 'guard' && (isContested(campaign, id) || costOf(fleetsAt(campaign, id)) > costOf([force]));
  const isOpen = (lane: string[]): boolean => lane.every((end) => end === force.at || !isBarred(end));
  const system = { ...campaign.system, lanes: campaign.system.lanes.filter(isOpen) };
  const distances = lanesFrom(system, [force.at]);
  const worth = (place: Place): number =>
    isBarred(place.id) ? 0 : appeal(campaign, mission, place) / (1 + (distances.get(place.id) ?? Infinity));
  const most = Math.max(...system.places.map(worth));
  if (most === 0) return null;
  const targets = system.places.flatMap((place) => (worth(place) === most ? place.id : []));
  if (targets.includes(force.at)) return null;
  const left = lanesFrom(system, targets);
  const steps = neighbours(system, force.at).filter((id) => left.get(id) === (left.get(force.at) ?? 0) - 1);
  return steps[steps.length > 1 ? dice.stream([campaign.turn, 'course', force.id])(steps.length) - 1 : 0] ?? null;
}

export function steerNeutrals(campaign: Campaign, dice: Dice): void {
  for (const force of forcesOf(campaign, neutralOf(campaign)))
    if (force.mission && force.battle === null && !checkTravel(force.id, force.ships))
      force.heading = courseOf(campaign, force, force.mission, dice);
}
