import { z } from 'zod';
import { EITHER } from '../../../games/campaign/content/place-ground.ts';
import { writtenSystem } from '../../../games/campaign/content/system-schema.ts';
import { ground } from '../../../games/hex/content/ground-fields.ts';
import { writtenNavy } from '../../../games/hex/content/navy-schema.ts';
import { eitherTerrain, writtenScenario } from '../../../games/hex/content/scenario-schema.ts';
import { writtenQuickFleet } from '../../../games/quick/content/fleet-file.ts';
import { writtenFleet } from '../../../lib/files/ship-list.ts';

/** Only the whole may name its dialect. */
const part = (schema: z.core.$ZodType): Record<string, unknown> => ({ ...jsonSchema(schema), $schema: undefined });

function jsonSchema(schema: z.core.$ZodType): Record<string, unknown> {
  return z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema: json }) {
      const { def } = zodSchema._zod;
      if (def.type === 'map') Object.assign(json, { type: 'object', additionalProperties: part(def.valueType) });
      if ((zodSchema as unknown) === eitherTerrain) json.anyOf = [{ const: 'random' }, part(ground.terrain)];
      const forms = EITHER.get(zodSchema);
      if (forms) json.anyOf = forms.map(part);
      // A list of names may also be the word "all", or one name alone.
      if (json.type === 'array' && (json.items as { enum?: unknown } | undefined)?.enum)
        Object.assign(json, { type: ['array', 'string'] });
    },
  });
}

/** The files in schemas/, by name. They describe the tidy spelling of each format; the readers accept more. */
export function jsonSchemas(): Record<string, string> {
  const schemas = {
    navy: writtenNavy,
    scenario: writtenScenario,
    system: writtenSystem,
    fleet: writtenFleet,
    'quick-fleet': writtenQuickFleet,
  };
  const text = (schema: z.core.$ZodType): string => `${JSON.stringify(jsonSchema(schema), null, 2)}\n`;
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [`${name}.json`, text(schema)]));
}
