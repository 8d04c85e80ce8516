import { expect, test } from 'vitest';
import { fixedDice, listedDice, OutOfDice } from '../../src/lib/dice/scripted.ts';
import { newSecret, secretDice, secretHash } from '../../src/lib/dice/secret.ts';
import { seededDice } from '../../src/lib/dice/seeded.ts';

const rolls = (roll, count = 10) => Array.from({ length: count }, () => roll(10));
const label = [1, 2, 'attack', 'A1', 'gun'];

test('a secret is 256 fresh bits, and its hash is the SHA-256 of its text', () => {
  expect(newSecret()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSecret()).not.toBe(newSecret());
  expect(secretHash('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

test("one label's dice do not shift another's, and differ by label and by secret", () => {
  const dice = secretDice('one');
  const other = rolls(dice.stream([1, 2, 'attack', 'A2', 'gun']));
  expect(rolls(dice.stream(label))).toEqual(rolls(secretDice('one').stream(label)));
  expect(rolls(dice.stream(label))).not.toEqual(other);
  expect(rolls(dice.stream(label))).not.toEqual(rolls(secretDice('two').stream(label)));
});

test('the first die of a stream is fair', () => {
  const dice = secretDice('fair');
  const first = Array.from({ length: 5000 }, (_, turn) => dice.stream([turn])(10));
  const counts = Array.from({ length: 10 }, (_, face) => first.filter((die) => die === face + 1).length);
  // 27.9 is the 0.1% point of chi-squared with nine degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(27.9);
});

test('seeded dice are one stream, whatever the label', () => {
  const dice = seededDice('s');
  expect([...rolls(dice.stream(['a'])), ...rolls(dice.stream(['b']))]).toEqual(rolls(seededDice('s').stream([]), 20));
});

test('fixed and listed dice show the top face of a smaller die, and a list runs out', () => {
  expect([10, 3].map((faces) => fixedDice(5).stream([])(faces))).toEqual([5, 3]);
  const dice = listedDice([7, 9]);
  expect([dice.stream(['a'])(10), dice.stream(['b'])(4)]).toEqual([7, 4]);
  expect(() => dice.stream(['a'])(10)).toThrow(OutOfDice);
});
