import { createCanvas } from 'canvas';
import { sizeRank } from '../../../../lib/ships.ts';
import { oneLine } from '../../../../lib/wording.ts';
import { paintHull } from '../../../../ui/canvas/hulls.ts';
import { DERELICT, faded, INK } from '../../../../ui/canvas/palette.ts';
import { circle, fill, newPen, type Pen, stroke, write } from '../../../../ui/canvas/pen.ts';
import type { DrawnMap } from '../../../../ui/canvas/picture.ts';
import { encode } from '../../../../ui/canvas/png.ts';
import { drawings } from '../../../../ui/canvas/queue.ts';
import { nameOr } from '../../../../ui/canvas/typeface.ts';
import { hexName } from '../../rules/board/hex.ts';
import { shipOf, sideOf } from '../../rules/field.ts';
import { sensorRange } from '../../rules/ships/equipment.ts';
import { hasSheet, isPresent, type Ship } from '../../rules/ships/ship.ts';
import type { BattleView, Side, Sighting } from '../../rules/state.ts';
import { stateOf } from '../../rules/view.ts';
import { drawPlate } from '../map/labels.ts';
import { liveryIn } from '../map/livery.ts';
import { MARGIN, paintSystem, SYSTEM_HEIGHT, systemsOf, WIDTH } from './systems.ts';
import { faultsOf, joined } from './words.ts';

const HEAD = 170;
const BODY = 400;
const FOOT = 84;
/** The rest are left to the text. */
const MOST_SYSTEMS = 10;
const GAUGES = { left: 420, width: WIDTH - MARGIN - 420, height: 74 };
/** Past this a gauge is one bar, not a box for each point. */
const MOST_BOXES = 40;

interface Gauge {
  name: string;
  now: number;
  full: number;
}

function gaugesOf({ design, ...ship }: Ship): Gauge[] {
  return [
    { name: 'Hull', now: ship.hull, full: design.hull },
    { name: design.armor.kind === 'ablative' ? 'Ablative armor' : 'Armor', now: ship.armor, full: design.armor.value },
    { name: 'Crew', now: ship.crew, full: design.crew?.total ?? 0 },
    { name: 'Move', now: ship.move, full: design.engines.move },
    { name: 'Turn', now: ship.turn, full: design.engines.turn },
  ].filter(({ full }) => full > 0);
}

function paintGauge(pen: Pen, { name, now, full }: Gauge, y: number, colour: string): void {
  const { left, width } = GAUGES;
  write(pen, name, { x: left, y }, { size: 34, colour: INK.quiet, align: 'left' });
  write(pen, `${now}/${full}`, { x: left + width, y }, { size: 36, colour: INK.text, align: 'right' });
  const boxes = Math.max(now, full);
  pen.fillStyle = INK.rule;
  pen.fillRect(left, y + 22, width, 22);
  pen.fillStyle = colour;
  pen.fillRect(left, y + 22, Math.round((width * Math.max(0, now)) / boxes), 22);
  pen.fillStyle = INK.dusk;
  for (let box = 1; box < boxes && boxes <= MOST_BOXES; box++) {
    pen.fillRect(left + Math.round((box * width) / boxes) - 2, y + 22, 4, 22);
  }
}

function kindOf(ship: Sighting): string {
  return hasSheet(ship) ? oneLine(ship.design.name) : ship.size;
}

/** What a sheet shows that the ship itself does not know. */
interface Setting {
  navy: Side['navy'];
  livery: ReturnType<typeof liveryIn>;
  where: string | false;
}

function paintPortrait(pen: Pen, ship: Sighting, { navy, livery, where }: Setting): void {
  pen.fillStyle = INK.space;
  pen.fillRect(0, 0, WIDTH, HEAD);
  pen.fillStyle = livery.colour;
  pen.fillRect(0, HEAD - 6, WIDTH, 6);
  drawPlate(pen, ship, livery, { x: MARGIN, y: 34, width: 190, height: 96 }, 74);
  const lettering = { align: 'left', maxWidth: WIDTH - MARGIN - 256 } as const;
  const kind = nameOr(kindOf(ship), hasSheet(ship) ? ship.design.id : ship.size);
  write(
    pen,
    ship.name ? nameOr(oneLine(ship.name), ship.id) : kind,
    { x: 256, y: 58 },
    { ...lettering, size: 58, colour: INK.text },
  );
  const subtitle = joined(ship.name && kind, nameOr(oneLine(navy.name), navy.id));
  write(pen, subtitle, { x: 256, y: 120 }, { ...lettering, size: 36, colour: INK.quiet });
  const centre = { x: 204, y: HEAD + 176 };
  circle(pen, centre, 152);
  fill(pen, faded(livery.colour, 0.1));
  stroke(pen, faded(livery.colour, 0.4), 3);
  const underWay = ship.status === 'active';
  const { light, dark } = underWay ? livery : DERELICT;
  const hull = { style: navy.hull, size: ship.size, angle: 0, light, dark, underWay };
  paintHull(pen, { ...centre, y: centre.y + 14, radius: 84 + 6 * sizeRank(ship.size) }, hull);
  const place = joined(where, stateOf(ship));
  write(pen, place, { ...centre, y: HEAD + 364 }, { size: 34, colour: INK.text, maxWidth: 370 });
}

/** The lines at the foot, each with its colour. */
function footnotes(ship: Ship): [string, string][] {
  const { crew } = ship.design;
  const unlisted = systemsOf(ship).length - MOST_SYSTEMS;
  const facts = joined(
    `Sensors ${sensorRange(ship)}`,
    Boolean(crew?.marines) && `marines ${ship.marines}`,
    ship.officer,
    ship.design.jump && 'jump drive',
    unlisted > 0 && `${unlisted} more in the text`,
  );
  const faults = faultsOf(ship).map(oneLine);
  const shown = faults.length > 2 ? `${faults[0]}, and ${faults.length - 1} more faults` : faults.join(', ');
  return [[facts, INK.quiet], ...(shown ? [[shown, INK.fire] as [string, string]] : [])];
}

function altOf(ship: Sighting): string {
  const heading = `Record sheet of ${ship.id}, ${kindOf(ship)}, ${stateOf(ship)}`;
  if (!hasSheet(ship)) return `${heading}. Its figures are hidden.`;
  const gauges = gaugesOf(ship).map(({ name, now, full }) => `${name} ${now} of ${full}`);
  const systems = systemsOf(ship).map(({ name, state }) => `${name} ${state}`);
  return oneLine(`${heading}. ${gauges.join(', ')}. ${systems.join(', ')}`).slice(0, 1024);
}

/** A ship's record sheet, as far as the view has it. Rejects with `TooManyMaps` while the queue is full. */
export function drawSheet(view: BattleView, id: string): Promise<DrawnMap> {
  const ship = shipOf(view, id);
  return drawShipSheet(ship, {
    navy: sideOf(view, ship.seat).navy,
    livery: liveryIn(view, ship.seat),
    where: isPresent(ship) && `${hexName(ship.at)} ${ship.facing}`,
  });
}

/** The same, for a ship that need not be in a battle. */
export function drawShipSheet(ship: Sighting, setting: Setting): Promise<DrawnMap> {
  return drawings.run(async () => {
    const systems = hasSheet(ship) ? systemsOf(ship).slice(0, MOST_SYSTEMS) : [];
    const notes = hasSheet(ship) ? footnotes(ship) : [];
    const foot = HEAD + BODY + systems.length * SYSTEM_HEIGHT;
    const canvas = createCanvas(WIDTH, foot + notes.length * FOOT);
    const pen = newPen(canvas);
    pen.fillStyle = INK.dusk;
    pen.fillRect(0, 0, WIDTH, foot);
    pen.fillStyle = INK.space;
    pen.fillRect(0, foot, WIDTH, notes.length * FOOT);
    paintPortrait(pen, ship, setting);
    const { colour } = setting.livery;
    if (hasSheet(ship)) {
      for (const [nth, gauge] of gaugesOf(ship).entries())
        paintGauge(pen, gauge, HEAD + 38 + nth * GAUGES.height, colour);
    } else {
      const at = { x: GAUGES.left + GAUGES.width / 2, y: HEAD + BODY / 2 };
      write(pen, 'Sheet hidden', at, { size: 56, colour: INK.quiet });
    }
    for (const [nth, system] of systems.entries()) paintSystem(pen, system, HEAD + BODY + nth * SYSTEM_HEIGHT, colour);
    for (const [nth, [text, ink]] of notes.entries()) {
      const at = { x: MARGIN, y: foot + (nth + 0.5) * FOOT };
      write(pen, text, at, { size: 36, colour: ink, align: 'left', maxWidth: WIDTH - 2 * MARGIN });
    }
    return { png: encode(canvas), alt: altOf(ship) };
  });
}
