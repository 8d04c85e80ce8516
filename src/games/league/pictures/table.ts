import type { Canvas } from 'canvas';
import type { Point } from '../../../ui/canvas/geometry.ts';
import { faded, INK } from '../../../ui/canvas/palette.ts';
import { circle, fill, type Pen, stroke, write } from '../../../ui/canvas/pen.ts';
import type { Standing, Verdict } from '../rules/table.ts';
import { type Billing, label, nameIn, newPoster, POSTER, paintEmblem, plate } from './poster.ts';

const TOP = 190;
const TALLEST_ROW = 105;
const X = { place: 72, emblem: 158, name: 215, form: 690, points: 985, destroyed: 1195, saved: 1352 };
const LATEST = 5;
const PIP = 50;

/** Only a win is solid, so that they differ without colour. */
function paintPip(pen: Pen, verdict: Verdict, at: Point): void {
  const colour = { won: INK.objective, drawn: INK.quiet, lost: INK.blast }[verdict];
  circle(pen, at, 20);
  if (verdict === 'won') fill(pen, colour);
  else stroke(pen, colour, 3);
  write(pen, verdict.charAt(0).toUpperCase(), at, { size: 26, colour: verdict === 'won' ? INK.space : colour });
}

function paintRow(pen: Pen, billing: Billing, row: Standing, top: number, height: number): void {
  const { player, place, points, destroyed, saved, results } = row;
  const { margin, width } = POSTER;
  const y = top + height / 2;
  const size = Math.min(54, Math.round(height * 0.7));
  const leads = place === 1 && points > 0;
  const ink = player.left ? faded(INK.quiet, 0.8) : INK.text;
  const gap = height > 70 ? 5 : 2;
  const ground = leads ? faded(INK.aim, 0.25) : faded(INK.quiet, 0.1);
  plate(pen, { x: margin, y: top + gap, width: width - 2 * margin, height: height - 2 * gap }, ground);
  write(pen, `${place}`, { x: X.place, y }, { size, colour: leads ? INK.aim : INK.quiet });
  paintEmblem(pen, player, { x: X.emblem, y }, Math.min(36, height * 0.42), player.left);
  const name = `${nameIn(billing, player.seat)}${player.left ? ' (left)' : ''}`;
  label(pen, name, { x: X.name, y }, size, ink, X.form - X.name - 40);
  for (const [nth, { verdict }] of results.slice(-LATEST).entries())
    paintPip(pen, verdict, { x: X.form + nth * PIP, y });
  write(pen, `${points}`, { x: X.points, y }, { size: size * 1.1, colour: player.left ? ink : INK.aim });
  const figures = { size: Math.min(42, size), colour: INK.quiet, align: 'right' } as const;
  write(pen, `${destroyed}`, { x: X.destroyed, y }, figures);
  write(pen, `${saved}`, { x: X.saved, y }, figures);
}

export function paintTable(billing: Billing, note: string, rows: Standing[]): Canvas {
  const height = Math.min(TALLEST_ROW, Math.floor((POSTER.height - TOP - 18) / rows.length));
  const { canvas, pen } = newPoster(billing.title, note, TOP + height * rows.length + 20);
  const heads = [
    ['Player', X.name, 'left'],
    ['Latest', X.form - 20, 'left'],
    ['Pts', X.points, 'center'],
    ['Destroyed', X.destroyed + 10, 'right'],
    ['Saved', X.saved, 'right'],
  ] as const;
  for (const [head, x, align] of heads) write(pen, head, { x, y: 158 }, { size: 32, colour: INK.quiet, align });
  for (const [nth, row] of rows.entries()) paintRow(pen, billing, row, TOP + nth * height, height);
  return canvas;
}
