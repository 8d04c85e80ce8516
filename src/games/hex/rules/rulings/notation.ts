import { quoted, spelling } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { choose, type Notation } from '../../../../lib/rulings/stat.ts';
import { FACINGS, type Facing, type Hex, hexName, type Pose, parseHex, turned } from '../board/hex.ts';
import type { Aim } from '../ships/design.ts';

const COMPASS = ['north', 'northeast', 'southeast', 'south', 'southwest', 'northwest'];

/** A compass point, or hexsides to turn clockwise, such as +1. */
export const facing: Notation<Facing> = {
  print: String,
  read(typed, now) {
    if (/^[-+]\d$/.test(typed)) return turned(now, Number(typed));
    return FACINGS[COMPASS.indexOf(spelling(typed, COMPASS) ?? '')] ?? choose(typed, FACINGS, 'a facing');
  },
};

/** A hex and, if it is to change, a facing. */
export const pose: Notation<Pose> = {
  print: (value) => `${hexName(value.at)} ${value.facing}`,
  read(typed, now) {
    const [, col = '', row = '', rest = ''] =
      /^(\d\d)[\s,.]*(\d\d)(?!\d)[\s,]*(?:fac(?:e|ing)\s+)?(.*)$/i.exec(typed) ?? [];
    const at: Hex | null = parseHex(col + row);
    if (!at)
      return new Refusal(
        'bad-value',
        `${quoted(typed)} is not a hex. Give its column then its row, like 0412 or 0412 NE.`,
      );
    const way = rest === '' ? now.facing : facing.read(rest, now.facing);
    return way instanceof Refusal ? way : { at, facing: way };
  },
};

/** At minimum, optimum and maximum range. */
export function bands(most: number): Notation<Aim['range']> {
  return {
    print: (values) => values.join('/'),
    read(typed) {
      const found = /^\[?(\d+)[\s,/]+(\d+)[\s,/]+(\d+)\]?$/.exec(typed);
      const values: Aim['range'] = [Number(found?.[1]), Number(found?.[2]), Number(found?.[3])];
      if (values.every((value) => value <= most)) return values;
      return new Refusal('bad-value', `Give three numbers up to ${most}, like 1/5/9, not ${quoted(typed)}.`);
    },
  };
}
