import { OBSTACLES } from '../captain/planning/warnings.ts';
import { hitNumber, obstacle } from '../rules/combat/aim.ts';
import type { Strike } from '../rules/combat/strikes.ts';
import { MOST_STEPS, type Odds, oddsOf } from '../rules/odds/odds.ts';
import type { Contact, Ship } from '../rules/ships/ship.ts';
import type { Field } from '../rules/state.ts';

/** A panel may give brief odds for every ship, or for every line of a menu, so these share the work of a few figures. */
export const briefSteps = ({ ships }: Field): number => (3 * MOST_STEPS) / Math.max(ships.length, 25);

/** Never rounded to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return 'under 1%';
  return rounded === 100 && chance < 1 - 1e-12 ? 'over 99%' : `${rounded}%`;
}

function roughly(amount: number): string {
  return amount < 0.95 ? amount.toFixed(1) : String(Math.round(amount));
}

function expected({ damage: { hull, crew }, fate, estimated }: Odds): string {
  const parts = [(hull > 0 || crew === 0) && `${roughly(hull)} damage`, crew >= 0.05 && `${roughly(crew)} crew`];
  return `about ${parts.filter(Boolean).join(' and ')}${fate ? '' : ' before armor'}${estimated ? ' (estimate)' : ''}`;
}

/** Such as "70%, about 5 damage", with the best shot's chance at a target that has come `moved` hexes. Not escaped. */
export function briefOdds(field: Field, ship: Ship, strikes: Strike[], target: Contact, moved = 0): string {
  const made = strikes.filter(({ aim }) => !obstacle(field, ship, aim, target));
  const [first] = strikes;
  if (made.length === 0) return `${OBSTACLES[(first && obstacle(field, ship, first.aim, target)) ?? 'gone']} now`;
  const number = Math.max(...made.map(({ aim }) => hitNumber(field, ship, aim, target, moved)));
  const odds = oddsOf(field, ship, made, target, briefSteps(field), moved);
  const onlySabotage = first?.means === 'boarding' && odds.hit > 0 && odds.damage.hull + odds.damage.crew === 0;
  return `${number * 10}%, ${onlySabotage ? 'sabotage only' : expected(odds)}`;
}

/** Every figure, to one decimal place. */
export function fullOdds({ hit, damage, fate, estimated }: Odds): string {
  // Trials cannot show that anything is certain.
  const chance = (share: number): string => percent(estimated ? Math.max(0.001, Math.min(0.999, share)) : share);
  const figures = [
    `${chance(hit)} to hit at all`,
    `${damage.hull.toFixed(1)} hull${damage.crew > 0 ? ` and ${damage.crew.toFixed(1)} crew` : ''} expected`,
    fate && fate.destroyed > 0 && `${chance(fate.destroyed)} to destroy`,
    fate && fate.disabled > 0 && `${chance(fate.disabled)} to leave it disabled`,
  ];
  return `${figures.filter(Boolean).join(' · ')}${estimated ? ' (estimate)' : ''}`;
}
