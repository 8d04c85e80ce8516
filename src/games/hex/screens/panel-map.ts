import { remembered } from '../../../lib/remembered.ts';
import { digestOf } from '../../../ui/control.ts';
import { type PanelPicture, panelPicture } from '../../../ui/panel-picture.ts';
import { drawMap, type MapRequest } from '../pictures/map/map.ts';

/** Among more ships than this, labels shrink, and a player needs the pixels to zoom in on. */
const MOST_ON_SMALL = 48;

const digestOfView = remembered(digestOf);

export function panelMap(request: MapRequest): Promise<PanelPicture> {
  const { view } = request;
  const shows = { ...request, view: digestOfView(view).toString('hex') };
  return panelPicture(shows, () => drawMap({ ...request, isSmall: view.ships.length <= MOST_ON_SMALL }));
}
