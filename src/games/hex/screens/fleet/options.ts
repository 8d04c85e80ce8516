import { EDITIONS, type Edition } from '../../../../lib/edition.ts';
import { oneLine } from '../../../../lib/wording.ts';
import { type Option, suggested, type Typed } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import { contentFor } from '../../play/content.ts';
import type { Fleet } from '../../rules/ships/fleet.ts';
import { fleetSummary } from '../lobby-panel.ts';

export function typedEdition(typed: Typed): Edition | undefined {
  return EDITIONS.find((edition) => edition === Number(typed.edition));
}

export function fleetOption(
  description: string,
  fleets: (context: Context, edition?: Edition) => Promise<Fleet[]>,
): Option<string | undefined> {
  return suggested(description, async (context, typed) =>
    (await fleets(context, typedEdition(typed))).map((fleet) => ({ value: fleet.name, detail: fleetSummary(fleet) })),
  );
}

export function navyOption(description: string): Option<string | undefined> {
  return suggested(description, async (context) =>
    (await contentFor(context)).navies.map(({ id, name }) => ({ value: id, detail: oneLine(name) })),
  );
}
