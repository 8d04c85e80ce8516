import { expect, test } from 'vitest';
import { liveryOf } from '../../../../src/ui/canvas/palette.ts';
import { plain, sideMark } from '../../../../src/ui/text/text.ts';

test.each([
  ['Long Accord', 'Long Accord'],
  ["Kestrel's heavy-laser", "Kestrel's heavy-laser"],
  ['**a** _b_ ~~c~~ ||d|| `e`', '\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\`'],
  ['# Big', '\\# Big'],
  ['-# small', '\\-\\# small'],
  ['> quote', '\\> quote'],
  ['1. list', '1\\. list'],
  ['[a](https://example.com)', '\\[a\\]\\(https\\:/\\/example\\.com\\)'],
  ['/commit and/or not', '\\/commit and/or not'],
  ['@everyone <@&1> <#2>', '@\u200beveryone \\<@\u200b&1\\> \\<\\#2\\>'],
  ['end\\', 'end\\\\'],
  [' two\r\n\u2028lines\u202e ', 'two lines'],
])('%j stays text', (typed, sent) => {
  expect(plain(typed)).toBe(sent);
});

test('each of eight seats, and the neutral side, has its own mark, colour and shape', () => {
  const sides = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  for (const look of [sideMark, (side) => liveryOf(side).colour, (side) => liveryOf(side).shape])
    expect(new Set(sides.map(look)).size).toBe(9);
});
