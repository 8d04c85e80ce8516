import { SIDE_NAMES } from '../../../lib/seats.ts';
import { oneLine } from '../../../lib/wording.ts';
import { boxAround, type Point } from '../../../ui/canvas/geometry.ts';
import { faded, INK, liveryOf, NEUTRAL } from '../../../ui/canvas/palette.ts';
import { fill, type Pen, textWidth, write } from '../../../ui/canvas/pen.ts';
import { nameOr } from '../../../ui/canvas/typeface.ts';
import { paintSideMark } from '../../hex/pictures/map/frame.ts';
import { tracePlate } from '../../hex/pictures/map/labels.ts';
import { type Key, paintKeys } from '../../hex/pictures/map/legend.ts';
import { incomeOf, players } from '../rules/realms.ts';
import type { CampaignView } from '../rules/state.ts';
import { incomeToWin } from '../rules/victory.ts';
import { SHEET, SPACE } from './chart.ts';
import { paintArrow } from './lanes.ts';
import { paintBattle, paintCapture } from './places.ts';
import {
  type Course,
  capturesIn,
  coursesIn,
  isDark,
  presencesAt,
  type SystemRequest,
  slipsAt,
  titleOf,
} from './scene.ts';
import { paintShipyard, shortened } from './tags.ts';

const MARGIN = 32;

/** Each player's income, on a gauge that is full at the income which wins. */
function paintShares(pen: Pen, view: CampaignView): void {
  const realms = players(view);
  const pitch = (SHEET.width - MARGIN) / realms.length;
  const width = pitch - MARGIN;
  const needed = incomeToWin(view);
  for (const [nth, { seat, navy }] of realms.entries()) {
    const x = MARGIN + nth * pitch;
    const income = incomeOf(view, seat);
    const colour = view.inPlay.includes(seat) ? liveryOf(seat).colour : NEUTRAL.dark;
    const maxWidth = width - 52;
    paintSideMark(pen, liveryOf(seat), { x: x + 20, y: 140 }, 40);
    const name = shortened(pen, nameOr(oneLine(navy.name), SIDE_NAMES[seat] ?? ''), 42, maxWidth);
    write(pen, name, { x: x + 52, y: 140 }, { size: 42, colour, align: 'left', maxWidth });
    const figure = `${income}/${needed}`;
    const length = width - textWidth(pen, `${needed}/${needed}`, 44) - 14;
    pen.fillStyle = faded(colour, 0.2);
    pen.fillRect(x, 184, length, 30);
    pen.fillStyle = colour;
    pen.fillRect(x, 184, length * Math.min(1, income / needed), 30);
    pen.fillStyle = INK.text;
    pen.fillRect(x + length - 4, 176, 5, 46);
    const ink = income >= needed ? INK.objective : INK.text;
    const at = { x: x + length + 14, y: 199 };
    write(pen, figure, at, { size: 44, colour: ink, align: 'left', maxWidth: width - length });
  }
}

function keysOf(request: SystemRequest): Key[] {
  const { view } = request;
  const anywhere = (test: (place: string) => boolean): boolean => view.system.places.some(({ id }) => test(id));
  const sign =
    (text: string, colour: string): Key['paint'] =>
    (pen, at) =>
      write(pen, text, at, { size: 44, colour });
  const course = (kind: Course['kind'], text: string): Key | false => {
    const seat = coursesIn(request).find((each) => each.kind === kind)?.seat;
    if (seat === undefined) return false;
    const path = ({ x, y }: Point): Point[] => [-28, 2].map((dx) => ({ x: x + dx, y }));
    return { text, paint: (pen, at) => paintArrow(pen, path(at), 1, kind, seat) };
  };
  const ships: Key['paint'] = (pen, at) => {
    const { colour, shape } = view.seat === null ? NEUTRAL : liveryOf(view.seat);
    tracePlate(pen, boxAround(at, 64, 48), shape);
    fill(pen, colour);
    sign('3', INK.space)(pen, at);
  };
  const keys: (Key | false)[] = [
    { text: 'income', paint: sign('20', INK.objective) },
    view.system.places.some(({ shipyard }) => shipyard > 0) && {
      text: 'yard',
      paint: (pen, at) => paintShipyard(pen, at, INK.quiet),
    },
    anywhere((id) => presencesAt(request, id).length > 0) && {
      text: view.open.length > 0 ? 'ships·points' : 'ships',
      paint: ships,
    },
    view.meetings.length > 0 && { text: 'battle', paint: (pen, at) => paintBattle(pen, at, 34) },
    course('planned', 'ordered'),
    anywhere((id) => slipsAt(request, id).length > 0) && { text: 'building', paint: sign('+1', INK.plan) },
    anywhere((id) => isDark(view, id)) && { text: 'unseen', paint: sign('?', INK.quiet) },
    capturesIn(request).length > 0 && { text: 'taken', paint: (pen, at) => paintCapture(pen, at, 22, NEUTRAL.colour) },
    course('moved', 'moved'),
    course('fell-back', 'fell back'),
    view.open.length === 0 && { text: 'fleets show only in battle', paint: sign('?', INK.quiet) },
  ];
  return keys.filter((key) => key !== false);
}

/** The header and the legend. */
export function paintFrame(pen: Pen, request: SystemRequest): void {
  const bottom = SPACE.y + SPACE.height;
  pen.fillStyle = INK.panel;
  pen.fillRect(0, 0, SHEET.width, SPACE.y);
  pen.fillRect(0, bottom, SHEET.width, SHEET.height - bottom);
  pen.fillStyle = INK.rule;
  for (const y of [SPACE.y - 3, bottom]) pen.fillRect(0, y, SHEET.width, 3);
  const title = titleOf(request);
  write(pen, title, { x: MARGIN, y: 58 }, { size: 68, colour: INK.text, align: 'left' });
  const maxWidth = SHEET.width - 4 * MARGIN - textWidth(pen, title, 68);
  const name = shortened(pen, nameOr(oneLine(request.view.system.name), request.view.system.id), 54, maxWidth);
  write(pen, name, { x: SHEET.width - MARGIN, y: 58 }, { size: 54, colour: INK.quiet, align: 'right', maxWidth });
  paintShares(pen, request.view);
  paintKeys(pen, keysOf(request), (bottom + SHEET.height) / 2);
}
