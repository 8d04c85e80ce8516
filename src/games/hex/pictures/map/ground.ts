import { along } from '../../../../ui/canvas/geometry.ts';
import { faded, INK, liveryOf } from '../../../../ui/canvas/palette.ts';
import { dart, fill, outline, type Pen, write } from '../../../../ui/canvas/pen.ts';
import { distance, hexName } from '../../rules/board/hex.ts';
import { deploymentZone } from '../../rules/field.ts';
import type { Area } from '../../rules/scenario.ts';
import type { BattleView } from '../../rules/state.ts';
import { type Camera, centreOf, heading } from '../layout/camera.ts';
import { traceRegion } from '../layout/region.ts';
import { tint } from './backdrop.ts';

/** The objective and, while fleets deploy, their zones. */
export function paintGround(pen: Pen, camera: Camera, view: BattleView): void {
  const { board, objective } = view.scenario;
  const paintArea = ({ at, radius }: Area, colour: string, opacity: number): void => {
    traceRegion(pen, camera, board, (hex) => distance(hex, at) <= radius);
    tint(pen, camera, faded(colour, opacity));
    outline(pen, faded(colour, 0.6), 4);
  };
  if (objective) paintArea(objective, INK.objective, 0.07);
  if (view.step !== 'deploy') return;
  for (const [seat, side] of view.sides.entries()) {
    const zone = deploymentZone(view, seat);
    if (!zone) continue;
    const { colour } = liveryOf(seat);
    const centre = centreOf(camera, zone.at);
    paintArea(zone, colour, 0.1);
    dart(
      pen,
      along(centre, heading(zone.facing), (zone.radius + 0.7) * camera.rowPitch + 70),
      heading(zone.facing),
      70,
    );
    fill(pen, faded(colour, 0.8));
    if (view.ships.some((ship) => ship.seat === seat)) continue;
    write(pen, side.name, { ...centre, y: centre.y - 32 }, { size: 68, colour });
    write(pen, hexName(zone.at), { ...centre, y: centre.y + 40 }, { size: 46, colour });
  }
}
