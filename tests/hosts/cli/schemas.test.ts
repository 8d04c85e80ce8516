import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemas } from '../../../src/hosts/cli/files/json-schemas.ts';
import { runHexfleet } from '../../support/cli.ts';

const text = (path) => readFileSync(path, 'utf8');
const inFolder = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);

test('schemas/ is current. If not, run: npm run -s hexfleet -- content schemas schemas', () => {
  expect(Object.fromEntries(readdirSync('schemas').map((name) => [name, text(`schemas/${name}`)]))).toEqual(
    jsonSchemas(),
  );
});

test.each([
  ['navy', inFolder('content/navies'), ['size: frigate', 'size: barge']],
  ['scenario', inFolder('content/scenarios'), ['hull: 90', 'hull: thick']],
  ['fleet', [], ['count: 2', 'cuont: 2']],
  ['quick-fleet', [], ['shots: 1', 'shots: 9']],
])('the %s schema accepts the stock content and the example, and finds a mistake', (kind, stock, [right, wrong]) => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(text(`schemas/${kind}.json`)));
  const example = `examples/${kind}.yaml`;
  for (const path of [...stock, example]) {
    validate(parse(text(path), { merge: true }));
    expect(validate.errors, path).toBeNull();
  }
  expect(validate(parse(text(example).replace(right, wrong)))).toBe(false);
});

test('a folder that cannot be made is refused in one line', () => {
  const { status, stderr } = runHexfleet(['content', 'schemas', 'package.json/schemas']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^package.json\/schemas: The schemas could not be saved\. ENOTDIR.*\n$/);
});
