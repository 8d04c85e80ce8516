import { readdirSync, readFileSync } from 'node:fs';
import type { z } from 'zod';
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
