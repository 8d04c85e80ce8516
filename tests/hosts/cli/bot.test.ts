import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readBattleFile } from '../../../src/games/hex/content/battle-file.ts';
import { writeFleetFile } from '../../../src/games/hex/content/fleet-file.ts';
import { muster, rosterOf } from '../../../src/games/hex/content/roster.ts';
import { stockContent } from '../../../src/games/hex/content/stock.ts';
import { writeBattle } from '../../../src/games/hex/content/write-battle.ts';
import { newBattle } from '../../../src/games/hex/rules/setup.ts';
import { fleetCost } from '../../../src/games/hex/rules/ships/fleet-limits.ts';
import { Program } from '../../../src/hosts/cli/simulate/program.ts';
import { runHexfleet } from '../../support/cli.ts';
import { scratchFolder } from '../../support/database.ts';

const FLEET = 'examples/fleet.yaml';
const against = (bot, ...args) => runHexfleet(['simulate', '--bot', bot, '--json', ...args]);

/** A program that answers with `answer`, an expression of what it has `read`, and keeps what it was sent. */
function scripted(answer) {
  const folder = scratchFolder();
  const [script, log] = [join(folder, 'bot.cjs'), join(folder, 'log')];
  writeFileSync(
    script,
    `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      require('fs').appendFileSync(${JSON.stringify(log)}, line + '\\n');
      const read = JSON.parse(line);
      console.log(${answer});
    });`,
  );
  return {
    command: `node "${script}"`,
    sent: () =>
      readFileSync(log, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

test("the example plays each navy's ready fleet against itself, and no line of its is refused", () => {
  const { stdout, stderr, status } = against('node examples/captain.mjs', '--battles', '1', '--scenario', 'duel');
  const pairs = JSON.parse(stdout).pairs.map(({ a, b, winsA, winsB, draws }) => [a, b, winsA + winsB + draws]);
  expect(pairs).toEqual(['korrath', 'lattice', 'league', 'veyari'].map((navy) => [navy, navy, 1]));
  expect([status, stderr]).toEqual([0, '']);
});

test("a navy brings a fleet that fits each seat's own points", () => {
  const bot = scripted('"[]"');
  against(bot.command, '--battles', '1', '--scenario', 'last-stand');
  const fleets = bot
    .sent()
    .map(({ battle }) => battle.sides.map(({ ships }) => ships.filter(({ id }) => id < 'X').length));
  const sizes = stockContent(2).navies.map(({ fleets }) =>
    [250, 500].map((points) =>
      Math.max(...fleets.map((fleet) => (fleetCost(fleet) <= points ? fleet.ships.length : 0))),
    ),
  );
  expect(new Set(fleets.map(String))).toEqual(new Set(sizes.map(String)));
});

test('a program is asked for each step, from each seat in turn, and one that only holds loses as A', () => {
  const bot = scripted('"[]"');
  const carriers = join(scratchFolder(), 'fleet.yaml');
  const [ready] = stockContent(2).navies.find(({ id }) => id === 'veyari').fleets;
  writeFileSync(carriers, writeFleetFile(rosterOf(ready), 'yaml'));
  const { stdout, stderr } = against(bot.command, carriers, '--battles', '2');
  expect([JSON.parse(stdout).pairs, stderr]).toMatchObject([[{ winsA: 0, winsB: 2 }], '']);
  const sent = bot.sent();
  expect(
    sent
      .slice(0, 6)
      .map(({ turn, step }) => `${turn}/${step}`)
      .join(),
  ).toBe('1/1,1/2,1/3,1/4,1/end,2/1');
  expect([...new Set(sent.map(({ side }) => side))]).toEqual(['Blue', 'Red']);
  const [{ battle, ships, score }] = sent;
  expect(score).toEqual({ Blue: 0, Red: 0 });
  expect(sent[5].battle).toEqual(battle);
  expect(battle).toMatchObject({ edition: 2, numbers: stockContent(2).numbers });
  expect(ships.B1).toMatchObject({ at: battle.sides[1].ships[0].at, officerActed: false, hull: expect.any(Number) });
  const wings = Object.values(ships).flatMap((ship) => Object.values(ship.wings));
  expect(new Set(wings.map(({ wait }) => wait))).toEqual(new Set([0]));
});

test('a refused line is reported and its ship holds, while the rest obey; an answer that is no list loses one step', () => {
  const bot = scripted(`read.turn > 1 || read.step > 2 || read.step === 'end' ? '[]'
    : read.step === 1 ? JSON.stringify(['A1 move F1', 'A2 move F999', 'A3 move F1', 'A3 hold']) : 'A1 hold'`);
  const { stderr, status } = against(bot.command, FLEET, '--battles', '1', '--edition', '1');
  expect(stderr).toMatch(
    /battle 1, turn 1, phase 1: "A2 move F999" is refused.*\n.*"A3 hold".*\n.*not a JSON list.*\n$/,
  );
  const [before, after] = bot.sent();
  expect(['A1', 'A2', 'A3'].map((id) => before.ships[id].at !== after.ships[id].at)).toEqual([true, false, false]);
  expect(status).toBe(0);
});

test('a program that exits ends the run', () => {
  const { stdout, status } = against('exit 3', FLEET);
  expect([JSON.parse(stdout).error, status]).toEqual([
    expect.stringMatching(/exited with status 3 .*turn 1, phase 1/),
    2,
  ]);
});

test('a silent program is given up on', async () => {
  const program = new Program('node -e "process.stdin.resume()"', 50);
  await expect(program.ask('{}', 'turn 1')).rejects.toThrow(/was silent for 0.05 seconds \(turn 1\)/);
  await program.close();
});

test.each([1, 2])("an opening of edition %i reads back as a battle file, with every ship's own figures", (edition) => {
  const content = stockContent(edition);
  const { navies, scenarios, numbers } = content;
  for (const {
    id,
    fleets: [ready],
  } of navies) {
    const ships = ready.ships.map((ship) => ({ ...ship, design: ship.design.id, refits: [] }));
    const plain = muster({ name: 'Plain', navy: id, ships }, content).fleet;
    const [flagship] = plain.ships;
    const altered = { ...flagship, refits: ['any'], design: { ...flagship.design, hull: 999 } };
    const namesake = { ...flagship, design: { ...flagship.design, hull: 998 } };
    const fleets = [plain, { ...ready, ships: [...ready.ships, altered, namesake] }];
    const scenario = scenarios.find((each) => each.id === 'standard');
    const battle = newBattle({ scenario, numbers, mode: 'sealed', fog: false, fleets });
    const file = readBattleFile(JSON.stringify({ ...writeBattle(battle), dice: 1, steps: [{}] }));
    const facts = ({ scenario: { terrain, objective, objectives, winAt, turns, board }, ships }) => [
      { terrain, objective, objectives, winAt, turns, board },
      ships.map((ship) => ({ ...ship, refits: [], design: { ...ship.design, id: '' } })),
    ];
    expect(facts(file.battle ?? expect.fail(file.message))).toEqual(facts(battle));
  }
});
