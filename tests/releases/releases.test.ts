// What each release stored, this one must open and play on.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { look } from '../../src/engine/log/look.ts';
import { verify } from '../../src/engine/records/verify.ts';
import { migrate } from '../../src/engine/store/migrate.ts';
import { CAMPAIGN } from '../../src/games/campaign/play/kind.ts';
import { QUICK } from '../../src/games/quick/play/kind.ts';
import { framesOf, kindOfRecord } from '../../src/hosts/cli/files/frames.ts';
import { readRecord } from '../../src/hosts/cli/files/read-record.ts';
import { packagePath } from '../../src/lib/package-path.ts';
import { blankMessage } from '../../src/sandbox/messages.ts';
import { DAY, openTimedTable } from '../support/clock.ts';
import { scratchFolder } from '../support/database.ts';
import { said } from '../support/hexfleet.ts';
import { messages } from '../support/table.ts';

const releases = readdirSync(packagePath('tests', 'fixtures')).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

test('this release has its fixtures', () => {
  expect(releases).toContain(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version);
});

describe.each(releases)('release %s', (release) => {
  const stored = (name) => packagePath('tests', 'fixtures', release, name);

  test.each(['battle', 'quick', 'campaign'])('its %s record verifies and replays', async (kind) => {
    const record = await readRecord(stored(`${kind}-record.json`));
    expect(verify(kindOfRecord(record).rules, record).difference).toBeFalsy();
    expect(framesOf(record).frames.length).toBeGreaterThan(1);
  });

  test('its database opens years later, and every game plays on', async () => {
    const contents = JSON.parse(readFileSync(stored('contents.json')));
    const { madeAt, battle, quick, campaign, lobby, undelivered, posted = [] } = contents;
    const file = join(scratchFolder(), 'hexfleet.db');
    copyFileSync(stored('hexfleet.db'), file);
    await migrate(`file:${file}`, { backups: scratchFolder() });
    const start = new Date(Date.parse(madeAt) + 1000 * DAY).toISOString();
    const table = await openTimedTable({ start, faults: true, databaseUrl: `file:${file}` });
    // The bot edits a lobby's invitation, so the channel's messages are put back.
    const { world, channelId } = table.sandbox;
    for (const id of posted) world.put('messages', blankMessage(world, channelId, { id }));
    const [blue, red, third] = table.players;
    const at = ({ id }) => ({ game: String(id) });
    const row = ({ id }) => table.db.game.findUnique({ where: { id } });
    const advances = async (game, play) => {
      const { step } = await row(game);
      await play();
      expect((await row(game)).step).toBeGreaterThan(step);
    };

    // The games' threads are not in this sandbox, so their posts go to the channel above.
    await table.pass(0);
    expect(messages(table.sandbox).filter((post) => said(post).includes(undelivered))).toHaveLength(1);
    expect(said(await blue.command('content list'))).toMatch(/belters/i);
    expect(said(await blue.command('quick fleet'))).not.toContain('⚠️');

    await advances(battle, () => blue.command('commit', at(battle)));
    const last = await table.db.entry.findFirst({ where: { gameId: battle.id }, orderBy: { number: 'desc' } });
    expect(JSON.parse(last.input).value.orders).toHaveLength(battle.drafted.length);

    await advances(campaign, () => blue.command('commit', at(campaign)));
    const { view } = await look(table.caller(blue), CAMPAIGN, campaign.id);
    expect(view.forces.find(({ id }) => id === 'AF1').at).toBe(campaign.movingTo);

    await advances(quick, async () => {
      const [seat] = QUICK.rules.awaited((await look(table.caller(blue), QUICK, quick.id)).view);
      const who = [blue, red][seat];
      const panel = await who.press(await who.command('todo'), /Quick battle/);
      const [{ options, min_values: least = 1 }] = panel.selects;
      await who.choose(
        panel,
        0,
        options.slice(0, least).map(({ value }) => value),
      );
    });

    await blue.command('battle join', { ...at(lobby), fleet: 'Old Guard' });
    await third.command('battle start', at(lobby));
    expect((await row(lobby)).status).toBe('playing');
    await table.delivered();
    expect([...table.logged, ...table.sandbox.refusals.filter(({ message }) => message !== 'Unknown Channel')]).toEqual(
      [],
    );
  });
});
