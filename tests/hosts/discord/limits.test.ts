import { expect, onTestFinished, test } from 'vitest';
import { drawings } from '../../../src/ui/canvas/queue.ts';
import { MINUTE, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';

/** Keeps the drawing queue busy until the function that it gives is called. */
function holdDrawings() {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  for (const _ of ['first', 'second']) void drawings.run(() => held);
  onTestFinished(() => release());
  return release;
}

test('a user or server that is too fast is told when to try again, and holds up nobody else', async () => {
  const table = await openTimedTable({ limits: { actions: { user: 2, server: 3 } } });
  const [one, two] = table.players;
  const register = async (who, name) => said(await who.command('fleet register', { ready: 'Home Squadron', name }));
  const panel = await one.command('fleet register', { ready: 'Home Squadron' });
  await one.press(panel, 'Edit');
  await table.pass(15_000);
  for (const name of ['A', 'B']) {
    expect(await register(one, name)).toContain(
      'You have reached the limit of 2 actions a minute, so nothing was done. Try again in 45 seconds.',
    );
  }
  expect(await register(two, 'A')).toContain('Registered');
  expect(await register(two, 'B')).toContain('This server has reached the limit of 3');
  expect(await register(table.elsewhere(two), 'B')).toContain('Registered');
  expect(await table.db.fleet.count()).toBe(3);
  await table.pass(MINUTE - 15_000);
  expect(await register(one, 'A')).toContain('Registered');
});

test('keystrokes are counted apart from commands', async () => {
  const one = { user: 1, server: 9 };
  const {
    players: [me],
  } = await openTimedTable({ limits: { actions: one, suggestions: one } });
  expect(await me.complete('fleet register', {}, 'ready', 'Home')).not.toEqual([]);
  expect(await me.complete('fleet register', {}, 'ready', 'Home')).toEqual([]);
  expect(said(await me.command('fleet register', { ready: 'Home Squadron' }))).toContain('Registered');
});

test('open games are limited for each user and server, and one that ends makes room', async () => {
  const table = await openTimedTable({ limits: { games: { user: 1, server: 2 } } });
  const [one, two, three] = table.players;
  const open = async (who) => said(await who.command('battle new'));
  expect(await open(one)).toContain('Game 1 is open');
  expect(await open(one)).toContain('You have reached the limit of 1 open game in');
  expect(await open(two)).toContain('Game 2 is open');
  expect(said(await one.command('battle join', { game: '2' }))).toContain('You have reached the limit');
  expect(await open(three)).toContain('This server has reached the limit of 2 open games');
  expect(await open(table.elsewhere(one))).toContain('Game 3 is open');
  await three.command('battle join', { game: '2' });
  expect(await table.db.seat.count({ where: { userId: three.id } })).toBe(1);
  await one.command('battle concede', { game: '1' });
  expect(await open(one)).toContain('Game 4 is open');
  await table.delivered();
});

test('fleets are limited for each user and server', async () => {
  const table = await openTimedTable({ limits: { fleets: { user: 2, server: 3 } } });
  const [one, two] = table.players;
  const register = async (who, name) => said(await who.command('fleet register', { ready: 'Home Squadron', name }));
  for (const [who, name] of [
    [one, 'A'],
    [one, 'B'],
    [two, 'A'],
  ])
    await register(who, name);
  expect(await register(one, 'C')).toContain('You have 2 fleets in this server, which is the most');
  expect(await register(two, 'B')).toContain('This server has reached the limit of 3 fleets');
  expect(await register(table.elsewhere(one), 'C')).toContain('Registered');
});

test("a user's maps beyond the limit are refused, but never the post that their order causes", async () => {
  const table = await openTimedTable({ limits: { maps: { user: 1, server: 9 } } });
  const { blue, red } = await table.battle();
  await table.delivered();
  await red.command('commit', { rest: true });
  const release = holdDrawings();
  const maps = [blue.command('map'), blue.command('map')];
  expect(said(await Promise.race(maps))).toMatch(/Too many maps/i);
  expect(said(await blue.command('commit', { rest: true }))).toMatch(/^✅/);
  await expect.poll(() => drawings.waiting).toBe(2);
  release();
  expect((await Promise.all(maps)).flatMap(({ files }) => files)).toHaveLength(1);
  await table.delivered();
});

test('a bot with too many pictures to draw leaves out those of panels, says so, and goes on taking orders', async () => {
  const table = await openTimedTable({ limits: { maps: { user: 1, server: 9 } } });
  const { blue } = await table.battle();
  await table.delivered();
  const release = holdDrawings();
  const map = blue.command('map');
  await expect.poll(() => drawings.waiting).toBe(1);
  const bare = await blue.press(await blue.command('orders'), 'Suggest');
  expect(bare.files).toEqual([]);
  expect(said(bare)).toContain('the picture was left out');
  release();
  await map;
  const whole = await blue.press(bare, 'More');
  expect(whole.files).toHaveLength(1);
  expect(said(whole)).not.toContain('left out');
  expect(said(await blue.command('commit'))).toMatch(/^✅.* [1-9] orders committed/);
});

test('a form that is refused, for its rate or for coming too late, gives back what was typed', async () => {
  const actions = { user: 99, server: 99 };
  const table = await openTimedTable({ limits: { actions } });
  const { blue, red } = await table.battle();
  const form = await blue.press(await blue.press(await blue.command('orders'), 'More'), 'Type orders');
  const lines = 'A1 move F2 R\nA2 hold';
  actions.user = 1;
  const tooFast = await blue.submit(form, { lines });
  expect(said(tooFast)).toContain('reached the limit');
  actions.user = 99;
  for (const who of [blue, red]) await who.command('commit', { rest: true });
  const tooLate = await blue.submit(form, { lines });
  for (const reply of [tooFast, tooLate]) {
    expect(reply.ephemeral).toBe(true);
    expect(reply.text).toContain(`What you typed, to copy:\n\`\`\`\n${lines}\n\`\`\``);
  }
});
