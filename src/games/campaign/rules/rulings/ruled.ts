import { Refusal } from '../../../../lib/refusal.ts';
import type { Ledger } from '../ledger.ts';
import type { War, WarRuling } from '../state.ts';
import type { Change } from './find.ts';
import { edit, move, remove, revive, spawn } from './ships.ts';
import { cede, conduct, event, grant } from './world.ts';

function changesBy(war: War, ruling: WarRuling): Change | Change[] | Refusal {
  switch (ruling.type) {
    case 'edit':
      return edit(war, ruling);
    case 'remove':
      return remove(war, ruling);
    case 'spawn':
      return spawn(war, ruling);
    case 'revive':
      return revive(war, ruling);
    case 'move':
      return move(war, ruling);
    case 'grant':
      return grant(war, ruling);
    case 'cede':
      return cede(war, ruling);
    case 'event':
      return event(war, ruling);
    case 'conduct':
      return conduct(war, ruling);
  }
}

/** A refusal leaves the ledger unfit for use. Orders that the ruling overtakes are dropped when the turn resolves. */
export function makeRuling({ war, events }: Ledger, ruling: WarRuling, secret: boolean): Refusal | null {
  const changes = changesBy(war, ruling);
  if (changes instanceof Refusal) return changes;
  for (const change of [changes].flat()) events.push({ type: 'ruled', secret, ...change });
  return null;
}
