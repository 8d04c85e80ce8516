import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { fault, faultsOf, harm, joined, weaponState, wingState } from '../pictures/sheet/words.ts';
import { ARCS, hexName } from '../rules/board/hex.ts';
import { baseNumbers } from '../rules/combat/aim.ts';
import { findShip } from '../rules/field.ts';
import type { Aim, Design, Weapon, Wing } from '../rules/ships/design.ts';
import { itemOf, sensorRange } from '../rules/ships/equipment.ts';
import { hasSheet, isPresent, type Ship } from '../rules/ships/ship.ts';
import type { BattleView, Sighting } from '../rules/state.ts';
import { stateOf } from '../rules/view.ts';
import { shipTag } from './marks.ts';

/** `now/full` on a ship's sheet, and `full` on a design's. */
function gauge(now: number | null | undefined, full: number): string {
  return typeof now === 'number' ? `${now}/${full}` : String(full);
}

function aimLine(aim: Aim): string {
  const aided = aim.computers > 0 ? ` with ${counted(aim.computers, 'computer')}` : '';
  return `  - ${joined(`range ${aim.range.join('/')}`, `to hit ${baseNumbers(aim).join('/')}${aided}`)}`;
}

function weaponLines(weapon: Weapon, ship?: Ship): string[] {
  const { id, shots, damage, arc, charge, ammo, crew } = weapon;
  const state = ship ? ` (${fault(ship, id) ?? weaponState(ship, weapon)})` : '';
  const facts = joined(
    weapon.defensive ? `defensive, ${counted(shots, 'shot')}` : `${shots} × ${harm(damage)}`,
    ARCS.every((side) => arc.includes(side)) ? 'all arcs' : `arc ${arc.join(' ')}`,
    weapon.piercing && 'piercing',
    weapon.guided && 'guided',
    weapon.needsSolution && 'needs a solution',
    charge > 0 && `charge ${charge}`,
    ammo !== null && `ammo ${gauge(ship && itemOf(ship.weapons, id).ammo, ammo)}`,
    crew > 0 && `crew ${crew}`,
  );
  return [`- **${plain(id)}**${state}: ${facts}`, aimLine(weapon)];
}

function wingLines(wing: Wing, ship?: Ship): string[] {
  const { id, kind, craft, damage, targets, rearm, crew } = wing;
  const state = ship ? ` (${joined(fault(ship, id), wingState(ship, wing))})` : '';
  const facts = joined(
    `${gauge(ship && itemOf(ship.wings, id).craft, craft)} ${kind}s × ${harm(damage)}`,
    wing.piercing && 'piercing',
    rearm > 0 && `rearm ${rearm}`,
    crew > 0 && `crew ${crew}`,
    targets.length > 0 && `attacks ${targets.join(', ')}`,
  );
  return [`- **${plain(id)}**${state}: ${facts}`, aimLine(wing)];
}

function crewLine({ crew }: Design, ship?: Ship): string {
  if (!crew) return 'Crewless';
  return joined(
    `Crew ${gauge(ship?.crew, crew.total)} (minimum ${crew.minimum})`,
    crew.marines > 0 && `marines ${gauge(ship?.marines, crew.marines)}`,
    crew.pilots > 0 && `pilots ${gauge(ship?.pilots, crew.pilots)}`,
  );
}

/** A design's figures, with what is left of each if there is a ship. */
export function figures(design: Design, ship?: Ship): string[] {
  const { armor, engines, boarding, docks } = design;
  const plating = `${armor.kind === 'ablative' ? 'ablative ' : ''}armor ${gauge(ship?.armor, armor.value)}`;

  return [
    joined(`Hull ${gauge(ship?.hull, design.hull)}`, armor.value > 0 ? plating : 'no armor'),
    crewLine(design, ship),
    joined(`Move ${gauge(ship?.move, engines.move)}`, `turn ${gauge(ship?.turn, engines.turn)}`),
    joined(
      `Sensors ${ship ? sensorRange(ship) : design.sensors}`,
      design.jump ? 'jump drive' : 'no jump drive',
      docks > 0 && counted(docks, 'dock point'),
    ),
    ...design.weapons.flatMap((weapon) => weaponLines(weapon, ship)),
    ...design.wings.flatMap((wing) => wingLines(wing, ship)),
    ...(boarding
      ? [`- **boarding**: ${counted(boarding.pods, 'pod')} × ${boarding.damage} crew`, aimLine(boarding)]
      : []),
  ];
}

export function designSheet(design: Design): string[] {
  const { name, id, size, cost, experience } = design;
  const heading = joined(`**${plain(name)}** (${plain(id)})`, size, counted(cost, 'point'));
  return [heading, ...figures(design), ...(experience > 0 ? [`${experience} experience to spend on refits`] : [])];
}

function title(view: BattleView, ship: Sighting): string {
  const kind = hasSheet(ship) ? plain(ship.design.name) : ship.size;
  return joined(`${shipTag(view, ship.id)}${ship.name ? ` ${plain(ship.name)}` : ''}`, kind);
}

function whereabouts(ship: Sighting): string {
  if (!isPresent(ship)) return stateOf(ship);
  return joined(
    `${hexName(ship.at)} ${ship.facing}`,
    ship.dockedTo !== null && `docked to ${plain(ship.dockedTo)}`,
    ship.status === 'disabled' && '**disabled**',
  );
}

function unknown(id: string): string {
  return `There is no ship ${plain(id)} in sight.`;
}

export function shipLine(view: BattleView, id: string): string {
  const ship = findShip(view, id);
  if (!ship) return unknown(id);
  const health = hasSheet(ship) ? `hull ${gauge(ship.hull, ship.design.hull)}` : ship.condition;
  return joined(title(view, ship), whereabouts(ship), isPresent(ship) && health);
}

function circumstances(view: BattleView, ship: Ship): string[] {
  const faults = faultsOf(ship).map(plain);
  return [
    faults.length > 0 ? `⚠️ ${faults.join(', ')}` : '',
    joined(
      ship.officer && `Officer: ${ship.officer}, ${ship.officerActed ? 'has acted this turn' : 'ready'}`,
      ship.evading > 0 && `evading for ${counted(ship.evading, 'phase')}`,
      ship.flanking && 'at flank speed',
      view.marks.some((mark) => mark.target === ship.id) && 'marked by the enemy',
    ),
    ship.refits.length > 0 ? `Refits: ${ship.refits.map(plain).join(', ')}` : '',
  ].filter(Boolean);
}

/** The whole sheet where the view has it, and otherwise what everyone can see. */
export function shipSheet(view: BattleView, id: string): string[] {
  const ship = findShip(view, id);
  if (!ship) return [unknown(id)];
  const navy = plain(view.sides[ship.seat]?.navy.name ?? '');
  const heading = [title(view, ship), joined(navy, whereabouts(ship), isPresent(ship) && ship.condition)];
  if (hasSheet(ship)) return [...heading, ...circumstances(view, ship), ...figures(ship.design, ship)];
  const canScan = view.seat !== null && isPresent(ship);
  const advice = canScan
    ? 'To read it, one of your active ships needs a lock: in sensor range, with no planet or nebula to hide it.'
    : 'It opens to all when the battle ends.';
  return [...heading, `Its sheet is hidden. ${advice}`];
}
