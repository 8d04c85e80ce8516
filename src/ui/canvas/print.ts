import { drawingProcess } from './drawing-process.ts';
import type { Painted, Painting } from './painting.ts';
import { encode } from './png.ts';
import { audience, drawings } from './queue.ts';

export { encode };

/**
 * Paints, as one job of the drawing queue, and gives what `print` makes of the picture. `module` exports `print` under
 * its own name. The bot has portable paintings done in the drawing process; a command that only writes files does not.
 */
export function printed<Args extends unknown[], Print>(
  paint: Painting,
  module: string,
  print: (picture: Painted, ...args: Args) => Print,
  ...args: Args
): Promise<Print> {
  const call = audience() && paint.asData;
  return drawings.run(async () =>
    call ? (drawingProcess.run(call, { module, name: print.name, args }) as Promise<Print>) : print(paint(), ...args),
  );
}

/** Rejects with `TooManyMaps` if it is for a private message, and the queue is full. */
export function pngOf(paint: Painting): Promise<Buffer> {
  return printed(paint, import.meta.url, encode);
}
