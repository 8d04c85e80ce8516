import { oneLine } from '../../../../lib/wording.ts';
import {
  along,
  boxAround,
  cornersOfBox,
  encloses,
  FULL_TURN,
  grown,
  holds,
  nearestIn,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { faded, INK, type Livery, TERRAIN_INKS } from '../../../../ui/canvas/palette.ts';
import { fill, type MapPen, outline, polygon, stroke, textWidth } from '../../../../ui/canvas/pen.ts';
import { FIELD, PICTURE } from '../../../../ui/canvas/picture.ts';
import { stamp, stampText } from '../../../../ui/canvas/stamps.ts';
import type { Hex } from '../../rules/board/hex.ts';
import { scoreOf, teamsOf } from '../../rules/score.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { boardBox, type Camera, centreOf, inView, TITLE_HEIGHT } from '../layout/camera.ts';
import type { Layout } from '../layout/layout.ts';
import { type MapRequest, titleOf } from '../layout/scene.ts';
import { tracePlate } from './labels.ts';
import { liveryIn } from './livery.ts';

export function paintSideMark(pen: MapPen, { colour, shape }: Livery, at: Point, size: number): void {
  stamp(pen, `mark ${shape}`, boxAround(at, size, size), (own) => {
    tracePlate(own, { x: 0, y: 0, width: size, height: size }, shape);
    fill(own, colour);
  });
}

/** Each team's score or, where nothing scores, each side's ships in action. */
export function talliesOf({ view, overview }: MapRequest): { text: string; seats: number[] }[] {
  if (view.scenario.objectives && !overview) {
    const teams = teamsOf(view);
    // Their marks are enough, where the names would crowd the title.
    const isNamed = teams.join('').length <= 14;
    return teams.map((team) => ({
      text: `${isNamed ? `${oneLine(team)} ` : ''}★${scoreOf(view, team)}${view.broken?.includes(team) ? ' broken' : ''}`,
      seats: view.sides.flatMap((side, seat) => (side.team === team ? seat : [])),
    }));
  }
  return view.sides.map(({ name }, seat) => {
    const active = view.ships.filter((ship) => ship.seat === seat && ship.status === 'active').length;
    return { text: view.step === 'deploy' ? name : `${name} ${active}`, seats: [seat] };
  });
}

/** The title on the left, and the tallies on the right. */
function paintTitle(pen: MapPen, request: MapRequest): void {
  const y = TITLE_HEIGHT / 2;
  const tallies = talliesOf(request);
  const size = tallies.reduce((sum, { text }) => sum + text.length, 0) > 20 ? 44 : 60;
  let right = PICTURE.width - 32;
  for (const { text, seats } of tallies.toReversed()) {
    const liveries = seats.map((seat) => liveryIn(request.view, seat));
    stampText(pen, text, { x: right, y }, { size, colour: (liveries[0] as Livery).colour, align: 'right' });
    right -= textWidth(pen, text, size) + size * 0.7;
    for (const livery of liveries.toReversed()) {
      paintSideMark(pen, livery, { x: right, y }, size * 0.85);
      right -= size;
    }
    right -= size * 0.15;
  }
  stampText(pen, titleOf(request), { x: 32, y }, { size: 68, colour: INK.text, align: 'left', maxWidth: right - 32 });
}

/** Every number that has room, or else every second, fifth or tenth, with a tick for each. */
function paintRulers(pen: MapPen, camera: Camera, view: BattleView): void {
  const { first, last } = inView(camera, view.scenario.board);
  const rule = (from: number, to: number, pitch: number, room: number, edge: (nth: number) => Point): void => {
    const every = [1, 2, 5].find((count) => count * pitch >= room) ?? 10;
    for (let nth = from; nth <= to; nth++) {
      const { x, y } = edge(nth);
      const [dx, dy] = x === FIELD.x ? [1, 0] : [0, 1];
      if (!holds(grown(FIELD, -32), { x: x + 32 * dx, y: y + 32 * dy })) continue;
      const named = nth % every === 0;
      const length = named ? 18 : 8;
      pen.fillStyle = named ? INK.quiet : faded(INK.quiet, 0.6);
      pen.fillRect(x - 2 * dy, y - 2 * dx, dx ? length : 4, dy ? length : 4);
      const at = { x: x - 40 * dx, y: y - 28 * dy };
      if (named) stampText(pen, String(nth).padStart(2, '0'), at, { size: 44, colour: INK.quiet });
    }
  };
  rule(first.col, last.col, camera.colPitch, 76, (col) => ({ x: centreOf(camera, { col, row: 1 }).x, y: FIELD.y }));
  rule(first.row, last.row, camera.rowPitch, 64, (row) => ({ x: FIELD.x, y: centreOf(camera, { col: 1, row }).y }));
}

/** The corners of an area in the inset, which is round unless the board's edge cuts it. */
const ROUND = Array.from({ length: 20 }, (_, nth) => (nth * FULL_TURN) / 20);

function paintInset(pen: MapPen, { camera, inset }: Layout, view: BattleView): void {
  const { board, objective, objectives = [], terrain = [], seats } = view.scenario;
  const whole = boardBox(camera, board);
  if (encloses(FIELD, whole)) return;
  const shrunk = ({ x, y }: Point): Point =>
    nearestIn(inset, {
      x: inset.x + ((x - whole.x) * inset.width) / whole.width,
      y: inset.y + ((y - whole.y) * inset.height) / whole.height,
    });
  const spot = (hex: Hex): Point => shrunk(centreOf(camera, hex));
  polygon(pen, cornersOfBox(grown(inset, 5)));
  fill(pen, INK.panel);
  outline(pen, INK.rule, 5);
  const crop = cornersOfBox(FIELD).map(shrunk);
  polygon(pen, crop);
  fill(pen, faded(INK.quiet, 0.14));
  const areas = [
    ...terrain.map((area) => ({ ...area, colour: TERRAIN_INKS[area.kind].edge })),
    ...(objective ? [objective] : objectives).map((area) => ({ ...area, colour: faded(INK.objective, 0.5) })),
    ...(view.step === 'deploy'
      ? seats.map(({ zone }, seat) => ({ ...zone, colour: faded(liveryIn(view, seat).colour, 0.35) }))
      : []),
  ];
  for (const { at, radius, colour } of areas) {
    const [centre, reach] = [centreOf(camera, at), (radius + 0.5) * camera.rowPitch];
    polygon(
      pen,
      ROUND.map((angle) => shrunk(along(centre, angle, reach))),
    );
    fill(pen, colour);
  }
  polygon(pen, crop);
  stroke(pen, INK.quiet, 3);
  for (const ship of view.ships.filter(isPresent)) paintSideMark(pen, liveryIn(view, ship.seat), spot(ship.at), 11);
}

/** All that surrounds the board. It covers whatever was painted past the field's edge. */
export function paintFrame(pen: MapPen, layout: Layout, request: MapRequest): void {
  const bottom = FIELD.y + FIELD.height;
  pen.fillStyle = INK.panel;
  pen.fillRect(0, 0, PICTURE.width, FIELD.y);
  pen.fillRect(0, 0, FIELD.x, PICTURE.height);
  pen.fillRect(0, bottom, PICTURE.width, PICTURE.height - bottom);
  pen.fillStyle = INK.rule;
  for (const y of [TITLE_HEIGHT - 2, bottom]) pen.fillRect(0, y, PICTURE.width, 3);
  paintTitle(pen, request);
  paintRulers(pen, layout.camera, request.view);
  paintInset(pen, layout, request.view);
}
