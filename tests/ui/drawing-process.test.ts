import { expect, test } from 'vitest';
import { mustered } from '../../bench/positions.ts';
import { drawMap } from '../../src/games/hex/pictures/map/map.ts';
import { view } from '../../src/games/hex/rules/view.ts';
import { DrawingProcess } from '../../src/ui/canvas/drawing-process.ts';
import { drawingFor } from '../../src/ui/canvas/queue.ts';

const call = (body: string) => ({ module: `data:text/javascript,export const run = ${body}`, name: 'run', args: [] });
const paint = (studio, body: string) => studio.run(call(`() => { ${body} }`), call('(painted) => painted'));

test("the drawing process's map is the one that the command line draws, byte for byte", async () => {
  const request = { view: view(mustered('standard', 6, 0, 2), 0) };
  const { png } = await drawingFor({ serverId: 'a' }, () => drawMap(request));
  expect(png.equals((await drawMap(request)).png)).toBe(true);
});

test('a picture that throws, or kills every process that tries it, fails alone', async () => {
  const studio = new DrawingProcess();
  const jobs = ['throw new Error("torn")', 'process.exit(7)', 'return 42'].map((body) => paint(studio, body));
  const outcomes = (await Promise.allSettled(jobs)).map((each) => each.value ?? each.reason.message);
  expect(outcomes).toEqual(['torn', 'The drawing process ended 3 times over one picture (status 7)', 42]);
  process.kill(studio.pid, 'SIGKILL');
});

test('a process that hangs is killed', async () => {
  await expect(paint(new DrawingProcess(200), 'for (;;);')).rejects.toThrow('SIGKILL');
});
