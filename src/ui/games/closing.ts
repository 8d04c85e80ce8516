import type { GameInfo } from '../../engine/game.ts';
import { framesOf, type LogEntry } from '../../engine/log/history.ts';
import { lines, type Message } from '../message.ts';
import { animate } from '../replay/animation.ts';
import type { Frames, Slide } from '../replay/slide.ts';
import { revelations } from '../text/acts.ts';
import { secretText } from './seats.ts';

/** After this long, the post goes without its replay. */
const PATIENCE_MS = 20_000;

/** Adds to a game's last post what every kind's has: the GM's secrets, the dice secret, and the replay. */
export async function closingPost<State, Event>(
  game: GameInfo,
  log: readonly LogEntry<State, unknown, Event>[],
  slides: (frames: Frames<State, Event>) => Slide[],
  post: Message,
): Promise<Message> {
  let animation: Buffer | undefined;
  try {
    animation = await animate(slides(framesOf(log)), { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    process.emitWarning(`Could not animate game ${game.id}: ${error}`);
  }
  return {
    ...post,
    prompt: lines(
      post.prompt,
      secretText(game),
      '-# `/game export` gives the record, for `hexfleet verify` and `hexfleet replay`.',
      !animation && '-# The replay could not be drawn here.',
    ),
    body: [...(post.body ?? []), ...revelations(log)],
    animation,
  };
}
