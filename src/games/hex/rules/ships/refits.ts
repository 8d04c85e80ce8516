import { z } from 'zod';
import { Refusal, refusals } from '../../../../lib/refusal.ts';
import type { Design } from './design.ts';

/** For each stat: what a refit of it is called, and the design with `amount` more, or null where it has no such thing. */
const STATS = {
  hull: ['hull', (design, amount) => ({ hull: design.hull + amount })],
  armor: ['armor', ({ armor }, amount) => ({ armor: { ...armor, value: armor.value + amount } })],
  move: ['move', ({ engines }, amount) => ({ engines: { ...engines, move: engines.move + amount } })],
  turn: ['turn', ({ engines }, amount) => ({ engines: { ...engines, turn: engines.turn + amount } })],
  sensors: ['sensor range', (design, amount) => ({ sensors: design.sensors + amount })],
  crew: ['hands', ({ crew }, amount) => crew && { crew: { ...crew, total: crew.total + amount } }],
  marines: [
    'marines',
    ({ crew }, amount) => crew && { crew: { ...crew, total: crew.total + amount, marines: crew.marines + amount } },
  ],
  ammo: [
    'ammunition for each magazine',
    ({ weapons }, amount) =>
      weapons.some(({ ammo }) => ammo !== null)
        ? {
            weapons: weapons.map((weapon) => ({ ...weapon, ammo: weapon.ammo === null ? null : weapon.ammo + amount })),
          }
        : null,
  ],
  computers: [
    'computer for the first weapon',
    ({ weapons: [first, ...rest] }, amount) =>
      first ? { weapons: [{ ...first, computers: first.computers + amount }, ...rest] } : null,
  ],
  craft: [
    'craft in the first wing',
    ({ wings: [first, ...rest], crew }, amount) =>
      first
        ? {
            wings: [{ ...first, craft: first.craft + amount }, ...rest],
            crew: crew && { ...crew, pilots: crew.pilots + amount },
          }
        : null,
  ],
} satisfies Record<string, [string, (design: Design, amount: number) => Partial<Design> | null]>;

export type RefitStat = keyof typeof STATS;
export const REFIT_STATS = Object.keys(STATS) as RefitStat[];

export const refitSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** In experience. */
  cost: z.int(),
  limit: z.int(),
  stat: z.enum(REFIT_STATS),
  amount: z.int(),
});
export type Refit = z.infer<typeof refitSchema>;

export function effectOf({ stat, amount }: Pick<Refit, 'stat' | 'amount'>): string {
  return `+${amount} ${STATS[stat][0]}`;
}

/** A campaign keeps these, as the reasons why its orders were dropped. */
const refuse = refusals('refit', {
  'no-fit': (refit: string, stat: RefitStat, amount: number, design: string) =>
    `${refit} (${effectOf({ stat, amount })}) is of no use to a ${design}. Choose another.`,
  'refit-limit': (ship: string, refit: string) => `${ship} has all the ${refit} that a ship may have.`,
  'no-experience': (refit: string, cost: number, ship: string, experience: number) =>
    `${refit} takes ${cost} experience, and ${ship} has ${experience}. It earns more in battle.`,
});

export function experienceSpent(refits: readonly Refit[]): number {
  return refits.reduce((total, { cost }) => total + cost, 0);
}

/** The design with these refits, paid for from `experience`. Its cost in points stays the same. */
export function refitted(design: Design, refits: readonly Refit[], experience = design.experience): Design | Refusal {
  let result = design;
  for (const refit of refits) {
    const change = STATS[refit.stat][1](result, refit.amount);
    if (!change) return refuse('no-fit', refit.name, refit.stat, refit.amount, design.name);
    if (refits.filter(({ id }) => id === refit.id).length > refit.limit) {
      return new Refusal(
        'refit-limit',
        `A ship may have ${refit.name} at most ${refit.limit === 1 ? 'once' : `${refit.limit} times`}.`,
      );
    }
    result = { ...result, ...change };
  }
  const spent = experienceSpent(refits);
  return spent <= experience
    ? result
    : new Refusal(
        'no-experience',
        `Those refits take ${spent} experience, and this ${design.name} has ${experience}. Drop one.`,
      );
}

/** A serving ship's design with one more refit, paid for from its unspent experience. */
export function withRefit(
  ship: { id: string; design: Design; refits: string[]; experience: number },
  wanted: Refit,
): Design | Refusal {
  const left = { ...wanted, limit: wanted.limit - ship.refits.filter((id) => id === wanted.id).length };
  if (left.limit <= 0) return refuse('refit-limit', ship.id, wanted.name);
  if (wanted.cost > ship.experience) return refuse('no-experience', wanted.name, wanted.cost, ship.id, ship.experience);
  return refitted(ship.design, [left], ship.experience);
}
