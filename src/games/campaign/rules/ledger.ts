import type { WarEvent } from './events.ts';
import type { War } from './state.ts';

/** A copy of a war that may be changed in place, and the events that say what was changed. */
export interface Ledger {
  war: War;
  events: WarEvent[];
}

/** Pinned content and designs are shared with the original, so they are replaced and never changed. */
export function ledgerOf(war: War): Ledger {
  const copy: War = {
    ...war,
    realms: war.realms.map((realm) => ({ ...realm })),
    owners: { ...war.owners },
    forces: war.forces.map((force) => ({ ...force, ships: force.ships.map((ship) => ({ ...ship })) })),
    slips: [...war.slips],
    meetings: [...war.meetings],
  };
  return { war: copy, events: [] };
}
