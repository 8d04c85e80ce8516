import { expect, test } from 'vitest';
import { foughtRounds } from '../../../../src/games/quick/play/choices.ts';
import { everyDie, openTable, said } from '../../../support/hexfleet.ts';
import { waitForPost, waitForThread } from '../../../support/table.ts';

test("a round's post tells its losses and hits, and a rollback marks its dice and takes it from the rounds", async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  await players[0].command('quick challenge', { opponent: players[1].id, 'no-gm': true });
  const { id: threadId } = await waitForThread(sandbox);
  await players[1].press(await waitForPost(sandbox, sandbox.channelId, /challenges/), 'Accept: use defaults');
  const [blue, red] = players.map((who) => who.in(threadId));
  const call = await waitForPost(sandbox, threadId, /The battle begins/);
  while ((await foughtRounds(table.service, 1)).length === 0)
    await blue.press(await blue.press(call, 'Choose'), /^Default/);

  const [round] = await foughtRounds(table.service, 1);
  const report = await waitForPost(sandbox, threadId, /## Round 1/);
  const saves = [round.strike, ...round.exchange].flatMap(({ salvos }) => salvos.flatMap((salvo) => salvo.saves));
  const told = said(report).match(/(?<=\*\*)[AB]\d(?=\*\*.* hits?\b)/g);
  expect(told).toEqual([...new Set(saves.map(({ ship }) => ship))].sort());
  const [ours, theirs] = round.structure.map((ships) => ships.reduce((sum, left) => sum + left));
  expect(said(report).split('\n')[1]).toBe(`Structure left: 🔵 Blue **${ours}** · 🔺 Red **${theirs}**`);
  expect(said(report)).not.toContain('Initiative');
  expect(await everyDie(red, report)).toMatch(/^(?!.*rolled back).*Initiative/s);

  const [{ value: to }] = (await blue.complete('game rollback', {}, 'to')).filter(({ name }) => /Round 1/.test(name));
  await blue.press(await blue.command('game rollback', { to }), 'Confirm');
  await red.press(await waitForPost(sandbox, threadId, /asks to roll back/), 'Agree');
  expect(await everyDie(red, report)).toMatch(/This was rolled back.*Initiative/s);
  expect(await foughtRounds(table.service, 1)).toEqual([]);
});
