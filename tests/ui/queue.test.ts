import { expect, test } from 'vitest';
import { DrawingQueue, drawingFor, TooManyMaps } from '../../src/ui/canvas/queue.ts';

/** Asks for all at once, behind one that is being drawn. 'a1' is a panel for user 1 of server a; 'a' is a post there. */
async function draw(requests, { waiting = 99, user = 99, server = 99 } = {}) {
  const queue = new DrawingQueue({ atOnce: 1, waiting });
  const [drawn, refused] = [[], []];
  void queue.run(async () => {});
  await Promise.all(
    requests.split(' ').map((name) => {
      const [serverId, userId] = name;
      const audience = { serverId, panel: userId && { userId, most: { user, server } } };
      return drawingFor(audience, () => queue.run(async () => drawn.push(name))).catch((error) => {
        expect(error).toBeInstanceOf(TooManyMaps);
        refused.push(name);
      });
    }),
  );
  return [drawn.join(' '), refused.join(' ')];
}

test('servers take turns, however much one has asked for', async () => {
  expect(await draw('a1 a2 a3 a4 b1 b2 c1')).toEqual(['a1 b1 c1 a2 b2 a3 a4', '']);
});

test('a user and a server may have only so many panels waiting', async () => {
  expect(await draw('a1 a1 a1 a2 a3 b1', { user: 2, server: 3 })).toEqual(['a1 b1 a1 a2', 'a1 a3']);
});

test('a full queue keeps as much room again for servers that have no panel waiting', async () => {
  expect(await draw('a1 a2 a3 b1 b2 c1 d1', { waiting: 2 })).toEqual(['a1 b1 c1 a2', 'a3 b2 d1']);
});

test("posts are never refused, and go before any server's panels, which still get every fourth turn", async () => {
  expect(await draw('a1 a2 b1 c c c c', { waiting: 1 })).toEqual(['c c c a1 c b1', 'a2']);
});
