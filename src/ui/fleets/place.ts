import type { Press } from '../control.ts';

export function placeOf({ args }: Press): { id: number; revision: number; place: number } {
  const [id = 0, revision = 0, place = 0] = args.map((arg) => Math.trunc(Number(arg)) % 2 ** 31 || 0);
  return { id, revision, place };
}
