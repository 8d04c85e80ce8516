import { readdirSync, readFileSync } from 'node:fs';
import type { z } from 'zod';
import type { Edition } from '../edition.ts';
import { packagePath } from '../package-path.ts';
import { Refusal } from '../refusal.ts';
import { readYaml } from './yaml-file.ts';

export function readFile<Value>(path: string, schema: z.ZodType<Value>): Value {
  const value = readYaml(readFileSync(packagePath('content', path), 'utf8'), schema);
  if (value instanceof Refusal) throw new Error(`content/${path}: ${value.message}`);
  return value;
}

export function readFolder<Value>(folder: string, schema: z.ZodType<Value>): Value[] {
  return readdirSync(packagePath('content', folder))
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => readFile(`${folder}/${file}`, schema));
}

/** Reads an edition's stock once, from its folder. What it gives is shared, so never change it. */
export function perEdition<Stock>(read: (folder: string, edition: Edition) => Stock): (edition?: Edition) => Stock {
  const stock: Partial<Record<Edition, Stock>> = {};
  return (edition = 1) => {
    stock[edition] ??= read(edition === 1 ? '' : 'second/', edition);
    return stock[edition];
  };
}
