import { LONGEST_FLEET_NAME } from '../../lib/ships.ts';
import type { Context } from '../context.ts';
import { type Control, form, type Press } from '../control.ts';

export const STALE = '⚠️ The fleet had changed since that panel was drawn, so nothing was done.';

export function placeOf({ args }: Press): { id: number; revision: number; place: number } {
  const [id = 0, revision = 0, place = 0] = args.map((arg) => Math.trunc(Number(arg)) % 2 ** 31 || 0);
  return { id, revision, place };
}

/** Asks for the name of a fleet or of one of its ships, and sends it to `control`. */
export function askingName(
  control: string,
  nameOf: (context: Context, id: number, place: number) => Promise<string | null | undefined>,
): Control {
  return {
    async form(context, press) {
      const { id, place } = placeOf(press);
      const value = (await nameOf(context, id, place)) ?? undefined;
      const field = { id: 'name', label: 'Name', value, limit: LONGEST_FLEET_NAME };
      return form('Name', { control, args: press.args }, [field]);
    },
  };
}
