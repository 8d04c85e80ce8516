import type { Dice } from '../../../lib/dice/dice.ts';
import type { Ledger } from './ledger.ts';
import { areEnemies, costOf } from './realms.ts';
import type { Campaign, TaskForce } from './state.ts';
import { neighbours } from './system.ts';

/** Of enemies who cross on a lane, the cheaper are turned back, and met at the place that they were leaving. */
function turnedBack(campaign: Campaign, [a, b]: [string, string], dice: Dice): TaskForce[] {
  const going = (from: string, to: string): TaskForce[] =>
    campaign.forces.filter(({ at, heading }) => at === from && heading === to);
  const opposed = (ours: TaskForce[], theirs: TaskForce[]): TaskForce[] =>
    ours.filter(({ seat }) => theirs.some((other) => areEnemies(campaign, seat, other.seat)));
  const out = opposed(going(a, b), going(b, a));
  const back = opposed(going(b, a), going(a, b));
  if (out.length === 0) return [];
  const lead = costOf(out) - costOf(back);
  return (lead === 0 ? dice.stream([campaign.turn, 'lane', a, b])(2) === 1 : lead > 0) ? back : out;
}

export function moveForces({ campaign, events }: Ledger, dice: Dice): void {
  const halted = campaign.system.lanes.flatMap((lane) => turnedBack(campaign, lane, dice));
  for (const force of campaign.forces) {
    const { id, seat, at, heading } = force;
    force.heading = null;
    if (heading === null) continue;
    if (halted.includes(force)) events.push({ type: 'turned-back', seat, force: id, to: heading });
    else {
      events.push({ type: 'moved', seat, force: id, from: at, to: heading });
      Object.assign(force, { from: at, at: heading });
    }
  }
}

/** One lane, to where there is no enemy if it can: the way that it came, else a friendly place, else any. */
export function fallBack({ campaign, events }: Ledger, force: TaskForce): void {
  const { id, seat, at } = force;
  const danger = (place: string): number => {
    const owner = campaign.owners[place];
    const occupied = campaign.forces.some((other) => other.at === place && areEnemies(campaign, seat, other.seat));
    const held = owner === undefined ? 1 : areEnemies(campaign, seat, owner) ? 3 : 0;
    return (occupied ? 8 : 0) + held + (place === force.from ? -2 : 0);
  };
  const [to] = neighbours(campaign.system, at).sort((a, b) => danger(a) - danger(b));
  if (to === undefined) return;
  events.push({ type: 'fell-back', seat, force: id, from: at, to });
  Object.assign(force, { from: null, at: to });
}
