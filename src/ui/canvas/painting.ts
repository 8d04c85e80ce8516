import type { Canvas } from 'canvas';
import type { Raster } from './raster/raster.ts';

export type Painted = Canvas | Raster;

/** A call as plain data, which another process can make. `module` is the URL of the module that exports `name`. */
export interface Call {
  module: string;
  name: string;
  args: unknown[];
}

/** Only for a job of the drawing queue, since the next job may paint over its picture. */
export type Painting = (() => Painted) & { asData?: Call };

/** A painting that the drawing process can do. `module` exports `paint` under its own name, and `args` are plain data. */
export function portable<Args extends unknown[]>(
  module: string,
  paint: (...args: Args) => Painted,
  ...args: Args
): Painting {
  return Object.assign(() => paint(...args), { asData: { module, name: paint.name, args } });
}
