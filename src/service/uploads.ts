import { z } from 'zod';
import { type ContentFile, readContentFile } from '../content/content-file.ts';
import { HULL_STYLES } from '../content/navy-schema.ts';
import type { Content } from '../content/stock.ts';
import { designSchema } from '../rules/battle/design.ts';
import { fleetSchema } from '../rules/battle/fleet.ts';
import { scenarioSchema } from '../rules/battle/scenario.ts';
import { starSystemSchema } from '../rules/campaign/system.ts';
import { folded, notOneOf } from '../rules/nearest.ts';
import { requireGm } from './gm/rights.ts';
import { Refused, unlessRefused } from './refused.ts';
import { type Caller, once } from './service.ts';
import { decode, encode } from './stored.ts';

/** Of each kind, in one server. With the stock ones, they fill a menu. */
const MOST_UPLOADS = 15;

const navySchema = fleetSchema.shape.navy.extend({
  hull: z.enum(HULL_STYLES),
  about: z.string(),
  designs: z.array(designSchema),
  shipNames: z.array(z.string()),
  fleets: z.array(fleetSchema),
});

const uploadSchema: z.ZodType<ContentFile> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('navy'), value: navySchema }),
  z.object({ kind: z.literal('scenario'), value: scenarioSchema }),
  z.object({ kind: z.literal('system'), value: starSystemSchema }),
]);

type Server = Pick<Caller, 'service' | 'serverId'>;

export async function uploadsOf({ service, serverId }: Server): Promise<ContentFile[]> {
  const rows = await service.db.upload.findMany({ where: { serverId }, orderBy: { key: 'asc' } });
  return rows.map(({ data }) => decode(uploadSchema, data));
}

/** The stock content, and what this server's GM has uploaded. */
export async function contentFor(server: Server): Promise<Content> {
  const { content } = server.service;
  const uploads = await uploadsOf(server);
  return {
    ...content,
    navies: [...content.navies, ...uploads.flatMap(({ kind, value }) => (kind === 'navy' ? value : []))],
    scenarios: [...content.scenarios, ...uploads.flatMap(({ kind, value }) => (kind === 'scenario' ? value : []))],
    systems: [...content.systems, ...uploads.flatMap(({ kind, value }) => (kind === 'system' ? value : []))],
  };
}

/** Uploads are removed by id alone, and ready fleets are chosen by name alone. */
function refuseClashes({ kind, value }: ContentFile, { navies, scenarios, systems }: Content): void {
  const sameId = ({ id }: { id: string }): boolean => folded(id) === folded(value.id);
  const kinds = Object.entries({ navy: navies, scenario: scenarios, system: systems });
  if (kinds.some(([other, held]) => other !== kind && held.some(sameId)))
    throw new Refused('id-taken', `An upload of another kind has the id "${value.id}". Give this ${kind} another.`);
  const names = new Set(kind === 'navy' ? value.fleets.map(({ name }) => folded(name)) : []);
  const rival = navies.flatMap((navy) => (sameId(navy) ? [] : navy.fleets)).find(({ name }) => names.has(folded(name)));
  if (rival)
    throw new Refused('fleet-exists', `${rival.navy.name} has a ready fleet called "${rival.name}". Rename yours.`);
}

/** Adds a file's content to the server, or replaces the upload that has its id. Games under way keep their own copy. */
export async function upload(caller: Caller, source: string): Promise<ContentFile> {
  await requireGm(caller);
  const { service, serverId } = caller;
  const file = unlessRefused(readContentFile(source, service.content));
  const { kind } = file;
  const key = folded(file.value.id);
  const { navies, scenarios, systems } = service.content;
  if ([...navies, ...scenarios, ...systems].some(({ id }) => id === key)) {
    throw new Refused('stock-id', `hexfleet's own content has the id "${key}". Give yours another.`);
  }
  refuseClashes(file, await contentFor(caller));
  await once(caller, async (tx) => {
    await tx.upload.deleteMany({ where: { serverId, kind, key } });
    if ((await tx.upload.count({ where: { serverId, kind } })) >= MOST_UPLOADS) {
      throw new Refused(
        'too-many-uploads',
        `This server has ${MOST_UPLOADS} of that kind, which is the most. Use /content remove first.`,
      );
    }
    await tx.upload.create({ data: { serverId, kind, key, data: encode(file) } });
  });
  return file;
}

export async function removeUpload(caller: Caller, id: string): Promise<void> {
  await requireGm(caller);
  const ids = (await uploadsOf(caller)).map(({ value }) => value.id);
  await once(caller, async (tx) => {
    const { count } = await tx.upload.deleteMany({ where: { serverId: caller.serverId, key: folded(id.trim()) } });
    if (count === 0) throw new Refused('no-upload', notOneOf(id, "one of this server's uploads", ids));
  });
}
