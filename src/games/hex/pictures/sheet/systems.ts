import { counted, oneLine } from '../../../../lib/wording.ts';
import { along, FULL_TURN, type Point } from '../../../../ui/canvas/geometry.ts';
import { INK } from '../../../../ui/canvas/palette.ts';
import { dart, fill, type Pen, polygon, stroke, write } from '../../../../ui/canvas/pen.ts';
import { ARCS, type Arc } from '../../rules/board/hex.ts';
import { baseNumbers } from '../../rules/combat/aim.ts';
import type { Aim } from '../../rules/ships/design.ts';
import { itemOf } from '../../rules/ships/equipment.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import { fault, harm, joined, weaponState, wingState } from './words.ts';

/** Text of 34 pixels is about 12 on a phone. */
export const WIDTH = 1080;
export const MARGIN = 36;
export const SYSTEM_HEIGHT = 164;

/** A row of the record sheet: a weapon, a wing or the boarding pods. */
interface System {
  name: string;
  aim: Aim;
  arc: readonly Arc[];
  force: string;
  state: string;
  broken: boolean;
}

export function systemsOf(ship: Ship): System[] {
  const { weapons, wings, boarding } = ship.design;
  const row = (name: string, aim: Aim, arc: readonly Arc[], force: string, state: string): System => {
    const trouble = fault(ship, name);
    return { name, aim, arc, force, state: trouble ?? state, broken: trouble !== null };
  };
  const guns = weapons.map((weapon) => {
    const { ammo } = itemOf(ship.weapons, weapon.id);
    const force = weapon.defensive
      ? `defensive, ${counted(weapon.shots, 'shot')}`
      : `${weapon.shots} × ${harm(weapon.damage)}`;
    return row(
      weapon.id,
      weapon,
      weapon.arc,
      joined(force, ammo !== null && `ammo ${ammo}`),
      weaponState(ship, weapon),
    );
  });
  const craft = wings.map((wing) => {
    const force = `${counted(itemOf(ship.wings, wing.id).craft, wing.kind)} × ${harm(wing.damage)}`;
    return row(wing.id, wing, ARCS, force, wingState(ship, wing));
  });
  if (!boarding) return [...guns, ...craft];
  const force = `${counted(boarding.pods, 'pod')} × ${boarding.damage} crew`;
  const pods = {
    name: 'boarding',
    aim: boarding,
    arc: ARCS,
    force,
    state: counted(ship.marines, 'marine'),
    broken: false,
  };
  return [...guns, ...craft, pods];
}

/** A hex with the bow at the top, and the arcs that are covered filled in. */
function paintArcs(pen: Pen, centre: Point, covered: readonly Arc[], colour: string): void {
  for (const [nth, arc] of ARCS.entries()) {
    polygon(pen, [centre, ...[-0.5, 0.5].map((side) => along(centre, ((nth + side) * FULL_TURN) / 6, 62))]);
    fill(pen, covered.includes(arc) ? colour : INK.rule);
    stroke(pen, INK.dusk, 4);
  }
  dart(pen, { ...centre, y: centre.y - 22 }, 0, 44);
  stroke(pen, INK.dusk, 10);
  fill(pen, INK.text);
}

export function paintSystem(
  pen: Pen,
  { name, aim, arc, force, state, broken }: System,
  top: number,
  colour: string,
): void {
  pen.fillStyle = INK.rule;
  pen.fillRect(0, top, WIDTH, 2);
  paintArcs(pen, { x: MARGIN + 60, y: top + SYSTEM_HEIGHT / 2 }, arc, broken ? INK.quiet : colour);
  const text = { align: 'left', maxWidth: 490 } as const;
  write(pen, oneLine(name), { x: 184, y: top + 36 }, { ...text, size: 44, colour: broken ? INK.quiet : INK.text });
  write(pen, force, { x: 184, y: top + 86 }, { ...text, size: 34, colour: INK.quiet });
  const tone = state.startsWith('ready') || state === 'aboard' ? INK.objective : INK.text;
  write(pen, oneLine(state), { x: 184, y: top + 130 }, { ...text, size: 34, colour: broken ? INK.fire : tone });
  for (const [nth, [title, bands]] of Object.entries({ range: aim.range, 'to hit': baseNumbers(aim) }).entries()) {
    const y = top + 36 + nth * 50;
    write(pen, title, { x: 836, y }, { size: 30, colour: INK.quiet, align: 'right' });
    for (const [band, value] of bands.entries()) {
      write(pen, String(value), { x: 884 + band * 66, y }, { size: 38, colour: band === 1 ? colour : INK.text });
    }
  }
  if (aim.computers > 0) {
    const at = { x: WIDTH - MARGIN, y: top + 130 };
    write(pen, `with ${counted(aim.computers, 'computer')}`, at, { size: 30, colour: INK.quiet, align: 'right' });
  }
}
