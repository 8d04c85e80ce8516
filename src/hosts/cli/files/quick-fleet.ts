import type { QuickFleetFile } from '../../../games/quick/content/fleet-file.ts';
import { usualCommander } from '../../../games/quick/content/stock.ts';
import { checkCommander, checkForce, forceCost, shipCost } from '../../../games/quick/rules/limits.ts';
import { isLegal, powerLimit, powerOf, powerText } from '../../../games/quick/rules/power.ts';
import { marked, SCALES } from '../../../games/quick/rules/scale.ts';
import { counted } from '../../../lib/wording.ts';
import type { EditionOptions } from './edition.ts';

/** `hexfleet fleet check`, for a quick battle. What needs a GM is a warning. */
export function checkQuickFleet(file: QuickFleetFile, { json, edition = file.edition ?? 1 }: EditionOptions): void {
  const { name, commander = usualCommander(edition), invented, ships } = file;
  const force = { ...marked(edition), commander, invented, ships };
  const cost = forceCost(force);
  const error = checkForce(force)?.message;
  const stats = checkCommander(commander, edition);
  const warnings = stats ? [`Only a GM may set these stats. ${stats.message}`] : [];
  for (const weapon of invented.filter((each) => !isLegal(commander, each))) {
    const [power, limit] = [powerOf(commander, weapon), powerLimit(commander)].map(powerText);
    warnings.push(`${weapon.id} needs a GM's approval: its power is ${power}, and the limit is ${limit}.`);
  }
  if (error) process.exitCode = 2;
  if (json) {
    console.log(JSON.stringify({ name, ...force, cost, warnings, error }));
    return;
  }
  console.log(`${name}. Quick battle, ${counted(ships.length, 'ship')}, ${cost} of ${SCALES[edition].budget} points.`);
  for (const ship of ships)
    console.log(
      `  ${[ship.hull, ship.name && `"${ship.name}"`, ...ship.weapons].filter(Boolean).join(', ')}: ${shipCost(ship, force)}`,
    );
  for (const warning of warnings) console.log(`Warning: ${warning}`);
  console.log(error ?? (warnings.length > 0 ? 'This fleet is legal if a GM agrees.' : 'This fleet is legal.'));
}
