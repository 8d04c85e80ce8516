import { type Edition, editionName } from '../../../../lib/edition.ts';
import { counted } from '../../../../lib/wording.ts';
import type { Suggestion } from '../../../../ui/command.ts';
import { plain } from '../../../../ui/text/text.ts';
import { readyCommanders } from '../../content/stock.ts';
import { type Change, mayFire, type NamedForce, type OwnWeapon } from '../../play/forces.ts';
import { type Commander, type QuickWeapon, STATS } from '../../rules/fleet.ts';
import { gapBetween } from '../../rules/nearest.ts';
import { powerLimit, powerOf, powerText } from '../../rules/power.ts';
import { hitNumber, strengthOf } from '../../rules/rolls.ts';
import { scaleOf } from '../../rules/scale.ts';

const signed = (bonus: number): string => (bonus < 0 ? String(bonus) : `+${bonus}`);

export const statsText = (commander: Commander): string =>
  STATS.map((stat) => `${stat} **${commander[stat]}**`).join(' · ');

/** A commander's stats, after their name if they are a ready one. */
export function commanderText(commander: Commander): string {
  const ready = readyCommanders(2).find(({ stats }) => gapBetween(stats, commander) === 0);
  return ready ? `The ${ready.name}: ${statsText(commander)}` : statsText(commander);
}

export const titleIn = (edition: Edition, title: string): string => `### ${title} · ${editionName(edition)}`;

export const designText = ({ shots, hit, strength, stat }: QuickWeapon): string =>
  `${counted(shots, 'shot')}, hit ${signed(hit)}, ${stat} ${signed(strength)}`;

/** What a weapon does in this commander's hands. */
export const effectText = (commander: Commander, weapon: QuickWeapon): string =>
  `${counted(weapon.shots, 'shot')}, hits under ${hitNumber(commander, weapon)}, strength ${strengthOf(commander, weapon)}`;

export const powerBesideLimit = (commander: Commander, weapon: QuickWeapon): string =>
  `power ${powerText(powerOf(commander, weapon))}, limit ${powerText(powerLimit(commander))}`;

export const weaponLine = (commander: Commander, weapon: QuickWeapon): string =>
  `**${plain(weapon.id)}** · ${designText(weapon)} · ${powerBesideLimit(commander, weapon)}`;

export const STATUSES: Record<OwnWeapon['status'], string> = {
  legal: '✅ legal',
  approved: '✅ approved by a GM',
  waiting: '⏳ waiting for a GM',
  'too strong': '⛔ too strong',
};

export const forceSummary = ({ force, cost }: NamedForce): string =>
  `${counted(force.ships.length, 'ship')}, ${cost} of ${scaleOf(force).budget} points`;

export const forceSuggestion = (fleet: NamedForce): Suggestion => ({ value: fleet.name, detail: forceSummary(fleet) });

export const forceLine = (fleet: NamedForce): string => `**${plain(fleet.name)}** · ${forceSummary(fleet)}`;

/** The weapons and fleets that a change has barred, freed or repriced. */
export function affected({ before, after }: Change): string[] {
  const weapons = after.weapons.filter((own) =>
    before.weapons.some((was) => was.id === own.id && mayFire(was) !== mayFire(own)),
  );
  const fleets = after.fleets.flatMap((own) => {
    const was = before.fleets.find(({ id }) => id === own.id);
    if (was?.problem === own.problem)
      return was.cost === own.cost ? [] : `${forceLine(own)}, where it was ${was.cost}.`;
    return own.problem
      ? `⛔ **${plain(own.name)}** cannot fight. ${plain(own.problem)}`
      : `✅ **${plain(own.name)}** can now fight.`;
  });
  return [
    ...weapons.map(({ weapon, status }) => `Now ${STATUSES[status]}: ${weaponLine(after.commander, weapon)}`),
    ...fleets,
  ];
}
