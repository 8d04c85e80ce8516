import { grouped } from '../../../lib/grouped.ts';
import { berthShortage } from '../../hex/rules/ships/fleet-limits.ts';
import { areEnemies, nextForceId } from '../rules/realms.ts';
import type { TaskForce } from '../rules/state.ts';
import { neighbours } from '../rules/system.ts';
import type { Vessel } from '../rules/vessel.ts';
import { costliestFirst } from '../rules/vessel.ts';
import type { Draft } from './draft.ts';
import { strengthIn, sum } from './intelligence.ts';
import { prospectsOf } from './prospects.ts';

/** What a plan must gain, in credits, for each place that it spreads ships to. */
const SPREADING = 25;
const MOST_ROUNDS = 12;

/** The smallest part of a task force that can be sent on its own. */
interface Party {
  force: TaskForce;
  ships: Vessel[];
  strength: number;
  /** Where it can be after this turn, and what standing there is worth to it. */
  reach: Map<string, number>;
}

/** Where each party goes. */
type Plan = Map<Party, string>;

/** Each jump ship with the riders that it carries, and the riders that are left without a berth. */
function berthed({ ships }: TaskForce): Vessel[][] {
  const byCost = costliestFirst(ships);
  const riders = byCost.filter(({ design }) => !design.jump);
  const carried = byCost
    .filter(({ design }) => design.jump)
    .map((ship) => [ship, ...riders.splice(0, ship.design.docks)]);
  return riders.length > 0 ? [...carried, riders] : carried;
}

/** A task force that the player has moved, split or merged is where they want it. */
function unordered({ forces, given }: Draft): TaskForce[] {
  const named = given.flatMap((order) => ('into' in order ? [order.force, order.into] : []));
  return forces.filter(({ id, heading }) => heading === null && !named.includes(id));
}

/** Starts with everyone staying, and takes the best change while there is one. */
function plan(draft: Draft, forces: TaskForce[], homesickness?: number): Plan {
  const { campaign, seat } = draft;
  const prospects = prospectsOf(campaign, seat, homesickness);
  const parties = forces.flatMap((force) =>
    berthed(force).map((ships): Party => {
      const places = [force.at, ...(berthShortage({ ships }) ? [] : neighbours(campaign.system, force.at))];
      const reach = new Map(places.map((id) => [id, sum(ships, (ship) => prospects.get(id)?.station(ship) ?? 0)]));
      return { force, ships, strength: strengthIn(campaign, ships), reach };
    }),
  );
  const friends = campaign.forces.filter((force) => !forces.includes(force) && !areEnemies(campaign, seat, force.seat));
  const posted = new Map<string, number>();
  for (const [id, there] of grouped(friends, ({ at, heading }) => heading ?? at))
    posted.set(
      id,
      sum(there, ({ ships }) => strengthIn(campaign, ships)),
    );
  const worthOf = (candidate: Plan): number => {
    const strengths = new Map(posted);
    let worth = 0;
    for (const [party, to] of candidate) {
      strengths.set(to, (strengths.get(to) ?? 0) + party.strength);
      worth += party.reach.get(to) ?? 0;
    }
    for (const [id, { contest }] of prospects) worth += contest(strengths.get(id) ?? 0);
    return worth - SPREADING * strengths.size;
  };

  let best: Plan = new Map(parties.map((party) => [party, party.force.at]));
  let most = worthOf(best);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const current = best;
    // Everyone, each stack as it stands or as it is planned, and each party alone.
    const bodies = [
      parties,
      ...grouped(parties, ({ force }) => force.at).values(),
      ...grouped(parties, (party) => current.get(party)).values(),
      ...parties.map((party) => [party]),
    ];
    for (const body of bodies)
      for (const to of prospects.keys()) {
        const sent = body.filter((party) => party.reach.has(to) && current.get(party) !== to);
        if (sent.length === 0) continue;
        const candidate = new Map(current);
        for (const party of sent) candidate.set(party, to);
        const worth = worthOf(candidate);
        if (worth > most) [best, most] = [candidate, worth];
      }
    if (best === current) break;
  }
  return best;
}

function mergeAll(draft: Draft, [into, ...others]: { id: string }[]): void {
  if (into) for (const { id } of others) draft.attempt({ kind: 'merge', force: id, into: into.id });
}

/** Splits, merges and moves the task forces that the player has left alone. */
export function deploy(draft: Draft, homesickness?: number): void {
  for (const stack of grouped(unordered(draft), ({ at }) => at).values())
    if (stack.some((force) => berthShortage(force))) mergeAll(draft, stack);

  const sailings: { id: string; at: string; to: string }[] = [];
  for (const [{ id, at }, parties] of grouped(
    [...plan(draft, unordered(draft), homesickness)],
    ([party]) => party.force,
  )) {
    // The costliest party keeps the task force's name.
    for (const [nth, [to, going]] of [...grouped(parties, ([, place]) => place)].entries()) {
      const force = nth === 0 ? id : nextForceId(draft.realm);
      const ships = going.flatMap(([party]) => party.ships.map((ship) => ship.id));
      if (nth === 0 || draft.attempt({ kind: 'split', force: id, ships, into: force }))
        sailings.push({ id: force, at, to });
    }
  }
  for (const together of grouped(sailings, ({ at, to }) => `${at} ${to}`).values()) mergeAll(draft, together);
  for (const { id, at, to } of sailings) if (to !== at) draft.attempt({ kind: 'move', force: id, to });
}
