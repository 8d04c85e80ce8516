import { expect, test } from 'vitest';
import { announce } from '../../../src/engine/outbox/news.ts';
import { beginSend, LEASE_MS, leasePost, markSent, renewLeases } from '../../../src/engine/store/outbox/outbox.ts';
import { undeliveredPosts } from '../../../src/engine/store/outbox/parking.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages, waitForPost } from '../../support/table.ts';

const isPost = ({ method, body }) => method === 'POST' && /· post \d+$/.test(body?.components?.at(-1)?.content ?? '');
const NOBODY = { servers: [], games: [] };

/** A battle with six posts delivered, at a Discord that remembers no nonce. Time moves only by `skip`. */
async function openFaultyTable() {
  let time = Date.now();
  const table = await openTable({ faults: true, service: { now: () => new Date(time) } });
  const { sandbox, db } = table;
  const { world } = sandbox;
  const battle = await table.battle();
  await table.delivered();
  world.limits.nonceMs = 0;
  const poll = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
  return {
    ...table,
    ...battle,
    world,
    poll,
    refuge: world.addChannel(sandbox.serverId, 'refuge').id,
    /** The numbers of the later posts that a channel shows. */
    posts: (channelId = battle.threadId) =>
      messages(sandbox, channelId)
        .map(({ content }) => Number(/Game 1 · post (\d+)$/.exec(content)?.[1]))
        .filter((number) => number > 6),
    commit: (who) => who.command('commit', { rest: true, game: '1' }),
    deny: (...denied) => world.update('channels', sandbox.channelId, { denied }),
    /** Has `answer` deal with the next post. */
    trap(answer) {
      sandbox.intercept = (request, proceed) => {
        if (!isPost(request)) return proceed();
        sandbox.intercept = undefined;
        return answer(proceed);
      };
    },
    failed: () => poll(() => db.post.count({ where: { lease: null, fault: { not: null } } })).toBe(1),
    parked: (why) => poll(async () => (await db.game.findFirst()).parked).toContain(why),
    emptied: () => poll(() => undeliveredPosts(table.service, sandbox.serverId)).toEqual([]),
    async skip(ms) {
      await db.pulse.updateMany({ data: { at: time + ms } });
      time += ms;
    },
  };
}

function loseAnswer(proceed) {
  proceed();
  return 'drop';
}

test('a rate limit, a server error and a lost answer each delay a post, and none doubles it', async () => {
  const table = await openFaultyTable();
  const answers = [
    () => ({ status: 429, headers: { 'retry-after': '30' }, body: { retry_after: 30, global: false } }),
    () => ({ status: 503, body: {} }),
    (proceed) => ({ ...proceed(), status: 502, body: {} }),
    loseAnswer,
  ];
  const pauses = [];
  for (const [index, answer] of answers.entries()) {
    table.trap(answer);
    await table.commit(table.seats[index % 2]);
    await table.failed();
    const { dueAt } = await table.db.post.findFirst({ where: { status: 'pending' } });
    pauses.push(Math.floor((dueAt - table.service.now()) / 1000));
    expect(said(await table.blue.command('game move'))).toBe('Game 1 already posts here.');
    await table.emptied();
  }
  expect(pauses).toEqual([30, 0, 0, 0]);
  expect(table.posts()).toEqual([7, 8, 9, 10]);
});

test('a post wakes an archived thread, and goes to the channel once the thread is locked', async () => {
  const table = await openFaultyTable();
  const { world, threadId, players, sandbox } = table;
  world.update('channels', threadId, { archived: true });
  await table.commit(players[0]);
  await table.emptied();
  expect(world.get('channels', threadId).archived).toBe(false);
  world.update('channels', threadId, { archived: true, locked: true });
  await table.commit(players[1]);
  await table.emptied();
  expect([table.posts(), table.posts(sandbox.channelId)]).toEqual([[7], [8]]);
});

test('a deleted message troubles nothing, and a deleted thread leaves the game in its channel', async () => {
  const table = await openFaultyTable();
  const { world, threadId, players, sandbox } = table;
  world.remove('messages', messages(sandbox, threadId).at(-1).id);
  await table.commit(players[0]);
  await table.emptied();
  expect(table.posts()).toEqual([7]);
  world.remove('channels', threadId);
  await table.commit(players[1]);
  await table.emptied();
  expect(table.posts(sandbox.channelId)).toEqual([8]);
  expect(said(await players[0].command('todo'))).toContain(`<#${sandbox.channelId}>`);
});

test('with its channel deleted a game plays on, says so, and sends what it kept once it is moved', async () => {
  const table = await openFaultyTable();
  const { world, sandbox, refuge } = table;
  const [blue, red, onlooker] = table.players.map((who) => who.in(refuge));
  world.remove('channels', sandbox.channelId);
  await table.commit(blue);
  await table.parked('deleted');
  expect(said(await table.commit(red))).toMatch(/^✅/);
  expect(await undeliveredPosts(table.service, sandbox.serverId)).toMatchObject([
    { number: 7, status: 'parked', fault: 'its channel has been deleted' },
    { number: 8, status: 'parked' },
  ]);
  expect(await undeliveredPosts(table.service, 'another server')).toEqual([]);

  const warning = /cannot be delivered: its channel has been deleted.*\/game move game:1/;
  expect(said(await blue.command('battle status', { game: '1' }))).toMatch(warning);
  expect(said(await blue.command('todo'))).toMatch(warning);
  for (const _ of [1, 2]) {
    await table.skip(3 * 60_000);
    await table.bot().tick();
  }
  const dms = messages(sandbox, world.dm(red.id).id).map(said);
  expect(dms.filter((text) => warning.test(text))).toHaveLength(1);
  expect(dms.join()).toContain('It is your go');

  expect(said(await onlooker.command('game move', { game: '1' }))).toContain('Only a player of game 1');
  expect(said(await red.command('game move', { game: '1' }))).toBe('Game 1 now posts here.');
  await waitForPost(sandbox, refuge, /has moved here/);
  expect(table.posts(refuge)).toEqual([7, 8, 9]);
  expect(said(await blue.command('todo'))).not.toMatch(warning);
});

test('each lost permission is named, and posts follow in order as soon as it is given back', async () => {
  const table = await openFaultyTable();
  const losses = {
    'View Channel': ['ViewChannel'],
    'Send Messages': ['SendMessages', 'SendMessagesInThreads'],
    'Read Message History': ['ReadMessageHistory'],
    'Attach Files': ['AttachFiles'],
    'Embed Links': ['EmbedLinks'],
  };
  for (const [name, denied] of Object.entries(losses)) {
    table.deny(...denied);
    await table.commit(table.blue);
    await table.parked(name);
    await table.commit(table.red);
    table.deny();
    await table.emptied();
  }
  const { lastPost } = await table.db.game.findFirst();
  expect(lastPost).toBeGreaterThan(14);
  expect(table.posts()).toEqual(Array.from({ length: lastPost - 6 }, (_, index) => index + 7));
});

test('a post in doubt is not sent again while the history cannot be read, nor after a move', async () => {
  const table = await openFaultyTable();
  table.trap(loseAnswer);
  await table.commit(table.blue);
  await table.failed();
  table.deny('ReadMessageHistory');
  await table.skip(500);
  await table.parked('Read Message History');
  await table.blue.in(table.refuge).command('game move', { game: '1' });
  await table.emptied();
  const [note] = messages(table.sandbox, table.refuge).map(said);
  expect(note).toContain(`may have reached <#${table.threadId}>`);
  expect(note).not.toContain('has committed');
});

test('a post in doubt is looked for where it was sent, though the game has moved', async () => {
  const table = await openFaultyTable();
  table.trap(loseAnswer);
  await table.commit(table.blue);
  await table.failed();
  await table.blue.in(table.refuge).command('game move', { game: '1' });
  await table.emptied();
  expect([table.posts(), table.posts(table.refuge)]).toEqual([[7], [8]]);
});

test('a post that Discord will never take gives way to a note, and the rest follow', async () => {
  const table = await openFaultyTable();
  table.trap(() => ({ status: 400, body: { code: 200000, message: 'Blocked by AutoMod' } }));
  await table.commit(table.blue);
  await table.commit(table.red);
  await table.emptied();
  expect(said(await table.post(/post 7$/))).toContain('A post could not be made');
  expect(table.posts()).toEqual([7, 8]);
});

test('a lease keeps others off while it is renewed; a dead process loses it, and its send is found', async () => {
  const table = await openFaultyTable();
  const { service, db, id, threadId } = table;
  await table.bot().say(threadId, { text: 'Sent before the crash\n-# Game 1 · post 7' });
  let dead;
  await table.restart(async () => {
    await announce(db, id, service.now(), { type: 'resumed' }, { type: 'resumed' });
    const leased = await Promise.all([leasePost(service, NOBODY), leasePost(service, NOBODY)]);
    expect(leased.map((delivery) => delivery?.number).sort()).toEqual([7, undefined]);
    dead = leased.find(Boolean);
    expect(await beginSend(service, dead, threadId)).toBe(true);
    await table.skip(LEASE_MS - 1);
    await renewLeases(service, [dead]);
    await table.skip(LEASE_MS - 1);
    expect(await leasePost(service, NOBODY)).toBeNull();
    await table.skip(1);
  });
  await table.emptied();
  expect(await beginSend(service, dead, threadId)).toBe(false);
  await markSent(service, dead, 'late');
  expect(await db.post.count({ where: { dueAt: { not: null } } })).toBe(0);
  expect(table.posts()).toEqual([7, 8]);
});

test("a server whose many posts all hang does not hold up another server's", async () => {
  const table = await openFaultyTable();
  const { db, world, sandbox, service } = table;
  const serverId = world.addServer('Busy').id;
  const { id: _, ...game } = await db.game.findFirst();
  let release;
  const hanging = new Promise((resolve) => {
    release = resolve;
  });
  sandbox.intercept = (request, proceed) =>
    isPost(request) && !request.path.includes(table.threadId) ? hanging.then(proceed) : proceed();
  for (let n = 0; n < 12; n++) {
    const channelId = world.addChannel(serverId, `busy-${n}`).id;
    const { id } = await db.game.create({ data: { ...game, serverId, channelId, threadId: null, dueAt: null } });
    await announce(db, id, new Date(service.now() - 1000), { type: 'expired' });
  }
  await table.commit(table.blue);
  await table.emptied();
  expect(await undeliveredPosts(service, serverId)).toHaveLength(12);
  release();
  await table.delivered();
});
