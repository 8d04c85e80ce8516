import { oneLine } from '../../../lib/wording.ts';
import { type Box, boxAround, type Point } from '../../../ui/canvas/geometry.ts';
import { faded, INK, liveryOf, NEUTRAL } from '../../../ui/canvas/palette.ts';
import { fill, type Pen, textWidth, write } from '../../../ui/canvas/pen.ts';
import { nameOr } from '../../../ui/canvas/typeface.ts';
import { paintSideMark } from '../../hex/pictures/map/frame.ts';
import { tracePlate } from '../../hex/pictures/map/labels.ts';
import { type Key, paintKeys } from '../../hex/pictures/map/legend.ts';
import { incomeOf, players, realmName } from '../rules/realms.ts';
import type { CampaignView, Realm } from '../rules/state.ts';
import { incomeToWin, jointIncome, partnersOf } from '../rules/victory.ts';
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
import { fitted, paintShipyard } from './tags.ts';

const MARGIN = 32;

/** A side's navy, or its colour where two have the same navy. */
function labelOf(view: CampaignView, { seat, navy }: Realm): string {
  const isRepeated = new Set(players(view).map((realm) => realm.navy.name)).size < players(view).length;
  return isRepeated ? realmName(view, seat) : nameOr(oneLine(navy.name), realmName(view, seat));
}

/** Full at the income which wins. Partners' incomes follow the seat's own, in their colours. */
function paintGauge(pen: Pen, view: CampaignView, seat: number, { x, y, width, height }: Box): void {
  pen.fillStyle = faded(colourOf(view, seat), 0.2);
  pen.fillRect(x, y, width, height);
  let filled = 0;
  for (const each of new Set([seat, ...partnersOf(view, seat)])) {
    const length = Math.min(width - filled, (width * incomeOf(view, each)) / incomeToWin(view));
    pen.fillStyle = colourOf(view, each);
    pen.fillRect(x + filled, y, length, height);
    filled += length;
  }
  pen.fillStyle = INK.text;
  pen.fillRect(x + width - 4, y - height / 4, 5, height * 1.5);
}

function colourOf(view: CampaignView, seat: number): string {
  return view.inPlay.includes(seat) ? liveryOf(seat).colour : NEUTRAL.dark;
}

/** Each player's income, with their partners'. Over four players take two rows, with a thin gauge under each. */
function paintShares(pen: Pen, view: CampaignView): void {
  const realms = players(view);
  const isCrowded = realms.length > 4;
  const across = isCrowded ? Math.ceil(realms.length / 2) : realms.length;
  const pitch = (SHEET.width - MARGIN) / across;
  const width = pitch - MARGIN;
  const needed = incomeToWin(view);
  const beside = width - textWidth(pen, `${needed}/${needed}`, 44) - 14;
  for (const [nth, realm] of realms.entries()) {
    const { seat } = realm;
    const x = MARGIN + (nth % across) * pitch;
    const y = isCrowded ? 122 + Math.floor(nth / across) * 70 : 140;
    const maxWidth = (isCrowded ? beside : width) - 52;
    paintSideMark(pen, liveryOf(seat), { x: x + 20, y }, 40);
    const name = fitted(pen, labelOf(view, realm), 42, maxWidth);
    write(pen, name, { x: x + 52, y }, { size: 42, colour: colourOf(view, seat), align: 'left', maxWidth });
    paintGauge(
      pen,
      view,
      seat,
      isCrowded ? { x, y: y + 26, width, height: 12 } : { x, y: 184, width: beside, height: 30 },
    );
    const income = jointIncome(view, seat);
    const colour = income >= needed ? INK.objective : INK.text;
    const at = { x: x + beside + 14, y: isCrowded ? y : 199 };
    write(pen, `${income}/${needed}`, at, { size: 44, colour, align: 'left', maxWidth: width - beside });
  }
}

function keysOf(request: SystemRequest): Key<Pen>[] {
  const { view } = request;
  const anywhere = (test: (place: string) => boolean): boolean => view.system.places.some(({ id }) => test(id));
  const sign =
    (text: string, colour: string): Key<Pen>['paint'] =>
    (pen, at) =>
      write(pen, text, at, { size: 44, colour });
  const course = (kind: Course['kind'], text: string): Key<Pen> | false => {
    const seat = coursesIn(request).find((each) => each.kind === kind)?.seat;
    if (seat === undefined) return false;
    const path = ({ x, y }: Point): Point[] => [-28, 2].map((dx) => ({ x: x + dx, y }));
    return { text, paint: (pen, at) => paintArrow(pen, path(at), 1, kind, seat) };
  };
  const ships: Key<Pen>['paint'] = (pen, at) => {
    const { colour, shape } = view.seat === null ? NEUTRAL : liveryOf(view.seat);
    tracePlate(pen, boxAround(at, 64, 48), shape);
    fill(pen, colour);
    sign('3', INK.space)(pen, at);
  };
  const keys: (Key<Pen> | false)[] = [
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
  const name = fitted(pen, nameOr(oneLine(request.view.system.name), request.view.system.id), 54, maxWidth);
  write(pen, name, { x: SHEET.width - MARGIN, y: 58 }, { size: 54, colour: INK.quiet, align: 'right', maxWidth });
  paintShares(pen, request.view);
  paintKeys(pen, keysOf(request), (bottom + SHEET.height) / 2);
}
