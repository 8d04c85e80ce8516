import { expect, test } from 'vitest';
import { editText } from '../../src/lib/rulings/edit-text.ts';
import { diceOf } from '../../src/ui/gm/typed.ts';
import { lineHtml } from '../../src/ui/replay/html.ts';
import { actText } from '../../src/ui/text/acts.ts';
import { proseLines } from '../../src/ui/text/prose.ts';

const COMET = '<:red_comet:123456789012345678>';

test.each([
  ['One\r\n\r\n\r\nTwo\nThree ', 'One\n\nTwo\nThree'],
  [`*a* **b c** ***d*** __e__ ~~f~~ ||g|| ${COMET}`, `*a* **b c** ***d*** __e__ ~~f~~ ||g|| ${COMET}`],
  ['**a *b*** and _c_', '**a *b*** and *c*'],
  ['2 * 3 * 4, a_b_c, \\*not\\*', '2 \\* 3 \\* 4, a\\_b\\_c, \\*not\\*'],
  ['||open\nstill||', '\\|\\|open\nstill\\|\\|'],
  ['**@everyone** <@1>', '**@\u200beveryone** \\<@\u200b1\\>'],
  ['# [a](b)', '\\# \\[a\\]\\(b\\)'],
])('the story %j is posted as %j', (typed, posted) => {
  expect(proseLines(typed).join('\n')).toBe(posted);
});

test("a page has a story's emphasis, and its emoji by name", () => {
  expect(lineHtml(proseLines(`***a*** **b *c*** __d__ <i> ${COMET}`)[0])).toBe(
    '<p><b><i>a</i></b> <b>b <i>c</i></b> <u>d</u> &#60;i&#62; :red_comet:</p>',
  );
});

test.each([
  ['1d20+5', 'rolled 1d20+5: 2 + 5 = 7'],
  [' 2 D6 − 5', 'rolled 2d6-5: 2 + 2 - 5 = -1'],
  ['d%+3-1', 'rolled 1d100+2: 2 + 2 = 4'],
  ['d8+0', 'rolled 1d8: 2'],
])('%s is told as %s', (typed, told) => {
  const { count, ...roll } = diceOf(typed);
  expect(actText({ deed: { ...roll, dice: Array(count).fill(2) }, reason: '', by: 'gm' }, true)).toBe(`The GM ${told}`);
});

test.each(['2d6+1d4', 'd20+', 'd20 5', '0d6', 'd6+10001'])('%s is not rolled', (typed) => {
  expect(() => diceOf(typed)).toThrow('1d20+5');
});

test.each([
  ['hull', '-1', 'lower the hull of A1 by 1'],
  ['hull', '– 1', 'lower the hull of A1 by 1'],
  ['gun.ammo', '+2', 'raise the gun.ammo of A1 by 2'],
  ['hull', '=4', 'set the hull of A1 to 4'],
  ['name', '-1', 'set the name of A1 to -1'],
  ['Facing', '-2', 'turn A1 120° anticlockwise'],
  ['officer', '-', 'clear the officer of A1'],
  ['knocked-out', '-gun', 'change the knocked-out of A1 (- takes away, + adds) by -gun'],
])('an edit of %s with %s asks to %s', (stat, value, asked) => {
  expect(editText({ ship: 'A1', stat, value })).toBe(asked);
});
