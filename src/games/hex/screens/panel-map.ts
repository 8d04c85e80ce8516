import { fingerprint } from '../../../ui/control.ts';
import { type PanelPicture, panelPicture } from '../../../ui/panel-picture.ts';
import { drawMap, type MapRequest } from '../pictures/map/map.ts';
import type { BattleView } from '../rules/state.ts';

/** A player's view is shared between their taps, and is most of what a picture depends on. */
const prints = new WeakMap<BattleView, string>();

export function panelMap(request: MapRequest): Promise<PanelPicture> {
  const view = prints.get(request.view) ?? fingerprint(request.view);
  prints.set(request.view, view);
  return panelPicture({ ...request, view }, () => drawMap(request));
}
