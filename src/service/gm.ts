import { Refused } from './refused.ts';
import type { Caller } from './service.ts';

export async function requireGm(caller: Caller): Promise<void> {
  if (!caller.managesServer)
    throw new Refused('not-gm', 'Only a GM may do that: someone with the Manage Server permission.');
}
