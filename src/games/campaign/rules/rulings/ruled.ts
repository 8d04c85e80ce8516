import { Refusal } from '../../../../lib/refusal.ts';
import type { Ledger } from '../ledger.ts';
import type { Campaign, LoggedRuling } from '../state.ts';
import { cancel, command, schedule } from '../story/rulings.ts';
import type { Change } from './find.ts';
import { edit, move, remove, revive, spawn } from './ships.ts';
import { cede, conduct, event, grant } from './world.ts';

function changesBy(campaign: Campaign, ruling: LoggedRuling): Change | Change[] | Refusal {
  switch (ruling.type) {
    case 'edit':
      return edit(campaign, ruling);
    case 'remove':
      return remove(campaign, ruling);
    case 'spawn':
      return spawn(campaign, ruling);
    case 'revive':
      return revive(campaign, ruling);
    case 'move':
      return move(campaign, ruling);
    case 'grant':
      return grant(campaign, ruling);
    case 'cede':
      return cede(campaign, ruling);
    case 'event':
      return event(campaign, ruling);
    case 'conduct':
      return conduct(campaign, ruling);
    case 'schedule':
      return schedule(campaign, ruling.episode);
    case 'cancel':
      return cancel(campaign, ruling);
    case 'command':
      return command(campaign, ruling);
  }
}

/** A refusal leaves the ledger unfit for use. Orders that the ruling overtakes are dropped when the turn resolves. */
export function makeRuling({ campaign, events }: Ledger, ruling: LoggedRuling, secret: boolean): Refusal | null {
  const changes = changesBy(campaign, ruling);
  if (changes instanceof Refusal) return changes;
  for (const change of [changes].flat()) events.push({ type: 'ruled', secret, ...change });
  return null;
}
