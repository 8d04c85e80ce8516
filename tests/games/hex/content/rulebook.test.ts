import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { numbersOf } from '../../../../src/games/hex/rules/numbers.ts';
import { openTable, said } from '../../../support/hexfleet.ts';

const [first, second] = [1, 2].map((edition) => numbersOf(stockContent(edition)));

test("the rulebook gives the second edition's numbers", () => {
  const phrases = [
    `cost ${second.asteroidMove} move points a hex`,
    `no lock beyond ${second.nebulaSensors} hexes`,
    `**Cover:** −${second.coverPenalty},`,
    `each full ${second.speedHexes} hexes`,
    `to at most −${second.speedPenalty}.`,
    `**Stern:** +${second.sternBonus} `,
    `for each, and on 1 to ${second.criticalOn} knock out`,
    `cost ${second.breakPercent}% or less`,
    `kill one on 1 to ${second.resistOn}.`,
    `roll a d10, and on 1 to ${second.knockOutOn} knock out`,
    `gives back ${second.repairHull} hull`,
    `gets back ${second.dockRepairHull} hull`,
    `are at −${second.evadePenalty} for`,
    `are at +${second.markBonus} for`,
    `always costs ${second.overloadHull} hull`,
    `within ${second.flankRange} hexes, get ${second.flankMove} more move points and ${second.flankTurn} more turn`,
    `may have ${second.freeShips} ships`,
  ];
  const rulebook = readFileSync('docs/rulebook.md', 'utf8');
  expect(phrases.filter((phrase) => !rulebook.includes(phrase))).toEqual([]);
});

test('the page on battle files lists, for both editions, every number in which they differ', () => {
  const rows = [
    ...readFileSync('docs/battle-files.md', 'utf8').matchAll(/^\| `(\w+)` +\| (\d+) +\| (\d+) +\| [A-Z]/gm),
  ];
  const column = (index) => Object.fromEntries(rows.map((row) => [row[1], Number(row[index])]));
  expect({ ...second, ...column(2) }).toEqual(first);
  expect({ ...first, ...column(3) }).toEqual(second);
});

test("every topic of /rules is in its own page's menus", async () => {
  const [reader] = (await openTable()).players;
  const last = [...readFileSync('docs/campaign-rules.md', 'utf8').matchAll(/^## (.*)/gm)].at(-1)[1];
  for (const topic of ['Terrain and locks', last]) {
    const page = await reader.command('rules', { topic });
    const menu = page.selects.findIndex(({ options }) => options.some(({ label }) => label === topic));
    expect(said(await reader.choose(page, menu, topic))).toContain(`### ${topic}`);
  }
});
