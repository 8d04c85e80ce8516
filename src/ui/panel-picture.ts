import { arrivalsWaiting } from '../lib/work-queue.ts';
import { audience, TooManyMaps } from './canvas/queue.ts';
import { fingerprint } from './control.ts';
import type { Message, Picture } from './message.ts';

/** With this many interactions waiting for their turn, the bot has no time for panels' pictures. */
const BACKLOG = 100;

const LEFT_OUT = '-# I am busy, so the picture was left out. All else works, and your next tap tries again.';

export type PanelPicture = Pick<Message, 'picture' | 'keeps' | 'noPicture'>;

async function drawnUnlessBusy(name: string, draw: () => Promise<Picture>): Promise<PanelPicture> {
  try {
    if (arrivalsWaiting() < BACKLOG) return { picture: { ...(await draw()), name } };
  } catch (error) {
    if (!(error instanceof TooManyMaps)) throw error;
  }
  return { noPicture: LEFT_OUT };
}

/**
 * The picture of a panel that works without one. It is named for `shows`, which is all that it depends on, so a panel that
 * has it already keeps it. A busy bot leaves it out, and says so.
 */
export async function panelPicture(shows: unknown, draw: () => Promise<Picture>): Promise<PanelPicture> {
  const name = `map-${fingerprint(shows)}.png`;
  const shown = audience()?.panel?.shown?.find((picture) => picture.name === name);
  const afresh = (): Promise<PanelPicture> => drawnUnlessBusy(name, draw);
  return shown ? { keeps: { ...shown, afresh } } : afresh();
}
