import { along, FULL_TURN, grown, middle } from '../../../../ui/canvas/geometry.ts';
import { faded, INK } from '../../../../ui/canvas/palette.ts';
import { dart, fill, type MapPen, outline, polygon, stroke, write } from '../../../../ui/canvas/pen.ts';
import { stamp, stampText } from '../../../../ui/canvas/stamps.ts';
import { boardOf } from '../../rules/board/board.ts';
import { hexName } from '../../rules/board/hex.ts';
import { deploymentZone, sideOf } from '../../rules/field.ts';
import { distanceToEdge } from '../../rules/given-ships.ts';
import { type Area, EDGES, isInside, type Zone } from '../../rules/scenario.ts';
import type { BattleView } from '../../rules/state.ts';
import { type Camera, centreOf, heading } from '../layout/camera.ts';
import { type Badge, holdings, seatOfHolder } from '../layout/landmarks.ts';
import { type Site, sitesOf } from '../layout/missions.ts';
import { cornersOf, hexesInView, traceHexes, traceRegion } from '../layout/region.ts';
import type { MapRequest } from '../layout/scene.ts';
import { tint } from './backdrop.ts';
import { tracePlate } from './labels.ts';
import type { Key } from './legend.ts';
import { liveryIn } from './livery.ts';

function traceArea(pen: MapPen, camera: Camera, view: BattleView, area: Area): void {
  traceRegion(pen, camera, view.scenario.board, (hex) => isInside(area, hex));
}

/** While fleets deploy, their zones. */
function zonesOf(view: BattleView): { zone: Zone; seat: number }[] {
  return (view.step === 'deploy' ? view.sides : []).flatMap((_, seat) => {
    const zone = deploymentZone(view, seat);
    return zone ? [{ zone, seat }] : [];
  });
}

/** Under the terrain: the colour of each objective and zone. */
export function paintGround(pen: MapPen, camera: Camera, view: BattleView): void {
  const { objective, objectives = [] } = view.scenario;
  for (const area of objective ? [objective] : objectives) {
    traceArea(pen, camera, view, area);
    tint(pen, camera, faded(INK.objective, objective ? 0.07 : 0.125));
  }
  for (const { zone, seat } of zonesOf(view)) {
    traceArea(pen, camera, view, zone);
    tint(pen, camera, faded(liveryIn(view, seat).colour, 0.1));
  }
}

/** An exit is the whole of its edge, with darts pointing out. Any other site is a dashed hex. */
function paintSite(pen: MapPen, camera: Camera, view: BattleView, { at, seat, edge }: Site): void {
  if (!edge) {
    polygon(pen, cornersOf(camera, at));
    stroke(pen, liveryIn(view, seat).colour, 6, [8, 12]);
    return;
  }
  const { board } = view.scenario;
  const hexes = hexesInView(
    camera,
    board,
    (hex) => distanceToEdge(board, hex, edge) === 0 && boardOf(view).isOpen(hex),
  );
  traceHexes(pen, camera, hexes);
  outline(pen, faded(INK.objective, 0.6), 3);
  const angle = (EDGES.indexOf(edge) * FULL_TURN) / 4;
  for (const hex of hexes) {
    dart(pen, along(centreOf(camera, hex), angle, camera.rowPitch * 0.3), angle, camera.rowPitch * 0.6);
    fill(pen, faded(INK.objective, 0.75));
  }
}

/** Over the terrain: their borders. An objective's takes its holder's colour. */
export function paintBorders(pen: MapPen, camera: Camera, request: MapRequest): void {
  const { view } = request;
  if (view.scenario.objective) {
    traceArea(pen, camera, view, view.scenario.objective);
    outline(pen, faded(INK.objective, 0.6), 4);
  }
  for (const holding of holdings(request)) {
    const seat = seatOfHolder(view, holding);
    traceArea(pen, camera, view, holding);
    outline(pen, seat === null ? INK.objective : liveryIn(view, seat).colour, seat === null ? 5 : 8);
  }
  for (const site of sitesOf(view)) paintSite(pen, camera, view, site);
  for (const { zone, seat } of zonesOf(view)) {
    const { colour } = liveryIn(view, seat);
    const centre = centreOf(camera, zone.at);
    traceArea(pen, camera, view, zone);
    outline(pen, faded(colour, 0.6), 4);
    dart(
      pen,
      along(centre, heading(zone.facing), (zone.radius + 0.7) * camera.rowPitch + 70),
      heading(zone.facing),
      70,
    );
    fill(pen, faded(colour, 0.8));
    if (view.ships.some((ship) => ship.seat === seat)) continue;
    stampText(pen, sideOf(view, seat).name, { ...centre, y: centre.y - 32 }, { size: 68, colour });
    stampText(pen, hexName(zone.at), { ...centre, y: centre.y + 40 }, { size: 46, colour });
  }
}

/** In green, or in the colour and shape of the side whose it is. */
export function paintBadge(pen: MapPen, view: BattleView, { seat, text, textSize, ...box }: Badge): void {
  const holder = seat === null ? null : liveryIn(view, seat);
  const plate = { ...box, x: 6, y: 6 };
  stamp(pen, `badge ${text} ${holder?.colour}`, grown(box, 6), (own) => {
    tracePlate(own, plate, holder?.shape ?? 'notched');
    fill(own, INK.space);
    stroke(own, holder?.colour ?? INK.objective, holder ? 10 : 4);
    write(own, text, middle(plate), { size: textSize, colour: holder?.light ?? INK.objective });
  });
}

export function objectiveKeys(request: MapRequest): Key[] {
  const { winAt, objectives } = request.view.scenario;
  const all = holdings(request);
  const sign = (mark: string, text: string): Key => ({
    text,
    paint: (pen, at) => stampText(pen, mark, at, { size: 54, colour: INK.objective }),
  });
  return [
    ...(objectives ? [sign('★', winAt ? `${winAt} to win` : 'points')] : []),
    ...(sitesOf(request.view).some(({ kind }) => kind === 'arrival') ? [sign('+', 'ships to come')] : []),
    ...(all.some(({ contested }) => contested) ? [sign('?', 'contested')] : []),
  ];
}
