import { z } from 'zod';
import { asText, expecting, report } from '../../../lib/files/fields.ts';
import { type BoardSize, type Hex, offBoard, parseHex } from '../rules/board/hex.ts';

export function reportOffBoard(context: z.RefinementCtx, path: PropertyKey[], at: Hex, board: BoardSize): void {
  const fault = offBoard(at, board);
  if (fault) report(context, path, fault);
}

const aHex = expecting('a hex as four digits, column then row, such as 0412');
/** A tool that rewrites a file may have turned 0412 into the number 412. */
export const hex = z
  .preprocess(
    (value) => (typeof value === 'number' ? String(value).padStart(4, '0') : asText(value)),
    z.string(aHex).regex(/^\d{4}$/, aHex),
  )
  .transform((written) => parseHex(written) as Hex);

const BOARD = /^(0?[1-9]|[1-9]\d) *[xX×] *(0?[1-9]|[1-9]\d)$/;
const aBoard = expecting('columns and rows, such as 80x60, up to 99x99');
export const board = z
  .preprocess(asText, z.string(aBoard).regex(BOARD, aBoard))
  .transform((written): BoardSize => {
    const [, cols, rows] = BOARD.exec(written) ?? [];
    return { cols: Number(cols), rows: Number(rows) };
  })
  .default({ cols: 80, rows: 60 });
