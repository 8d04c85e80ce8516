import { type PanelPicture, panelPicture } from '../../../ui/panel-picture.ts';
import { drawMap, type MapRequest } from '../pictures/map/map.ts';

/** Among more ships than this, labels shrink, and a player needs the pixels to zoom in on. */
const MOST_ON_SMALL = 48;

export function panelMap(request: MapRequest): Promise<PanelPicture> {
  return panelPicture(request, () => drawMap({ ...request, isSmall: request.view.ships.length <= MOST_ON_SMALL }));
}
