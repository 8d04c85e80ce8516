import { z } from 'zod';
import { writtenNavy } from '../content/navy-schema.ts';
import { writtenScenario } from '../content/scenario-schema.ts';
import type { Content } from '../content/stock.ts';
import { readYaml } from '../content/yaml-file.ts';
import { unlessRefused } from './refused.ts';
import type { Caller } from './service.ts';
import { decode } from './stored.ts';

/** The stock content, and what this server's GM has uploaded. */
export async function contentFor({ service, serverId }: Pick<Caller, 'service' | 'serverId'>): Promise<Content> {
  const { db, content } = service;
  const uploads = await db.upload.findMany({ where: { serverId }, orderBy: { key: 'asc' } });
  const read = <Value>(kind: string, schema: z.ZodType<Value>): Value[] =>
    uploads
      .filter((upload) => upload.kind === kind)
      .map(({ data }) => unlessRefused(readYaml(decode(z.string(), data), schema)));
  return {
    ...content,
    navies: [...content.navies, ...read('navy', writtenNavy)],
    scenarios: [...content.scenarios, ...read('scenario', writtenScenario)],
  };
}
