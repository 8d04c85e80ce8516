import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, answerTo, ask, eventually, linkOf, listen } from '../../support/board.ts';
import { openTable } from '../../support/hexfleet.ts';

async function linked(boards = {}, limits = {}) {
  const table = await openTable({ boards, limits });
  const battle = await table.battle();
  const link = linkOf(await battle.blue.command('orders'));
  return { table, ...battle, link, watch: linkOf(await battle.blue.command('battle status'), 'Watch') };
}

const from = (address) => ({ 'x-forwarded-for': address });

test("it serves the pages under a strict policy, and none of the sandbox's routes or the package's other files", async () => {
  const { table, link } = await linked();
  const get = (path, init?) => fetch(new URL(path, link), init);
  const served = await Promise.all(readdirSync('dist/board').map((name) => get(name.replace('.html', ''))));
  expect(served.map(({ status, headers }) => [status, headers.get('content-encoding')])).toEqual(
    served.map(() => [200, 'gzip']),
  );
  const { headers } = await get('page.css', { headers: { 'accept-encoding': 'identity' } });
  expect([headers.get('content-type'), headers.get('content-encoding')]).toEqual(['text/css; charset=utf-8', null]);
  const cached = { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' };
  expect((await get('page.css', { headers: cached })).status).toBe(304);

  const outside = ['/', '/act', '/events', '/api/v10/gateway/bot', '/app.js', '/metrics', '..%2f..%2fpackage.json'];
  const absent = await Promise.all([...outside.map((path) => get(path)), get('/act', { method: 'POST', body: '{}' })]);
  expect(absent.map(({ status }) => status)).toEqual(absent.map(() => 404));
  expect((await fetch(`${table.sandbox.url}/board/page.css`.replace('//board', '/board'))).status).toBe(404);

  for (const { headers } of [...served, ...absent, await get('%zz'), await ask(link, 'state')]) {
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';.*frame-ancestors 'none'$/);
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|http/);
    expect([headers.get('referrer-policy'), headers.get('x-content-type-options')]).toEqual(['no-referrer', 'nosniff']);
    expect(headers.get('access-control-allow-origin')).toBeNull();
  }
  expect((await ask(link, 'state')).headers.get('cache-control')).toBe('no-store');
});

test("under a public address with a folder, it answers whether or not the host's proxy takes the folder off", async () => {
  const { table, link } = await linked({ publicUrl: 'https://example.org/fleet' });
  expect(link).toMatch(/^https:\/\/example\.org\/fleet\/board\/battle#/);
  for (const front of ['https://example.org', 'https://example.org/fleet'])
    expect((await ask(link.replace(front, table.bot().webUrl), 'state')).status).toBe(200);
});

test('a request that is too large, malformed or absurd is refused, and is never a fault', async () => {
  const { link, blue } = await linked();
  const post = (body, headers?) => answerTo(link, 'act', { body, headers });
  expect(await post(`"${'x'.repeat(300_000)}"`)).toMatchObject({ status: 413, code: 'too-large' });
  for (const body of ['', '{', 'null', '[]', '{"step":2}', '['.repeat(100_000) + ']'.repeat(100_000)])
    expect(await post(body)).toMatchObject({ status: 400, code: 'bad-request' });
  for (const headers of [{ 'content-encoding': 'gzip' }, { 'content-type': 'text/plain' }])
    expect((await post('{}', headers)).status).toBe(400);
  for (const step of ['0', '-1', '1.5', 'x', '1e99']) expect((await ask(link, `past/${step}`)).status).toBe(404);

  const id = fc.constantFrom('A1', 'A2', 'B1', 'Z9', '', '__proto__', 'A1 hold; A2', 'hull', 'x'.repeat(5000));
  const number = fc.constantFrom(-1, 0, 1, 2 ** 40);
  const ids = fc.array(id, { maxLength: 3 });
  const order = fc.record({
    ship: id,
    kind: fc.constantFrom('move', 'fire', 'wings', 'board', 'repair', 'transfer', 'mark', 'withdraw'),
    path: fc.constantFrom('', 'F', 'L'.repeat(9000)),
    volleys: fc.array(fc.record({ weapon: id, targets: ids }), { maxLength: 2 }),
    launch: fc.option(fc.record({ wing: id, targets: ids })),
    ...{ dock: fc.option(id), recover: ids, targets: ids, target: id, item: id, marines: number, hands: number },
  });
  const acts = fc.record({
    type: fc.constantFrom('order', 'order', 'order', 'clear', 'standing', 'deploy', 'repeat', 'take-back'),
    phase: fc.constantFrom(1, 4, 'end'),
    standing: fc.record({ stance: fc.constantFrom('escort', 'hold'), ward: id }),
    ...{ order, ship: id, placements: fc.constant([]) },
  });
  for (const each of fc.sample(acts, { numRuns: 120, seed: 1 })) expect((await act(link, each)).status).not.toBe(500);
  expect((await blue.command('orders')).text).toContain('Your orders');
});

test("requests are limited by address, and acts by the user's own allowance", async () => {
  const { link } = await linked({ limits: { requests: 20 } }, { actions: { user: 8, server: 100 } });
  const statuses = [];
  for (let sent = 0; sent < 21; sent++)
    statuses.push((await ask(link, 'state', { headers: from('192.0.2.1') })).status);
  expect(statuses).toEqual([...Array(20).fill(200), 429]);
  // What a client claims comes before what the proxy adds.
  const claimed = await answerTo(link, 'state', { headers: from('192.0.2.9, 192.0.2.1') });
  expect(claimed).toMatchObject({ code: 'too-fast', message: expect.stringContaining('20 requests a minute') });

  for (let sent = 0; sent < 8; sent++) expect((await act(link, { type: 'clear' })).status).toBe(200);
  expect(await act(link, { type: 'clear' })).toMatchObject({
    status: 429,
    message: expect.stringContaining('8 actions a minute'),
  });
});

test('open boards are limited by seat, by address and in all, and spectators leave room for players', async () => {
  const limits = { boardsOfSeat: 2, boardsAtAddress: 3, spectators: 2, boards: 5 };
  const { red, link, watch } = await linked({ limits });
  const reds = linkOf(await red.command('orders'));
  const open = async (each, last) => (await listen(each, from(`192.0.2.${last}`))).status;
  const first = await listen(link, from('192.0.2.1'));
  expect([await open(link, 1), await open(link, 2)]).toEqual([200, 429]);
  expect([await open(watch, 1), await open(reds, 1)]).toEqual([200, 429]);
  expect([await open(watch, 2), await open(watch, 3)]).toEqual([200, 503]);
  expect([await open(reds, 3), await open(reds, 4)]).toEqual([200, 503]);
  first.close();
  await eventually(async () => (await ask(reds, 'changes')).status).toBe(200);
});

test('a client that never finishes its request is cut off', async () => {
  const table = await openTable({ boards: { limits: { requestMs: 150 } } });
  const socket = connect(Number(new URL(table.bot().webUrl).port), '127.0.0.1');
  socket.write('GET /board/page.css HTTP/1.1\r\n');
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 408/);
  await once(socket, 'close');
});
