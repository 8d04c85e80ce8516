import { z } from 'zod';
import type { Edition } from '../../../lib/edition.ts';
import {
  expecting,
  fields,
  flag,
  id,
  list,
  name,
  named,
  oneOf,
  report,
  reportRepeats,
  someOf,
  whole,
} from '../../../lib/files/fields.ts';
import { byId, byName, called, folded, quoted } from '../../../lib/names.ts';
import { SIZES } from '../../../lib/ships.ts';
import { counted } from '../../../lib/wording.ts';
// biome-ignore lint/plugin: a design's `quick` field names the quick battle's weapons, and is checked as it is read.
import { HULLS, quickHull, STOCK_WEAPONS } from '../../quick/rules/fleet.ts';
import { ARCS } from '../rules/board/hex.ts';
import { costOf } from '../rules/ships/cost.ts';
import type { Design } from '../rules/ships/design.ts';

/** Words that mean something else in an order line. */
const RESERVED = ['engines', 'sensors', 'jump', 'all', 'hull', 'or', 'launch', 'recover'];

/** Numbers for which dice are rolled one by one are kept smaller than the rest. */
const count = whole(0, 1000);
const amount = whole(0, 1_000_000);

const itemId = id.superRefine((written, context) => {
  if (!RESERVED.includes(folded(written))) return;
  report(context, [], `${quoted(written)} has its own meaning in orders. Use any id but ${RESERVED.join(', ')}.`);
});

function bands(each: z.ZodType<number>): z.ZodType<[number, number, number]> {
  return z.tuple(
    [each, each, each],
    expecting('three numbers, for minimum, optimum and maximum range, such as [1, 5, 9]'),
  );
}

const aim = {
  range: bands(count).refine(
    ([minimum, optimum, maximum]) => minimum <= optimum && optimum <= maximum,
    'Give the ranges in rising order: minimum, optimum, maximum.',
  ),
  accuracy: bands(whole(0, 100)),
};

const damage = fields({ hull: amount.default(0), crew: amount.default(0) });

const weapon = fields({
  id: itemId,
  computers: count.default(1),
  ...aim,
  shots: count,
  arc: someOf(ARCS, 'an arc'),
  damage: damage.optional(),
  charge: count.default(0),
  ammo: amount.optional(),
  crew: count.default(0),
  piercing: flag,
  guided: flag,
  needsSolution: flag,
  defensive: flag,
}).transform((written, context) => {
  if (!written.damage && !written.defensive) report(context, ['damage'], 'This is required. Give it like {hull: 3}.');
  return { ...written, damage: written.damage ?? { hull: 0, crew: 0 }, ammo: written.ammo ?? null };
});

const wing = fields({
  id: itemId,
  kind: oneOf(['fighter', 'bomber'], 'a kind of wing'),
  craft: count,
  computers: count.default(0),
  ...aim,
  damage,
  targets: someOf(SIZES, 'a size'),
  crew: count.default(0),
  rearm: count.default(0),
  piercing: flag,
});

const armor = fields({ standard: amount.optional(), ablative: amount.optional() }).transform(
  ({ standard, ablative }, context): Design['armor'] => {
    if (ablative === undefined) return { kind: 'standard', value: standard ?? 0 };
    if (standard !== undefined) report(context, [], 'Armor is standard or ablative. Give only one.');
    return { kind: 'ablative', value: ablative };
  },
);

const crew = fields({
  total: whole(0, 10_000),
  marines: count.default(0),
  minimum: amount,
  pilots: amount.default(0),
}).superRefine((written, context) => {
  for (const part of ['marines', 'minimum'] as const) {
    if (written[part] > written.total)
      report(context, [part], `This may not be more than the total, ${written.total}.`);
  }
});

const quickWeapon = oneOf(STOCK_WEAPONS.map(byId), 'a stock weapon of the quick battle');

const stats = {
  name: name.optional(),
  size: oneOf(SIZES, 'a size'),
  hull: whole(1, 1_000_000),
  armor: armor.default({ kind: 'standard', value: 0 }),
  crew: crew.optional(),
  sensors: count,
  docks: count.default(0),
  jump: flag,
  experience: count.default(0),
  engines: fields({ move: count, turn: count, crew: count.default(0) }),
  weapons: list(weapon, 'weapons', 0, 50).default([]),
  wings: list(wing, 'wings', 0, 50).default([]),
  boarding: fields({ pods: count, computers: count.default(0), ...aim, damage: amount }).optional(),
  quick: list(quickWeapon, 'weapons', 1, HULLS.dreadnought.mounts).optional(),
};

type Written = z.output<z.ZodObject<typeof stats>> & { cost?: number };

/** Designs under their ids. One that states no cost is priced by the formula. */
function designsOf(design: z.ZodType<Written>): z.ZodType<Design[]> {
  const checked = design.superRefine((written, context) => {
    const items = (['weapons', 'wings'] as const).flatMap((kind) =>
      written[kind].map((item, index) => ({ name: item.id, path: [kind, index, 'id'] })),
    );
    reportRepeats(context, items);
    const hull = quickHull(written);
    const { mounts } = HULLS[hull];
    if (written.quick && written.quick.length !== mounts)
      report(
        context,
        ['quick'],
        `A ${written.size} fights quick battles as a ${hull}. Give it ${counted(mounts, 'weapon')}.`,
      );
  });
  return named(checked, 'each design under its id').transform((designs) =>
    [...designs].map(([id, written]): Design => {
      const { name = id, crew = null, boarding = null } = written;
      const unpriced = { ...written, id, name, crew, boarding };
      return { ...unpriced, cost: written.cost ?? costOf(unpriced) };
    }),
  );
}

/** As a navy or a scenario writes them. */
export const pricedDesigns = designsOf(fields(stats));

/** The same designs at an edition's prices. */
export function pricedIn(edition: Edition, designs: readonly Design[]): Design[] {
  return designs.map((design) => ({ ...design, cost: costOf(design, edition) }));
}

/** As a battle file writes them: each states its own cost. */
export const writtenDesigns = designsOf(fields({ ...stats, cost: amount }));

/** The design that a file names. Of several that match, the first wins. */
export function findDesign(designs: readonly Design[], written: string): Design | undefined {
  return designs.find(({ id }) => id === written) ?? called(written, designs, byId, byName);
}
