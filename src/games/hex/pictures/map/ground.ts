import { along, grown, middle } from '../../../../ui/canvas/geometry.ts';
import { faded, INK, type Livery, liveryOf } from '../../../../ui/canvas/palette.ts';
import { dart, fill, outline, type Pen, stroke, write } from '../../../../ui/canvas/pen.ts';
import { stamp, stampText } from '../../../../ui/canvas/stamps.ts';
import { hexName } from '../../rules/board/hex.ts';
import { deploymentZone, sideOf } from '../../rules/field.ts';
import { type Area, isInside, type Zone } from '../../rules/scenario.ts';
import type { BattleView } from '../../rules/state.ts';
import { type Camera, centreOf, heading } from '../layout/camera.ts';
import { BADGE_TEXT, type Badge, type Holding, holdings } from '../layout/objectives.ts';
import { traceRegion } from '../layout/region.ts';
import type { MapRequest } from '../layout/scene.ts';
import { tint } from './backdrop.ts';
import { tracePlate } from './labels.ts';
import type { Key } from './legend.ts';

function traceArea(pen: Pen, camera: Camera, view: BattleView, area: Area): void {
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
export function paintGround(pen: Pen, camera: Camera, view: BattleView): void {
  const { objective, objectives = [] } = view.scenario;
  for (const area of objective ? [objective] : objectives) {
    traceArea(pen, camera, view, area);
    tint(pen, camera, faded(INK.objective, objective ? 0.07 : 0.125));
  }
  for (const { zone, seat } of zonesOf(view)) {
    traceArea(pen, camera, view, zone);
    tint(pen, camera, faded(liveryOf(seat).colour, 0.1));
  }
}

function liveryOfHolder(view: BattleView, { team }: Holding): Livery | null {
  return team === null ? null : liveryOf(view.sides.findIndex((side) => side.team === team));
}

/** Over the terrain: their borders. An objective's takes its holder's colour. */
export function paintBorders(pen: Pen, camera: Camera, request: MapRequest): void {
  const { view } = request;
  if (view.scenario.objective) {
    traceArea(pen, camera, view, view.scenario.objective);
    outline(pen, faded(INK.objective, 0.6), 4);
  }
  for (const holding of holdings(request)) {
    const holder = liveryOfHolder(view, holding);
    traceArea(pen, camera, view, holding);
    outline(pen, holder?.colour ?? INK.objective, holder ? 8 : 5);
  }
  for (const { zone, seat } of zonesOf(view)) {
    const { colour } = liveryOf(seat);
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
    write(pen, sideOf(view, seat).name, { ...centre, y: centre.y - 32 }, { size: 68, colour });
    write(pen, hexName(zone.at), { ...centre, y: centre.y + 40 }, { size: 46, colour });
  }
}

/** An objective's points, in green, or in the colour and shape of its holder. */
export function paintBadge(pen: Pen, view: BattleView, { holding, text, ...box }: Badge): void {
  const holder = liveryOfHolder(view, holding);
  const plate = { ...box, x: 6, y: 6 };
  stamp(pen, `badge ${text} ${holder?.colour}`, grown(box, 6), (own) => {
    tracePlate(own, plate, holder?.shape ?? 'notched');
    fill(own, INK.space);
    stroke(own, holder?.colour ?? INK.objective, holder ? 10 : 4);
    write(own, text, middle(plate), { size: BADGE_TEXT, colour: holder?.light ?? INK.objective });
  });
}

export function objectiveKeys(request: MapRequest): Key[] {
  const { winAt } = request.view.scenario;
  const all = holdings(request);
  const sign = (mark: string, text: string): Key => ({
    text,
    paint: (pen, at) => stampText(pen, mark, at, { size: BADGE_TEXT, colour: INK.objective }),
  });
  return [
    ...(all.length > 0 ? [sign('★', winAt ? `points a turn, ${winAt} to win` : 'points a turn')] : []),
    ...(all.some(({ contested }) => contested) ? [sign('?', 'contested')] : []),
  ];
}
