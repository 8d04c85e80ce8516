import type { Canvas } from 'canvas';
import type { Box } from '../../../ui/canvas/geometry.ts';
import { faded, INK } from '../../../ui/canvas/palette.ts';
import { fill, line, type Pen, star, write } from '../../../ui/canvas/pen.ts';
import { entering } from '../rules/pairings.ts';
import { roundName } from '../rules/rules.ts';
import { contenders, playerAt } from '../rules/state.ts';
import { type Billing, label, nameIn, newPoster, POSTER, paintEmblem, plate } from './poster.ts';

const TOP = 190;
const GUTTER = 44;

/** A part of a bracket: some rounds from `first` on, of the `nth` group that they bring down to one player. */
export interface Section {
  first: number;
  rounds: number;
  nth: number;
}

function paintSlot(
  pen: Pen,
  billing: Billing,
  box: Box,
  seat: number | null,
  victor: number | null,
  empty: string,
): void {
  const player = playerAt(billing.league, seat);
  const [y, size] = [box.y + box.height / 2, Math.round(Math.min(box.width / 9.2, box.height * 0.76))];
  const hasWon = player !== undefined && seat === victor;
  const isOut = victor !== null && !hasWon;
  plate(pen, box, hasWon ? faded(INK.aim, 0.25) : faded(INK.quiet, player ? 0.2 : 0.1));
  const radius = Math.min(box.width / 14, box.height * 0.44);
  const x = box.x + 2 * radius + 20;
  if (player) paintEmblem(pen, player, { x: box.x + radius + 10, y }, radius, isOut);
  const ink = player && !isOut ? INK.text : faded(INK.quiet, 0.8);
  label(pen, player ? nameIn(billing, player.seat) : empty, { x, y }, size, ink, box.x + box.width - x - 12);
}

function paintChampion(pen: Pen, billing: Billing, seat: number, final: Box): void {
  const [x, y] = [final.x + final.width / 2, final.y - 70];
  star(pen, { x, y: y - 150 }, 70, 8);
  fill(pen, INK.aim);
  write(pen, 'Champion', { x, y: y - 55 }, { size: 34, colour: INK.aim });
  write(pen, nameIn(billing, seat), { x, y: y + 5 }, { size: 58, colour: INK.flash, maxWidth: final.width });
}

export function paintBracket(billing: Billing, note: string, { first, rounds, nth }: Section): Canvas {
  const { league } = billing;
  const { canvas, pen } = newPoster(billing.title, note);
  const { margin } = POSTER;
  const width = (POSTER.width - 2 * margin - (rounds - 1) * GUTTER) / rounds;
  for (let column = 0; column < rounds; column++) {
    const round = first + column;
    const count = 2 ** (rounds - column - 1);
    const pitch = (POSTER.height - TOP - 16) / count;
    const height = Math.min(84, pitch / 2 - 7);
    const x = margin + column * (width + GUTTER);
    const colour = round === league.round && league.stage !== 'over' ? INK.aim : INK.quiet;
    write(pen, roundName(league, round), { x: x + width / 2, y: 158 }, { size: 34, colour });
    const [seats, victors] = [entering(league, round), entering(league, round + 1)];
    for (let row = 0; row < count; row++) {
      const [match, y] = [nth * count + row, TOP + (row + 0.5) * pitch];
      const victor = victors[match] ?? null;
      const upper = { x, y: y - height - 1, width, height };
      if (column < rounds - 1) {
        const [bend, next] = [x + width + GUTTER / 2, y + (row % 2 ? -1 : 1) * (pitch / 2 - 36)];
        const path = [
          { x: x + width - 6, y },
          { x: bend, y },
          { x: bend, y: next },
          { x: x + width + GUTTER, y: next },
        ];
        line(pen, path, victor === null ? INK.rule : INK.aim, 5);
      }
      const empty = round === 1 ? 'bye' : '';
      paintSlot(pen, billing, upper, seats[2 * match] ?? null, victor, empty);
      paintSlot(pen, billing, { ...upper, y: y + 1 }, seats[2 * match + 1] ?? null, victor, empty);
      if (round === league.rounds && victor !== null && contenders(league).length > 0)
        paintChampion(pen, billing, victor, upper);
    }
  }
  return canvas;
}
