import { along, boxAround, FULL_TURN, type Point } from '../../../../ui/canvas/geometry.ts';
import { faded, INK, NEUTRAL } from '../../../../ui/canvas/palette.ts';
import { dart, fill, line, type MapPen, polygon, stroke, textWidth } from '../../../../ui/canvas/pen.ts';
import { FIELD, PICTURE } from '../../../../ui/canvas/picture.ts';
import { stampText } from '../../../../ui/canvas/stamps.ts';
import type { BattleView } from '../../rules/state.ts';
import type { Layout } from '../layout/layout.ts';
import { type MapRequest, type ShotKind, shotsIn } from '../layout/scene.ts';
import { paintPips } from './labels.ts';
import { paintBurst, paintConvoyRing, paintWreck } from './ships.ts';
import { guardedShips, paintBeam, paintMissile } from './shots.ts';

/** One entry of the legend. */
export interface Key<Own extends MapPen = MapPen> {
  text: string;
  paint: (pen: Own, at: Point) => void;
}

const MARGIN = 24;
const SAMPLE_WIDTH = 64;
/** Before a text and after it. */
const GAPS = 34;
/** 11 pixels high on a phone that shows the map 320 wide. */
const SIZE = 66;
const ROW_HEIGHT = 68;

function ends({ x, y }: Point): [Point, Point] {
  return [
    { x: x - SAMPLE_WIDTH / 2, y },
    { x: x + SAMPLE_WIDTH / 2, y },
  ];
}

export function lineKey(text: string, colour: string, dashes?: number[]): Key {
  return { text, paint: (pen, at) => line(pen, ends(at), colour, 7, dashes) };
}

export function traceSample(pen: MapPen, at: Point): void {
  polygon(
    pen,
    [0, 1, 2, 3, 4, 5].map((corner) => along(at, ((corner + 0.5) * FULL_TURN) / 6, 30)),
  );
}

export function areaKey(text: string, colour: string): Key {
  return {
    text,
    paint(pen, at) {
      traceSample(pen, at);
      fill(pen, faded(colour, 0.3));
      stroke(pen, colour, 4);
    },
  };
}

export function vergeKeys({ tokens }: Layout): Key[] {
  const paint: Key['paint'] = (pen, at) => {
    dart(pen, { ...at, x: at.x + 24 }, FULL_TURN / 4, 48);
    fill(pen, INK.text);
  };
  return tokens.some(({ post }) => post) ? [{ text: 'farther out', paint }] : [];
}

function shotKeys(request: MapRequest): Key[] {
  const shots = shotsIn(request.events ?? []);
  const flown = new Set(shots.map((shot) => shot.kind));
  if (guardedShips(request).size > 0) flown.add('wing');
  const missile = (kind: ShotKind, text: string): Key[] =>
    flown.has(kind) ? [{ text, paint: (pen, at) => paintMissile(pen, kind, at, FULL_TURN / 4, NEUTRAL.light) }] : [];
  const hit = (pen: MapPen, at: Point): void => {
    paintBeam(pen, ...ends({ ...at, x: at.x - 8 }), NEUTRAL.colour, true);
    paintBurst(pen, { ...at, x: at.x + 14 }, 24);
  };
  return [
    ...(shots.length > 0 ? [{ text: 'hit', paint: hit }, lineKey('miss', NEUTRAL.dark, [14, 14])] : []),
    ...missile('torpedo', 'guided'),
    ...missile('wing', 'wing'),
    ...missile('boarding', 'boarders'),
  ];
}

function boardKeys(view: BattleView): Key[] {
  const hull: Key = {
    text: 'hull',
    paint: (pen, at) => paintPips(pen, boxAround(at, 64, 16), 'damaged', INK.text, INK.panel),
  };
  const wreck: Key = { text: 'wreck', paint: (pen, at) => paintWreck(pen, { ...at, radius: 30 }, NEUTRAL.dark) };
  const convoy: Key = { text: 'convoy', paint: (pen, at) => paintConvoyRing(pen, { ...at, radius: 24 }) };
  return [
    ...(view.scenario.escort ? [convoy] : []),
    ...(view.step === 'deploy' ? [areaKey('deployment zone', NEUTRAL.colour)] : [hull]),
    ...(view.scenario.objective ? [areaKey('objective', INK.objective)] : []),
    ...(view.ships.some((ship) => ship.status === 'destroyed') ? [wreck] : []),
  ];
}

/** Explains only what this map shows. */
export function paintLegend(pen: MapPen, request: MapRequest, first: readonly Key[], last: readonly Key[]): void {
  const keys = [...first, ...shotKeys(request), ...boardKeys(request.view), ...last];
  paintKeys(pen, keys, (FIELD.y + FIELD.height + PICTURE.height) / 2 + 1);
}

/** In one or two rows about `middle`. The text keeps its height: in a row that has no room, it is narrower. */
export function paintKeys<Own extends MapPen>(pen: Own, keys: readonly Key<Own>[], middle: number): void {
  const widthOf = (some: readonly Key<Own>[]): number =>
    some.reduce((sum, { text }) => sum + SAMPLE_WIDTH + GAPS + textWidth(pen, text, SIZE), 0);
  const [room, needed] = [PICTURE.width - MARGIN, widthOf(keys)];
  // A key goes in the upper row if most of it lies in the first half.
  const upper = keys.filter(
    (key, nth) => needed <= room || widthOf(keys.slice(0, nth)) + widthOf([key]) / 2 <= needed / 2,
  );
  const rows = [upper, keys.slice(upper.length)].filter((row) => row.length > 0);
  for (const [nth, row] of rows.entries()) {
    const y = middle + (nth - (rows.length - 1) / 2) * ROW_HEIGHT;
    const samples = row.length * SAMPLE_WIDTH;
    // In steps, so that rows share their stamps.
    const squeeze = Math.min(1, Math.floor((25 * (room - samples)) / (widthOf(row) - samples)) / 25);
    let x = MARGIN;
    for (const { text, paint } of row) {
      paint(pen, { x: x + SAMPLE_WIDTH / 2, y });
      const maxWidth = textWidth(pen, text, SIZE) * squeeze;
      const at = { x: x + SAMPLE_WIDTH + 10 * squeeze, y };
      stampText(pen, text, at, { size: SIZE, colour: INK.text, align: 'left', maxWidth });
      x += SAMPLE_WIDTH + GAPS * squeeze + maxWidth;
    }
  }
}
