// What a tap on the order panel costs: requests to Discord, and pictures drawn.
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawingProcess } from '../../../src/ui/canvas/drawing-process.ts';
import { openTable, said } from '../../support/hexfleet.ts';

const picturesOf = ({ sandbox }, { id }) => sandbox.world.messages.get(id).attachments.map((file) => file.id);

test('a panel keeps a picture that has not changed, and has a new one as soon as the orders do', async () => {
  const table = await openTable();
  const { blue } = await table.battle();
  const panel = await blue.command('orders');
  const first = picturesOf(table, panel);
  const draw = vi.spyOn(drawingProcess, 'run');
  onTestFinished(() => draw.mockRestore());
  const back = await blue.press(await blue.press(panel, 'More'), 'Fleet');
  expect(picturesOf(table, back)).toEqual(first);
  expect(draw).not.toHaveBeenCalled();
  await blue.command('order move', { ship: 'A1', path: 'F2' });
  expect(picturesOf(table, await blue.press(back, 'More'))).toEqual([expect.not.stringMatching(first[0])]);
  expect(draw).toHaveBeenCalledOnce();
});

test('a picture that another tap takes off the panel, just as it is to be kept, is drawn again', async () => {
  const table = await openTable({ faults: true });
  const { sandbox } = table;
  const { blue } = await table.battle();
  const panel = await blue.command('orders');
  sandbox.intercept = (_, proceed) => {
    sandbox.intercept = undefined;
    sandbox.world.update('messages', panel.id, { attachments: [] });
    return proceed();
  };
  const tools = await blue.press(panel, 'More');
  expect(tools.files).toHaveLength(1);
  expect(table.logged).toEqual([]);
});

test('an order is answered in one request, unless it was long on its way', async () => {
  const { sandbox, battle, delivered } = await openTable();
  const { blue, threadId } = await battle();
  await delivered();
  const paths = [];
  sandbox.on('request', ({ path }) => paths.push(path.split('/').at(-1)));
  const requestsFor = async (id) => {
    paths.length = 0;
    const order = { kind: 'command', name: 'order hold', options: { ship: 'A1' } };
    const { message } = await sandbox.act({ ...order, id, seatId: blue.id, channelId: threadId }).answered;
    expect(message.content).toContain('Your orders');
    return paths.join();
  };
  // A slow machine may miss the moment, and then rightly defers.
  await expect.poll(() => requestsFor(undefined), { timeout: 30_000 }).toBe('callback');
  const aSecondAgo = String(BigInt(sandbox.world.newId()) - (1000n << 22n));
  expect(await requestsFor(aSecondAgo)).toMatch(/^callback,.*original$/);
});

test('a drawing process that is killed with a post in hand is replaced, and the post has its map', async () => {
  const table = await openTable();
  const { blue, red, post } = await table.battle();
  await blue.command('commit', { rest: true });
  const victim = drawingProcess.pid;
  process.kill(victim, 'SIGSTOP');
  const draw = vi.spyOn(drawingProcess, 'run');
  onTestFinished(() => draw.mockRestore());
  expect(said(await red.command('commit', { rest: true }))).toContain('resolved');
  await expect.poll(() => draw.mock.calls, { timeout: 30_000 }).toHaveLength(1);
  process.kill(victim, 'SIGKILL');
  expect((await post(/## Turn 1, phase 1/)).files).toHaveLength(1);
  expect(drawingProcess.pid).not.toBe(victim);
});
