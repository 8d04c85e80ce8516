import {
  type Box,
  between,
  boxAround,
  clamp,
  encloses,
  grown,
  middle,
  nearestIn,
  type Point,
} from '../../canvas/geometry.ts';

const GLIDE_MS = 260;
/** How far the map's edge may be pulled into sight, in CSS pixels. */
const OVERRUN = 100;

/** What the screen shows of a map. Points are in the map's own units, and `scale` is the CSS pixels to each. */
export interface Sight {
  centre: Point;
  scale: number;
  /** In CSS pixels. */
  width: number;
  height: number;
}

/** The part of the map that shows. */
export function boxOf({ centre, scale, width, height }: Sight): Box {
  return boxAround(centre, width / scale, height / scale);
}

/** In CSS pixels from the top left. */
export function onScreen(sight: Sight, { x, y }: Point): Point {
  const box = boxOf(sight);
  return { x: (x - box.x) * sight.scale, y: (y - box.y) * sight.scale };
}

export function onMap(sight: Sight, { x, y }: Point): Point {
  const box = boxOf(sight);
  return { x: box.x + x / sight.scale, y: box.y + y / sight.scale };
}

/** Where the middle of `inner` may be, without its leaving `outer` or, if it is the larger, uncovering it. */
function slack(outer: Box, inner: Box): Box {
  return boxAround(middle(outer), Math.abs(outer.width - inner.width), Math.abs(outer.height - inner.height));
}

/** Where the player is looking. It comes to rest only at one of `scales`, which rise, so that stamps can be used again. */
export class Viewport {
  sight: Sight;
  /** Set by the surface that shows it. */
  changed = (): void => {};
  private glide = 0;

  constructor(
    private readonly bounds: Box,
    readonly scales: readonly number[],
  ) {
    this.sight = { centre: middle(bounds), scale: scales[0] ?? 1, width: 0, height: 0 };
  }

  /** Also ends a glide. */
  look(change: Partial<Sight>): void {
    cancelAnimationFrame(this.glide);
    const sight = { ...this.sight, ...change };
    const room = slack(grown(this.bounds, OVERRUN / sight.scale), boxOf(sight));
    this.sight = { ...sight, centre: nearestIn(room, sight.centre) };
    this.changed();
  }

  /** The sight at another scale, with whatever is at `pivot` on the screen still there. */
  scaled(wanted: number, pivot: Point): Sight {
    const { sight, scales } = this;
    const scale = clamp(wanted, scales[0] ?? wanted, scales.at(-1) ?? wanted);
    return { ...sight, scale, centre: between(onMap(sight, pivot), sight.centre, sight.scale / scale) };
  }

  /** Goes to the nearest scale or, with `steps`, to one that many closer. */
  settle(steps = 0, pivot: Point = { x: this.sight.width / 2, y: this.sight.height / 2 }): void {
    const gaps = this.scales.map((scale) => Math.abs(Math.log(scale / this.sight.scale)));
    const nth = clamp(gaps.indexOf(Math.min(...gaps)) + steps, 0, gaps.length - 1);
    this.glideTo(this.scaled(this.scales[nth] as number, pivot));
  }

  /** Shows all of a box if that can be done between two scales. */
  fitting(box: Box, least = 0, most = Number.POSITIVE_INFINITY): Pick<Sight, 'centre' | 'scale'> {
    const { width, height } = this.sight;
    const wanted = clamp(Math.min(width / box.width, height / box.height), least, most);
    return { centre: middle(box), scale: this.scales.findLast((scale) => scale <= wanted) ?? this.scales[0] ?? 1 };
  }

  /** Pans as little as will show a box. */
  reveal(box: Box): void {
    const shown = boxOf(this.sight);
    if (encloses(shown, box)) return;
    const centre = nearestIn(slack(box, shown), this.sight.centre);
    this.glideTo({ ...this.fitting(box, this.sight.scale, this.sight.scale), centre });
  }

  glideTo({ centre, scale }: Pick<Sight, 'centre' | 'scale'>): void {
    const [from, began] = [this.sight, performance.now()];
    const lasts = matchMedia('(prefers-reduced-motion)').matches ? 0 : GLIDE_MS;
    const advance = (): void => {
      const left = (1 - (performance.now() - began) / lasts) ** 3;
      if (left > 0) {
        this.look({ centre: between(centre, from.centre, left), scale: scale + (from.scale - scale) * left });
        this.glide = requestAnimationFrame(advance);
      } else this.look({ centre, scale });
    };
    cancelAnimationFrame(this.glide);
    this.glide = requestAnimationFrame(advance);
  }
}
