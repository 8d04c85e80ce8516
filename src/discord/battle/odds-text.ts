import { OBSTACLES } from '../../captain/planning/warnings.ts';
import { hitNumber, obstacle } from '../../rules/battle/aim.ts';
import { type Odds, oddsOf } from '../../rules/battle/odds.ts';
import type { Contact, Ship } from '../../rules/battle/ship.ts';
import type { Field } from '../../rules/battle/state.ts';
import type { Strike } from '../../rules/battle/strikes.ts';

/** Never rounded to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return 'under 1%';
  return rounded === 100 && chance < 1 - 1e-12 ? 'over 99%' : `${rounded}%`;
}

function roughly(amount: number): string {
  return amount < 0.95 ? amount.toFixed(1) : String(Math.round(amount));
}

function expected({ damage: { hull, crew }, fate }: Odds): string {
  const parts = [(hull > 0 || crew === 0) && `${roughly(hull)} damage`, crew >= 0.05 && `${roughly(crew)} crew`];
  return `about ${parts.filter(Boolean).join(' and ')}${fate ? '' : ' before armor'}`;
}

/** Such as "70%, about 5 damage", with the best shot's chance. Not escaped. */
export function briefOdds(field: Field, ship: Ship, strikes: Strike[], target: Contact): string {
  const made = strikes.filter(({ aim }) => !obstacle(ship, aim, target));
  const [first] = strikes;
  if (made.length === 0) return `${OBSTACLES[(first && obstacle(ship, first.aim, target)) ?? 'gone']} now`;
  const number = Math.max(...made.map(({ aim }) => hitNumber(field, ship, aim, target)));
  return `${number * 10}%, ${expected(oddsOf(field, ship, made, target))}`;
}

/** Every figure, to one decimal place. */
export function fullOdds({ hit, damage, fate }: Odds): string {
  return [
    `${percent(hit)} to hit at all`,
    `${damage.hull.toFixed(1)} hull${damage.crew > 0 ? ` and ${damage.crew.toFixed(1)} crew` : ''} expected`,
    fate && fate.destroyed > 0 && `${percent(fate.destroyed)} to destroy`,
    fate && fate.disabled > 0 && `${percent(fate.disabled)} to leave it disabled`,
  ]
    .filter(Boolean)
    .join(' · ');
}
