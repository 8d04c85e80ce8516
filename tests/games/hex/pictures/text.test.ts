import { expect, test } from 'vitest';
import { plain, sideMark } from '../../../../src/ui/text/text.ts';

test.each([
  ['Long Accord', 'Long Accord'],
  ["Kestrel's heavy-laser", "Kestrel's heavy-laser"],
  ['**a** _b_ ~~c~~ ||d|| `e`', '\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\`'],
  ['# Big', '\\# Big'],
  ['-# small', '\\-\\# small'],
  ['> quote', '\\> quote'],
  ['1. list', '1\\. list'],
  ['[a](https://example.com)', '\\[a\\]\\(https\\://example\\.com\\)'],
  ['@everyone <@&1> <#2>', '@\u200beveryone \\<@\u200b&1\\> \\<\\#2\\>'],
  ['end\\', 'end\\\\'],
  [' two\r\n\u2028lines\u202e ', 'two lines'],
])('%j stays text', (typed, sent) => {
  expect(plain(typed)).toBe(sent);
});

test('each of five seats has its own mark', () => {
  expect(new Set([0, 1, 2, 3, 4].map(sideMark)).size).toBe(5);
});
