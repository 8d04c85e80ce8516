import { createCanvas } from 'canvas';
import { expect, test } from 'vitest';
import { drawSheet } from '../../src/games/hex/pictures/sheet/sheet.ts';
import { newPen, shortened, textWidth } from '../../src/ui/canvas/pen.ts';
import { canWrite, nameOr, withoutBoxes } from '../../src/ui/canvas/typeface.ts';
import { openTable } from '../support/hexfleet.ts';

test("the typeface's own letters are always written", () => {
  for (const name of ['Fair Copy', 'Ærø − 2…', 'Аврора', 'Αβέρωφ']) expect(nameOr(name, 'A1')).toBe(name);
});

test('no box is drawn for what is no character', () => {
  expect(withoutBoxes('Fair\u0378 Copy')).toBe('Fair Copy');
  expect(nameOr('\u0378', 'A1')).toBe('A1');
});

test("a ship's sheet shows its name if this machine has the letters, and otherwise its id", async () => {
  const table = await openTable();
  const [me] = table.players;
  await me.submit(await me.command('fleet register'), { name: 'Mine', ships: 'Concord "长征"' });
  const { id, blue } = await table.battle({ fleets: ['Mine', 'Dawn Flight'] });
  const view = await table.viewOf(blue, id);
  const named = async (name) =>
    (await drawSheet({ ...view, ships: view.ships.map((ship) => ({ ...ship, name })) }, 'A1')).png;
  expect((await blue.command('ship', { ship: 'A1' })).files[0].bytes.equals(await named('长征'))).toBe(true);
  const withId = await named('A1');
  // Boxes would make two names of one length look alike, and unlike the id.
  for (const [name, other] of [
    ['长征', '大和'],
    ['やまと', 'むさし'],
    ['충무', '세종'],
    ['कमल', 'नगर'],
  ]) {
    const drawn = await named(name);
    if (canWrite(name)) expect(drawn.equals(await named(other)), name).toBe(false);
    else expect(drawn.equals(withId), name).toBe(true);
  }
});

test('a name that is cut short fits its room, and no letter loses its accent', () => {
  const pen = newPen(createCanvas(1, 1));
  expect(shortened(pen, 'Fair Copy', 40, 400)).toBe('Fair Copy');
  for (let room = 80; room < 200; room += 7) {
    const shown = shortened(pen, 'e\u0301'.repeat(20), 40, room);
    expect(shown).toMatch(/^(e\u0301)+…$/);
    expect(textWidth(pen, shown, 40)).toBeLessThanOrEqual(room);
  }
});
