import { type PanelPicture, panelPicture } from '../../../ui/panel-picture.ts';
import { drawMap, type MapRequest } from '../pictures/map/map.ts';

export function panelMap(request: MapRequest): Promise<PanelPicture> {
  return panelPicture(request, () => drawMap(request));
}
