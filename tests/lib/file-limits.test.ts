import { expect, onTestFinished, test, vi } from 'vitest';
import { Composer, Parser } from 'yaml';
import { filled, navy } from '../../bench/stalls/files.ts';
import { readAside } from '../../src/engine/uploads/read-aside.ts';
import { UPLOAD_READER } from '../../src/engine/uploads/read-upload.ts';
import { readFleetFile } from '../../src/games/hex/content/fleet-file.ts';
import { NAVY } from '../../src/games/hex/content/kinds.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import { readQuickFleetFile } from '../../src/games/quick/content/fleet-file.ts';
import { readContent } from '../../src/hosts/cli/files/content.ts';
import { YamlFile } from '../../src/lib/files/yaml-file.ts';
import { openTable, said } from '../support/hexfleet.ts';

function watch(prototype, method) {
  const spy = vi.spyOn(prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy.mock;
}

test.each([',', '1,', '[],'])('a file of "%s" is read no further than its limit', (part) => {
  const read = watch(Parser.prototype, 'next');
  expect(YamlFile.parse(filled(part, 'ships: [', ']'), 100).message).toMatch(/^Line 1: .* 100 values/);
  expect(read.calls.length).toBeLessThan(1000);
});

test('a file of just as many values as the limit is read, however it is written', () => {
  for (const text of ['[[], [], [],]', '{a: {b: }}', '- - - 1', '[a: 1,]']) {
    const values = text.startsWith('{') ? 5 : 4;
    expect(YamlFile.parse(text, values)).toBeInstanceOf(YamlFile);
    expect(YamlFile.parse(text, values - 1).message).toContain('values');
  }
});

test('a fleet file of either kind has a lower limit than a navy', () => {
  const text = filled('1,', 'ships: [', ']');
  expect(readFleetFile(text, 'fleet.yaml', stockContent()).message).toMatch(/ 25000 values/);
  expect(readQuickFleetFile(text, 'fleet.yaml', []).message).toMatch(/ 25000 values/);
});

test('reading stops at the first error', () => {
  const composed = watch(Composer.prototype, 'compose');
  expect(YamlFile.parse(`name: x\nships: [${','.repeat(500)}]`).message).toMatch(/^Line 2: This is not valid YAML/);
  const [{ errors, doc }] = composed.contexts;
  expect({ errors, doc }).toEqual({ errors: [], doc: null });
});

test('a navy of 5,000 ships stores its one design once, and opens whole', () => {
  const file = readContent(navy('swarm'));
  const data = NAVY.encode(file.value);
  expect(data.match(/"g49"/g)).toHaveLength(1);
  expect(data.length).toBeLessThan(300_000);
  const { designs, fleets } = NAVY.decode(data);
  expect(fleets.flatMap(({ ships }) => ships).filter(({ design }) => design === designs[0])).toHaveLength(5000);
  expect(designs).toEqual(file.value.designs);
});

test('an upload that holds a design for every ship is compacted at the start, and one user has few files waiting', async () => {
  const table = await openTable({ limits: { files: { user: 1, server: 9 } } });
  const [gm] = table.players;
  const file = readContent(navy('swarm', { designs: 2, fleets: 2, ships: 20 }));
  const old = {
    serverId: table.sandbox.serverId,
    kind: 'navy',
    key: 'swarm',
    data: JSON.stringify({ format: 1, value: { ...file, kind: 'navy' } }),
  };
  await table.restart(() => table.db.upload.create({ data: old }));
  const { data } = await table.db.upload.findFirst();
  expect(data.length).toBeLessThan(old.data.length / 10);
  expect(NAVY.decode(data)).toEqual(file.value);
  expect(said(await gm.command('fleet show', { fleet: 'swarm 1' }))).toContain('20 ships');

  const caller = table.caller(gm);
  const read = () => readAside(caller, UPLOAD_READER, () => ['nonsense', [NAVY.module]]).catch(({ code }) => code);
  expect(await Promise.all([read(), read()])).toEqual(['bad-file', 'files-waiting']);
  expect(await read()).toBe('bad-file');
});
