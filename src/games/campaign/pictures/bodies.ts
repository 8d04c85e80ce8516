import { along, FULL_TURN, type Point } from '../../../ui/canvas/geometry.ts';
import { BAND_COLOURS, faded, INK, NEUTRAL } from '../../../ui/canvas/palette.ts';
import { circle, fill, type Pen, polygon, star, stroke } from '../../../ui/canvas/pen.ts';
import { scatter } from '../../../ui/canvas/scenery.ts';
import type { Place, StarSystem } from '../rules/system.ts';

const CENTRE: Point = { x: 0, y: 0 };
const [GOLD, ROSE, ICE] = BAND_COLOURS as [string, string, string];

type Luck = (nth: number) => number;
/** Paints round 0,0. `light` is 1 in full sight, and `nth` counts the places of its kind. */
type Painter = (pen: Pen, luck: Luck, light: number, nth: number) => void;

function lump(pen: Pen, at: Point, radius: number, corners: number, luck: Luck): void {
  const corner = (_: unknown, nth: number): Point =>
    along(at, (nth * FULL_TURN) / corners, radius * (0.7 + 0.45 * luck(nth)));
  polygon(pen, Array.from({ length: corners }, corner));
}

/** A ball lit from the upper left, whose surface is painted once for each depth of shadow. */
function globe(pen: Pen, radius: number, light: number, surface: (light: number) => void): void {
  pen.save();
  for (const [shift, strength] of [
    [0, 0.3],
    [0.2, 0.55],
    [0.36, 0.8],
    [0.56, 1],
  ] as const) {
    circle(pen, { x: -radius * shift, y: -radius * shift * 0.7 }, radius * (1 + shift * 0.25));
    pen.clip();
    surface(light * strength);
  }
  pen.restore();
}

function ground(pen: Pen, colour: string): void {
  circle(pen, CENTRE, 70);
  fill(pen, colour);
}

/** Seas and lands or, where they are the same, the bands of a gas giant. */
const CLIMATES = [
  [GOLD, GOLD],
  [ICE, INK.objective],
  [ICE, INK.reach],
  [ROSE, ROSE],
  [INK.blast, INK.fire],
  [ICE, ICE],
] as const;

const world: Painter = (pen, luck, light, climate) => {
  const [sea, land] = CLIMATES[climate % CLIMATES.length] ?? CLIMATES[0];
  circle(pen, CENTRE, 68);
  fill(pen, faded(sea, 0.25 * light));
  globe(pen, 63, light, (lit) => {
    ground(pen, faded(sea, lit * (sea === land ? 0.65 : 0.5)));
    for (let nth = 0; nth < 6; nth++) {
      if (sea === land) {
        pen.beginPath();
        pen.ellipse(0, nth * 22 - 86, 96, 34, -0.3, 0, FULL_TURN / 2);
        stroke(pen, faded(land, lit * (nth % 2 ? 1 : 0.85)), 5 + 11 * luck(nth + 1));
      } else {
        const at = along(CENTRE, nth * 1.1 + luck(1) * 6, 16 + 40 * luck(nth + 2));
        lump(pen, at, 12 + 13 * luck(nth + 9), 11, (corner) => luck(nth * 11 + corner));
        fill(pen, faded(land, lit));
        stroke(pen, faded(land, lit), 5);
      }
    }
    if (sea === land) return;
    pen.beginPath();
    pen.ellipse(-16, -60, 30, 13, -0.27, 0, FULL_TURN);
    fill(pen, faded(INK.text, lit));
  });
};

const moon: Painter = (pen, luck, light) =>
  globe(pen, 46, light, (lit) => {
    ground(pen, faded(NEUTRAL.light, lit));
    for (let nth = 0; nth < 6; nth++) {
      circle(pen, along(CENTRE, nth * 1.26 + luck(0) * 6, nth ? 24 + 12 * luck(nth) : 3), 4 + 7 * luck(nth + 7));
      fill(pen, faded(NEUTRAL.colour, lit * 0.7));
    }
  });

const belt: Painter = (pen, luck, light) => {
  for (let nth = 0; nth < 46; nth++) {
    const isRock = nth >= 37;
    const run = isRock ? (nth - 41) * 14.5 : (luck(nth) - 0.5) * 136;
    const off = isRock ? (nth % 2 ? 17 : -17) * (0.5 + luck(nth)) : (luck(nth + 50) - 0.5) * 76;
    const at = along(along(CENTRE, 1, run), 1 + FULL_TURN / 4, off);
    const radius = isRock ? 21 - Math.abs(run) / 5 : 1.5 + 2.5 * luck(nth + 99);
    const shape: Luck = (corner) => luck(nth * 7 + corner);
    lump(pen, at, radius, 7, shape);
    fill(pen, faded(GOLD, light * (isRock ? 0.38 : 0.6)));
    if (!isRock) continue;
    lump(pen, along(at, -0.9, radius * 0.24), radius * 0.72, 7, shape);
    fill(pen, faded(INK.flash, light * 0.75));
  }
};

const jumpPoint: Painter = (pen, _, light) => {
  for (const [radius, strength] of [
    [56, 0.13],
    [38, 0.25],
    [22, 0.5],
  ] as const) {
    circle(pen, CENTRE, radius);
    fill(pen, faded(ICE, light * strength));
  }
  for (let arm = 0; arm < 5; arm++) {
    const edge = (width: number): Point[] =>
      Array.from({ length: 13 }, (_, step) =>
        along(CENTRE, (arm * FULL_TURN) / 5 + step * 0.2 + width * Math.sin((step * Math.PI) / 12), 8 + step * 4.9),
      );
    polygon(pen, [...edge(0), ...edge(0.42).reverse()]);
    fill(pen, faded(ICE, light));
  }
  star(pen, CENTRE, 28, 4, 0.3);
  fill(pen, faded(INK.text, light));
};

const PAINTERS: Record<Place['kind'], Painter> = { world, moon, belt, 'jump-point': jumpPoint };

/** Round 0,0. Each place has its own face, and keeps it. */
export function paintBody(pen: Pen, { places }: StarSystem, { id, kind }: Place, isDark: boolean): void {
  const nth = places.filter((place) => place.kind === kind).findIndex((place) => place.id === id);
  PAINTERS[kind](
    pen,
    (throwNumber) => scatter(...Array.from(id, (letter) => letter.charCodeAt(0)), throwNumber),
    isDark ? 0.5 : 1,
    nth,
  );
}
