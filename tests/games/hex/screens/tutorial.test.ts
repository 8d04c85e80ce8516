import { expect, test } from 'vitest';
import { tutorialContent } from '../../../../src/games/hex/content/tutorial.ts';
import { deploy } from '../../../../src/games/hex/play/commits.ts';
import { openBattle } from '../../../../src/games/hex/play/lobby.ts';
import { secretHash } from '../../../../src/lib/dice/secret.ts';
import { DAY, openTimedTable } from '../../../support/clock.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { replay } from '../../../support/replay.ts';
import { messages } from '../../../support/table.ts';

async function begin(secret = 'tutorial') {
  const table = await openTable({ service: { newSecret: () => secretHash(secret) } });
  const [pupil] = table.players;
  return { table, pupil, panel: await pupil.press(await pupil.command('help'), 'Tutorial') };
}

/** Uses the first control that the lesson names, or a report's last button. */
function obey(pupil, panel) {
  const task = /👉 (.*)/.exec(said(panel))?.[1];
  if (!task) return pupil.press(panel, panel.buttons.at(-1).label);
  const [control, choice] = [...task.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name);
  return panel.selects.some(({ placeholder }) => placeholder === control)
    ? pupil.choose(panel, control, new RegExp(`^${choice}`))
    : pupil.press(panel, new RegExp(`^${control}( \\(.*)?$`));
}

/** Every panel from this one to the last. */
async function follow(pupil, first) {
  const seen = [said(first)];
  for (let panel = first; !panel.text.includes('tutorial is over'); seen.push(said(panel))) {
    expect(seen.length).toBeLessThan(60);
    panel = await obey(pupil, panel);
  }
  return seen;
}

test.each(['one', 'two', 'three'])('following the lessons tries every rule, and wins: dice %s', async (secret) => {
  const { table, pupil, panel } = await begin(secret);
  const seen = await follow(pupil, panel);
  const lesson = (number) => seen.find((text) => text.includes(`Lesson ${number} of 8`));
  for (let number = 1; number <= 8; number++) expect(lesson(number)).toContain('👉');
  const reports = seen.filter((text) => text.startsWith('✅'));
  const orders = reports.map((text) => /^\*\*A1\*\* (.*)/m.exec(text)?.[1]);
  expect(orders.slice(0, 8).join(' / ')).toMatch(
    /^Move to 0910, facing NE \/ Fire gun at B\d.* \/ Move to 1208, facing NE \/ Solution for torpedo \/ {2}\/ Fire .*torpedo.* \/ Launch bombers at B\d.* \/ Evade$/,
  );
  expect(reports[4]).toContain('Blue: 1 point for 1108');
  expect(reports.join('\n')).not.toContain('≤');
  const dice = seen.filter((text) => text.startsWith('🎲'));
  expect(dice[1]).toMatch(/A1\*\*.* → \*\*B1\*\*.*, range 4, −4 cover/);
  expect(dice[5]).toMatch(/A1\*\*.* → \*\*B1\*\*.*, range 1, \+4 stern/);
  expect(seen.join('\n')).not.toMatch(/cannot try/);
  expect(seen.at(-1)).toContain('Blue wins');
  const { replayed, stored } = await replay(table.db, 1);
  expect(replayed).toEqual(stored);
});

test('a player who strays is still given controls that work, and a restart loses nothing', async () => {
  const { table, pupil, panel } = await begin();
  expect(panel.buttons.map(({ label }) => label).join()).not.toContain('Commit the turn');
  const ahead = await pupil.press(await pupil.press(panel, 'More'), '3');
  expect(said(await obey(pupil, await obey(pupil, ahead)))).toContain('↱ R');
  for (const lines of ['A1 move L2 F4', 'A1 hold']) {
    await pupil.command('orders', { lines });
    await pupil.command('commit');
  }
  await table.restart();
  const resumed = await pupil.press(await pupil.command('help'), 'Tutorial');
  expect(said(resumed)).toMatch(/Lesson 3 of 8[\s\S]*A1 cannot try this as things stand/);
  expect(await table.db.game.count()).toBe(1);
  await follow(pupil, resumed);
});

test('a tutorial begun in the first edition keeps its own lessons', async () => {
  const table = await openTable();
  const [pupil] = table.players;
  const { scenario, fleets } = tutorialContent();
  const { edition, numbers, terrain, objectives, winAt, ...rest } = scenario;
  const content = { fleets, scenario: { ...rest, objective: { at: { col: 10, row: 9 }, radius: 3 } } };
  const computer = { strength: 'cadet', fleet: fleets[1].name };
  await openBattle(table.caller(pupil), { content, fleet: fleets[0].name, computer, thread: false });
  await deploy(table.caller(pupil), { id: 1 }, 'line');
  const seen = (await follow(pupil, await pupil.press(await pupil.command('help'), 'Tutorial'))).join('\n');
  expect(seen).toMatch(/Lesson 3 of 8: Firing solutions[\s\S]*Lesson 8 of 8: Winning[\s\S]*Blue wins/);
  expect(seen).not.toMatch(/cannot try|stern|Score/);
});

test("it makes no posts, so that one opened in a battle's thread is not buried", async () => {
  const table = await openTable();
  const { blue, threadId } = await table.battle();
  await table.delivered();
  const posts = () =>
    [threadId, table.sandbox.channelId].map(
      (id) => messages(table.sandbox, id).filter(({ id }) => !own.has(id)).length,
    );
  const own = new Set();
  const before = posts();
  const lesson = await blue.press(await blue.command('help'), 'Tutorial');
  own.add(lesson.id);
  expect(said(await blue.press(await blue.press(lesson, 'Suggest'), 'Commit'))).toMatch(/^✅.*phase 1.*\nScore/);
  await table.delivered();
  expect(posts()).toEqual(before);
  expect(said(await blue.command('orders'))).toMatch(/^### Your orders/);
});

test('a pupil who stops to read is not called back', async () => {
  const table = await openTimedTable();
  const [pupil] = table.players;
  const lesson = await pupil.press(await pupil.command('help'), 'Tutorial');
  await table.pass(DAY);
  await pupil.press(await pupil.press(lesson, 'Suggest'), 'Commit');
  await table.pass(DAY);
  expect([...table.sandbox.world.messages.values()].filter(({ onlyFor }) => !onlyFor)).toEqual([]);
});

test('its content and lessons stay out of other battles', async () => {
  const { table, pupil } = await begin();
  expect(JSON.stringify(await pupil.complete('battle new', {}, 'scenario'))).toMatch(/^(?!.*tutorial).*duel/i);
  expect(said(await pupil.command('fleet list'))).not.toMatch(/School Squadron|Beacon Thieves/);
  const opened = await table.players[1].command('battle new', { name: 'Tutorial', computer: 'cadet' });
  await table.players[1].press(await table.players[1].press(opened, 'Deploy'), /^Deploy in/);
  expect(said(await table.players[1].command('orders'))).toMatch(/^### Your orders/);
});
