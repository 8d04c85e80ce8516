import type { RefitStat } from '../../hex/rules/ships/refits.ts';
import { shipsIn } from '../rules/realms.ts';
import type { Vessel } from '../rules/vessel.ts';
import { costliestFirst } from '../rules/vessel.ts';
import type { Draft } from './draft.ts';

/** Best first. Experience is saved rather than spent on the rest. */
const WANTED: readonly RefitStat[] = ['armor', 'craft', 'computers', 'hull', 'marines', 'move'];

/** A whole task force if that can be paid for, else its best ships. */
export function restore(draft: Draft): void {
  for (const kind of ['resupply', 'repair'] as const)
    for (const { id: force, ships } of draft.forces)
      if (!draft.attempt({ kind, force, ship: null }))
        for (const { id } of costliestFirst(ships)) draft.attempt({ kind, force, ship: id });
}

/** All that each ship can afford, unless the player has chosen its refit. */
export function refit(draft: Draft): void {
  const chosen = draft.given.flatMap((order) => (order.kind === 'refit' ? order.ship : []));
  const refits = WANTED.flatMap((wanted) => draft.campaign.refits.filter(({ stat }) => stat === wanted));
  for (const { id: ship, design } of shipsIn(draft.forces).filter(({ id }) => !chosen.includes(id)))
    for (const { id, limit } of refits.filter(({ stat }) => stat !== 'marines' || design.boarding))
      for (let fitted = 0; fitted < limit && draft.attempt({ kind: 'refit', ship, refit: id }); ) fitted++;
}

/** An admiral for the navy, and a commander for each task force of several ships that has no officer. */
export function appoint(draft: Draft): void {
  const squadrons = draft.forces.filter(({ ships }) => ships.length >= 3);
  const unled = (ships: Vessel[]): boolean => ships.every(({ officer }) => officer === null);
  const [flagship] = costliestFirst(shipsIn(squadrons).filter((ship) => unled([ship])));
  if (flagship) draft.attempt({ kind: 'appoint', ship: flagship.id, officer: 'admiral' });
  for (const { ships } of squadrons) {
    const [leader] = costliestFirst(ships);
    if (leader && unled(ships)) draft.attempt({ kind: 'appoint', ship: leader.id, officer: 'commander' });
  }
}
