import { expect, test } from 'vitest';
import { z } from 'zod';
import { formatsOf } from '../../src/engine/log/formats.ts';
import { Format, NewerFormat } from '../../src/lib/format.ts';

const ship = z.object({ name: z.string(), hull: z.int() });
const upgrades = [(name) => ({ name }), (old) => ({ ...old, hull: 1 })];
const SHIP = new Format('ship', ship, upgrades);
const stored = (format, value) => JSON.stringify({ format, value });

test('a value goes through the upgrades since its format, in order', () => {
  expect(SHIP.decode(stored(1, 'Wren'))).toEqual({ name: 'Wren', hull: 1 });
  expect(SHIP.decode(stored(2, { name: 'Wren' }))).toEqual({ name: 'Wren', hull: 1 });
  expect(SHIP.encode({ name: 'Wren', hull: 7 })).toBe(stored(3, { name: 'Wren', hull: 7 }));
  expect(SHIP.decode(stored(3, { name: 'Wren', hull: 7 })).hull).toBe(7);
});

test('a newer format is refused by name, even where the schema would take it', () => {
  const read = () => SHIP.decode(stored(4, { name: 'Wren', hull: 7 }));
  expect(read).toThrow(NewerFormat);
  expect(read).toThrow(/newer hexfleet stored this ship, in format 4.*up to format 3/);
});

test.each([null, '{}', stored(0, 'Wren'), stored('1', 'Wren')])('%s has no format', (text) => {
  expect(() => SHIP.decode(text)).toThrow(/no format number/);
});

test("a rule set's states, inputs and events are numbered apart, and each event is upgraded", () => {
  const formats = formatsOf({ schemas: { state: ship, input: ship, event: ship }, upgrades: { event: upgrades } });
  expect([formats.state.number, formats.input.number, formats.events.number]).toEqual([1, 1, 3]);
  expect(formats.events.decode(stored(1, ['Wren', 'Lark']))).toEqual([
    { name: 'Wren', hull: 1 },
    { name: 'Lark', hull: 1 },
  ]);
});
