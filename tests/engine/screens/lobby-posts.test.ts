import { expect, test } from 'vitest';
import { DAY, openTimedTable } from '../../support/clock.ts';
import { messages, threads } from '../../support/table.ts';

async function lobby(command, options = {}) {
  const table = await openTimedTable();
  const [host, guest] = table.players;
  await host.command(command, typeof options === 'function' ? options(guest) : options);
  const posts = async () => {
    await table.delivered();
    return [table.sandbox.channelId, ...threads(table.sandbox).map(({ id }) => id)].flatMap((id) =>
      messages(table.sandbox, id),
    );
  };
  /** The lobby's buttons on all of the game's posts, oldest first. */
  const offers = async () =>
    (await posts())
      .flatMap(({ buttons }) => buttons.map(({ label }) => label))
      .filter((label) => /Join|Start|Accept/.test(label));
  await table.delivered();
  return { table, host, guest, posts, offers };
}

test.each(['battle', 'campaign'])(
  "a %s's Join goes when it is full, comes back with a free seat, and goes when it starts",
  async (kind) => {
    const { table, host, guest, posts, offers } = await lobby(`${kind} new`, kind === 'campaign' ? { players: 2 } : {});
    const game = { game: '1' };
    const join = () => guest.command(`${kind} join`, { ...game, fleet: 'Dawn Flight' });
    expect(await offers()).toEqual(['Join', 'Join']);
    await join();
    expect(await offers()).toEqual(['Start']);
    await guest.command(`${kind} concede`, game);
    expect(await offers()).toEqual(['Join']);
    await join();
    await table.restart();
    await host.command(`${kind} start`, game);
    expect(await offers()).toEqual([]);
    const all = await posts();
    expect(all.map(({ text }) => Number(/post (\d+)$/m.exec(text)[1]))).toEqual(all.map((_, nth) => nth + 1));
    expect(all.map(({ text }) => text).join()).not.toMatch(/still open|Any player can start/);
  },
);

test('Join goes when the last player leaves, and when the lobby expires', async () => {
  const { table, host, offers } = await lobby('battle new');
  await host.command('battle concede', { game: '1' });
  expect(await offers()).toEqual([]);
  await host.command('battle new');
  expect(await offers()).toEqual(['Join', 'Join']);
  await table.pass(60 * DAY);
  expect(await offers()).toEqual([]);
});

test.each(['Accept: play by hand', 'Decline'])("a challenge's buttons go at %s", async (answer) => {
  const { guest, posts, offers } = await lobby('quick challenge', ({ id }) => ({ opponent: id }));
  expect(await offers()).toHaveLength(2);
  await guest.press((await posts())[0], answer);
  expect(await offers()).toEqual([]);
});

test('a game starts all the same if its opening post has been deleted', async () => {
  const { table, host, guest, posts, offers } = await lobby('battle new');
  table.sandbox.world.remove('messages', (await posts())[0].id);
  await guest.command('battle join', { game: '1', fleet: 'Dawn Flight' });
  await host.command('battle start', { game: '1' });
  expect(await offers()).toEqual([]);
  expect((await posts()).at(-1).text).toContain('The battle begins');
  table.sandbox.refusals.length = 0;
});
