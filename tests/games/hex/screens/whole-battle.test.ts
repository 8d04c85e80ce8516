import sharp from 'sharp';
import { expect, test } from 'vitest';
import { secretHash } from '../../../../src/lib/dice/secret.ts';
import { everyDie, openTable, said } from '../../../support/hexfleet.ts';
import { replay } from '../../../support/replay.ts';
import { simpleOrders } from '../../../support/simple-orders.ts';
import { messages, waitForPost, waitForThread } from '../../../support/table.ts';

test('two people play a 6-v-6 to its end, with the bot restarted in the middle of a phase', async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  await players[0].command('fleet register', { ready: 'home squadron', name: 'First Fleet' });
  await players[1].command('fleet register', { ready: 'Dawn Flight' });
  expect(said(await players[0].command('battle new'))).toContain('First Fleet');
  const thread = await waitForThread(sandbox);
  const [blue, red] = players.map((who) => who.in(thread.id));
  const post = (wanted) => waitForPost(sandbox, thread.id, wanted);

  const fleets = await players[1].press(await waitForPost(sandbox, sandbox.channelId, /Game 1/), 'Join');
  await players[1].choose(fleets, 'Fleet', 'Dawn Flight');
  await blue.press(await post(/Every seat is taken/), 'Start');
  const begun = await post(/The battle begins/);
  await blue.press(await blue.choose(await blue.press(begun, 'Deploy'), 'Formation', 'wedge'), 'Deploy in wedge');
  await red.command('battle deploy', { formation: 'screen' });

  let restarted = false;
  for (let view = await table.viewOf(blue, 1); !view.result; view = await table.viewOf(blue, 1)) {
    for (const who of view.awaited.map((seat) => [blue, red][seat])) {
      const lines = simpleOrders(await table.viewOf(who, 1));
      if (lines.length > 0) expect(said(await who.command('orders', { lines: lines.join('; ') }))).not.toMatch(/^⚠️/m);
      if (who === red && view.step === 3 && !restarted) {
        // Blue has committed, and Red has only a draft.
        await table.restart();
        restarted = true;
      }
      expect(said(await who.command('commit', { rest: true }))).toMatch(
        new RegExp(`${lines.length} orders? committed`),
      );
    }
  }

  await table.delivered();
  const posts = messages(sandbox, thread.id);
  const phases = posts.filter(({ text }) => /^## Turn/.test(text));
  const { turn, step } = await table.viewOf(blue, 1);
  const played = Array.from(
    { length: (turn - 1) * 4 + (step === 'end' ? 4 : step) },
    (_, n) => `## Turn ${(n >> 2) + 1}, phase ${(n % 4) + 1}`,
  );
  expect(restarted).toBe(true);
  expect(phases.map(({ text }) => text.split('\n')[0])).toEqual(played);
  expect(phases.every(({ files }) => files[0].bytes.subarray(1, 4).toString() === 'PNG' && files[0].description)).toBe(
    true,
  );
  expect(phases.slice(0, 4).map(said).join()).toMatch(/\*\*[AB]\d\*\* \*.+\* loses \d+ hull to /);

  const closing = said(posts.at(-1));
  expect(closing).toMatch(/(Blue|Red) wins/);
  expect(begun.text).toContain(secretHash(/secret was `(\w+)`/.exec(closing)[1]));
  expect(closing.match(/^\S+ \*\*[AB]\d\*\* \*.+\* \w+ · hits \d+\/\d+/gm)).toHaveLength(12);
  expect(closing).toMatch(/Tally/);
  // Nothing keeps a plain battle's experience.
  expect(closing).not.toMatch(/XP|experience/);
  const { bytes } = posts.at(-1).files.find(({ name }) => name === 'replay.gif');
  expect((await sharp(bytes).metadata()).pages).toBeGreaterThan(4);
  const { replayed, stored } = await replay(table.db, 1);
  expect(replayed).toEqual(stored);
}, 150_000);

test("a 24-ship phase fits Discord's limits with every attack told", async () => {
  const table = await openTable();
  const fleets = ['Home Squadron', 'Dawn Flight', 'Home Squadron', 'Dawn Flight'];
  const { id, seats, post } = await table.battle({ scenario: 'four-way', fleets });
  for (const who of seats) {
    const { ships, seat } = await table.viewOf(who, id);
    await who.command('orders', {
      lines: ships
        .filter((ship) => ship.seat === seat)
        .map((ship) => `${ship.id} move F6`)
        .join(';'),
    });
    await who.command('commit');
  }
  const firing = [];
  for (const who of seats) {
    const lines = simpleOrders(await table.viewOf(who, id));
    firing.push(...lines.filter((line) => /fire|launch/.test(line)).map((line) => line.split(' ')[0]));
    await who.command('orders', { lines: lines.join(';') });
    await who.command('commit');
  }
  const report = await post(/## Turn 1, phase 2/);
  expect(firing.length).toBeGreaterThan(18);
  const dice = await everyDie(seats[0], report);
  for (const ship of firing) expect(dice).toContain(`**${ship}**`);
  expect(report.files.map(({ name }) => name)).toEqual(['map.png']);
});
