import { oneLine } from '../../../../lib/wording.ts';
import { type Option, suggested } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import { contentFor } from '../../play/content.ts';
import type { Fleet } from '../../rules/ships/fleet.ts';
import { fleetSummary } from '../lobby-panel.ts';

export function fleetOption(
  description: string,
  fleets: (context: Context) => Promise<Fleet[]>,
): Option<string | undefined> {
  return suggested(description, async (context) =>
    (await fleets(context)).map((fleet) => ({ value: fleet.name, detail: fleetSummary(fleet) })),
  );
}

export function navyOption(description: string): Option<string | undefined> {
  return suggested(description, async (context) =>
    (await contentFor(context)).navies.map(({ id, name }) => ({ value: id, detail: oneLine(name) })),
  );
}
