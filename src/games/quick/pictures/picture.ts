import { type Canvas, createCanvas } from 'canvas';
import { oneLine } from '../../../lib/wording.ts';
import { along, bearing, type Disc } from '../../../ui/canvas/geometry.ts';
import { paintHull } from '../../../ui/canvas/hulls.ts';
import { DERELICT, faded, INK, liveryOf } from '../../../ui/canvas/palette.ts';
import { fill, newPen, type Pen, shortened, star, stroke, wedge, write } from '../../../ui/canvas/pen.ts';
import { type DrawnMap, paintBands, paintStars } from '../../../ui/canvas/picture.ts';
import { encode } from '../../../ui/canvas/png.ts';
import { drawings } from '../../../ui/canvas/queue.ts';
import { nameOr } from '../../../ui/canvas/typeface.ts';
import { HULLS, type Hull } from '../rules/fleet.ts';
import { SEATS } from '../rules/round.ts';
import { colourIn, type FoughtRound, nameIn, type QuickBattle } from '../rules/state.ts';
import { HULL_SIZES } from '../rules/tally.ts';
import { quickVerdict, shipName, shipsAfter, structureText } from '../rules/words.ts';
import { tracersOf } from './tracers.ts';

const WIDTH = 960;
const MARGIN = 28;
const TITLE = 76;
const BANNER = 72;
/** Between the two fleets. */
const GULF = 110;
/** How many ships lie abreast, by the size of the larger fleet. */
const FILES = [3, 3, 3, 3, 4, 5, 3, 4, 4];

const SCALES: Record<Hull, number> = { dreadnought: 1, cruiser: 0.82, transport: 0.64 };

type Ship = ReturnType<typeof shipsAfter>[number];

/** A ship's place. Its plate lies astern, at `plateY`. */
type Station = Ship & Disc & { seat: number; plateY: number };

interface Formation {
  height: number;
  /** Of one ship's cell. */
  width: number;
  /** The size of lettering on a plate. */
  type: number;
  stations: Station[];
}

/** Blue in ranks above the gulf, and Red below it. The first ships listed are in front. */
function formUp(fleets: Ship[][]): Formation {
  const most = Math.max(...fleets.map(({ length }) => length));
  const files = FILES[most] ?? (most <= 15 ? 5 : 7);
  const width = (WIDTH - MARGIN) / files;
  const radius = most <= 5 ? Math.min(78, width * 0.34) : most <= 8 ? 60 : most <= 15 ? 48 : 39;
  const type = files <= 4 ? 28 : 24;
  const depth = Math.ceil(radius * 2.4 + type * 2.6);
  const [above = 0, below = 0] = fleets.map(({ length }) => Math.ceil(length / files) * depth + 14);
  const middle = TITLE + BANNER + above + GULF / 2;
  const stations = fleets.flatMap((ships, seat) => {
    const ranks = Math.ceil(ships.length / files);
    const abreast = Math.ceil(ships.length / ranks);
    const astern = seat === 0 ? -1 : 1;
    return ships.map((ship, nth) => {
      const rank = Math.floor(nth / abreast);
      const inRank = Math.min(abreast, ships.length - rank * abreast);
      const front = middle + astern * (GULF / 2 + rank * depth);
      return {
        ...ship,
        seat,
        x: WIDTH / 2 + ((nth % abreast) - (inRank - 1) / 2) * width,
        y: front + astern * radius * 1.3,
        radius: radius * SCALES[ship.hull],
        plateY: front + astern * (radius * 2.35 + type * 1.2),
      };
    });
  });
  return { height: middle + GULF / 2 + below + BANNER, width, type, stations };
}

function block(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
}

/** A tracer is bright if it did harm. */
function paintFire(pen: Pen, stations: Station[], battle: QuickBattle, round: FoughtRound): void {
  const station = (ship: string): Station | undefined => stations.find(({ id }) => id === ship);
  const tracers = tracersOf(battle, round).sort((a, b) => a.lost - b.lost);
  const crowded = tracers.length > 24;
  for (const { lost, ...ends } of tracers) {
    const [from, to] = [station(ends.from), station(ends.to)];
    if (!from || !to || (crowded && lost === 0)) continue;
    const angle = bearing(from, to);
    // Fire that is returned along the same line passes to one side of it.
    const aside = (ship: Station) => along(ship, angle + Math.PI / 2, ship.radius * 0.14);
    const end = along(aside(to), angle, lost > 0 ? 0 : -to.radius * 1.3);
    wedge(pen, aside(from), end, 0.5, lost > 0 && !crowded ? 5 : 2.5);
    fill(pen, faded(liveryOf(colourIn(battle, from.seat)).colour, lost === 0 ? 0.3 : crowded ? 0.5 : 0.9));
  }
}

function paintShip(pen: Pen, battle: QuickBattle, ship: Station): void {
  const { seat, hull, structure, lost, radius } = ship;
  const underWay = structure > 0;
  const { light, dark } = underWay ? liveryOf(colourIn(battle, seat)) : DERELICT;
  const angle = (seat === 0 ? Math.PI : 0) + (underWay ? 0 : 0.5);
  const style = seat === 0 ? 'line' : 'claw';
  paintHull(pen, ship, { style, size: HULL_SIZES[hull], angle, light, dark, underWay });
  if (lost === 0) return;
  const reach = Math.max(24, radius * 0.46);
  const at = { x: ship.x + radius * 0.4 + reach * 0.75, y: ship.y };
  star(pen, at, reach * 1.2, 8, 0.55);
  stroke(pen, INK.space, 5);
  fill(pen, INK.blast);
  star(pen, at, reach * 0.92, 8, 0.66);
  fill(pen, INK.flash);
  write(pen, `−${lost}`, at, { size: Math.round(reach * 0.8), colour: INK.wound });
}

/** Its name, over a box for each point of structure: full, struck out in this round, or long empty. */
function paintPlate(pen: Pen, battle: QuickBattle, ship: Station, { width, type }: Formation): void {
  const { id, name, hull, structure, lost, seat, x, plateY } = ship;
  const room = width - 14;
  block(pen, INK.panel, x - room / 2, plateY - type * 1.1, room, type * 2.2);
  const size = Math.min(type, Math.floor(room / 8.6));
  const label = room < 140 ? id : shortened(pen, `${id} ${nameOr(oneLine(name ?? hull), hull)}`, size, room);
  const colour = structure > 0 ? INK.text : faded(INK.quiet, 0.7);
  write(pen, label, { x, y: plateY - type * 0.48 }, { size: label === id ? type : size, colour });
  const boxes = HULLS[hull].structure;
  const pitch = Math.floor(Math.min(36, (room - 6) / HULLS.dreadnought.structure));
  for (let nth = 0; nth < boxes; nth++) {
    const [left, top, wide, high] = [x + (nth - boxes / 2) * pitch + 2, plateY + type * 0.22, pitch - 4, type * 0.64];
    const fresh = nth < structure + lost;
    const ink = nth < structure ? liveryOf(colourIn(battle, seat)).colour : fresh ? INK.flash : INK.rule;
    block(pen, ink, left, top, wide, high);
    if (nth >= structure) block(pen, fresh ? INK.wound : INK.space, left + 2, top + 2, wide - 4, high - 4);
  }
}

/** A whole fleet's structure, as a bar. */
function paintBanner(pen: Pen, battle: QuickBattle, ships: Ship[], seat: number, top: number): void {
  const total = (of: (ship: Ship) => number): number => ships.reduce((sum, ship) => sum + of(ship), 0);
  const left = total((ship) => ship.structure);
  const lost = total((ship) => ship.lost);
  const whole = total(({ hull }) => HULLS[hull].structure);
  const { colour } = liveryOf(colourIn(battle, seat));
  const y = top + BANNER / 2;
  const [start, length] = [180, 500];
  block(pen, INK.panel, 0, top, WIDTH, BANNER);
  block(pen, faded(colour, 0.6), 0, seat === 0 ? top + BANNER - 3 : top, WIDTH, 3);
  write(pen, nameIn(battle, seat), { x: MARGIN, y }, { size: 36, colour, align: 'left' });
  block(pen, INK.rule, start, y - 11, length, 22);
  block(pen, INK.flash, start, y - 11, (length * (left + lost)) / whole, 22);
  if (lost > 0) block(pen, INK.wound, start, y - 9, (length * (left + lost)) / whole - 2, 18);
  block(pen, colour, start, y - 11, (length * left) / whole, 22);
  if (lost > 0) write(pen, `−${lost}`, { x: start + length + 14, y }, { size: 30, colour: INK.flash, align: 'left' });
  write(pen, `${left} / ${whole}`, { x: WIDTH - MARGIN, y }, { size: 34, colour: INK.text, align: 'right' });
}

function caption(battle: QuickBattle, round: FoughtRound | null): [title: string, outcome: string] {
  const { result, round: latest } = battle;
  const isLast = round === null || round.number === latest.number;
  return [round ? `Round ${round.number}` : 'The fleets', result && isLast ? quickVerdict(battle, result) : ''];
}

/** Both fleets as a round left them or, with no round, as they are now. Any later state of the battle will do. */
export function paintRound(battle: QuickBattle, round: FoughtRound | null): Canvas {
  const fleets = SEATS.map((seat) => shipsAfter(battle, seat, round));
  const formation = formUp(fleets);
  const { height, stations } = formation;
  const canvas = createCanvas(WIDTH, height);
  const pen = newPen(canvas);
  paintBands(pen, { x: 0, y: 0, width: WIDTH, height });
  paintStars(pen);
  if (round) paintFire(pen, stations, battle, round);
  for (const ship of stations) paintShip(pen, battle, ship);
  for (const ship of stations) paintPlate(pen, battle, ship, formation);
  for (const [seat, ships] of fleets.entries())
    paintBanner(pen, battle, ships, seat, seat === 0 ? TITLE : height - BANNER);
  const [title, outcome] = caption(battle, round);
  block(pen, INK.space, 0, 0, WIDTH, TITLE);
  write(pen, title, { x: MARGIN, y: TITLE / 2 }, { size: 40, colour: INK.text, align: 'left' });
  write(pen, outcome, { x: WIDTH - MARGIN, y: TITLE / 2 }, { size: 34, colour: INK.flash, align: 'right' });
  return canvas;
}

/** Discord's limit. */
const ALT_LIMIT = 1024;

function altText(battle: QuickBattle, round: FoughtRound | null): string {
  const told = (line: (ship: Ship) => string): string => {
    const fleets = SEATS.map(
      (seat) => `${nameIn(battle, seat)} structure: ${shipsAfter(battle, seat, round).map(line).join(', ')}`,
    );
    return `${[...caption(battle, round).filter(Boolean), ...fleets].join('. ')}.`;
  };
  const full = told((ship) => `${shipName(ship)} ${structureText(ship)}${ship.lost > 0 ? ` (lost ${ship.lost})` : ''}`);
  return full.length <= ALT_LIMIT ? full : told((ship) => `${ship.id} ${structureText(ship)}`).slice(0, ALT_LIMIT);
}

export function drawRound(battle: QuickBattle, round: FoughtRound | null): Promise<DrawnMap> {
  return drawings.run(async () => ({ png: encode(paintRound(battle, round)), alt: altText(battle, round) }));
}
