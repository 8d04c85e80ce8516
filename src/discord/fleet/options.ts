import { oneLine } from '../../render/text.ts';
import type { Fleet } from '../../rules/battle/fleet.ts';
import { contentFor } from '../../service/uploads.ts';
import { fleetSummary } from '../battle/lobby-panel.ts';
import { type Option, suggested } from '../command.ts';
import type { Context } from '../context.ts';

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
