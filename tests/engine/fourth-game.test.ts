import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { look } from '../../src/engine/log/look.ts';
import { parseRecord } from '../../src/engine/records/format.ts';
import { verify } from '../../src/engine/records/verify.ts';
import { GAMES } from '../../src/hosts/cli/games.ts';
import { HOUR, openTimedTable } from '../support/clock.ts';
import { said } from '../support/hexfleet.ts';
import { raceCommand, raceGame } from '../support/race.ts';
import { waitForPost } from '../support/table.ts';
import { exported } from './records/games.ts';

test('a game that the engine has never heard of gets a lobby, deadlines, cover, rollback, export and verify', async () => {
  const table = await openTimedTable({
    service: { games: [...GAMES, raceGame] },
    commands: [...COMMANDS, raceCommand],
  });
  const [blue, red, third, , gm] = table.players;
  const post = (wanted) => waitForPost(table.sandbox, blue.channelId, (message) => wanted.test(said(message)));
  const race = async () => (await look(table.caller(blue), raceGame, 1)).view;

  await blue.command('race', { ship: 'Comet', deadline: '1h' });
  const [, hash] = /`(\w{64})`/.exec((await post(/SHA-256/)).text);
  expect(said(await third.command('game list'))).toContain('Open to a rival.');
  expect(said(await blue.forge('race-start:1:'))).toContain('Game 1 needs a rival.');
  const invitation = await post(/brings Comet/);
  await red.press(invitation, 'Join');
  expect(said(await third.press(invitation, 'Join'))).toContain('is taken. Open another with /race.');
  await red.press(await post(/brings Rival/), 'Start');

  const first = await post(/## Leg 1/);
  expect(first.text).toContain(`Due <t:${(table.now() + HOUR) / 1000}:f>`);
  expect(said(await third.press(first, 'burn'))).toContain('no seat in game 1. Open a game with /race');
  await blue.press(first, 'burn');
  await table.pass(HOUR);
  await post(/Red.* missed the deadline. The ship cruised./);
  const second = await race();
  expect(second).toMatchObject({ leg: 2, ships: [{ name: 'Comet' }, { name: 'Rival', toGo: 9 }] });
  expect(said(await red.press(first, 'burn'))).toContain('from an earlier step');

  await gm.press(await gm.command('gm rollback', { to: 'Leg 1' }), 'Confirm');
  await post(/rolled the game back to Leg 1, with the same dice/);
  expect(await race()).toMatchObject({ leg: 1, ships: [{ toGo: 12 }, { toGo: 12 }] });
  const fly = async () => {
    await blue.press(await blue.forge('panel:1:'), 'burn');
    await red.press(await red.forge('panel:1:'), 'cruise');
  };
  await fly();
  expect(await race()).toEqual(second);
  while (!raceGame.rules.isOver(await race())) await fly();
  await post(/The race is run/);
  expect(said(await third.command('game log', { game: '1' }))).toContain('to go');

  const text = await exported(third, { game: '1' }, 'game export');
  const verdict = verify(raceGame.rules, parseRecord(text), hash);
  expect(verdict).toMatchObject({ difference: null, notReplayed: [], end: await race() });
  expect(verdict.acts.map(({ act }) => act.deed.type)).toEqual(['rollback']);
  const forged = parseRecord(text.replace(/"distance": ?3/, '"distance":7'));
  expect(verify(raceGame.rules, forged, hash).difference).not.toBeNull();
});
