import { plain } from '../../../render/text.ts';
import { counted } from '../../../rules/battle/wording.ts';
import { commit, type Extent } from '../../../service/battle/commits.ts';
import type { GameRef } from '../../../service/game.ts';
import type { Context } from '../../context.ts';
import { button, buttons } from '../../control.ts';
import { lines, type Message } from '../../message.ts';
import { orderText } from '../order-text.ts';

export async function commitAndConfirm(context: Context, ref: GameRef, extent: Extent): Promise<Message> {
  const { stepName, step, orders, holding, notes, ahead, queued, pending, game, isTutorial } = await commit(
    context,
    ref,
    extent,
  );
  const resolved = game.step !== step;
  const next =
    resolved || !pending
      ? button('Next orders', { control: 'orders', game: { id: ref.id } }, 'main')
      : button('Take back', { control: 'take-back', game: { id: ref.id, step } });
  const playing = game.status === 'playing';
  const lesson =
    isTutorial &&
    button(playing ? 'Next lesson' : 'See how it ended', { control: 'lesson', game: { id: ref.id } }, 'main');
  return {
    text: lines(
      `✅ **${stepName}**: ${counted(orders.length, 'order')} committed.`,
      ahead.length > 0 && `So is the rest of the turn, with ${queued} more.`,
      resolved
        ? 'Yours were the last, so it has been resolved.'
        : pending && 'You can take orders back until they are made public.',
    ),
    body: [
      ...orders.map(orderText),
      ...(holding.length > 0 ? [`Holding: ${plain(holding.join(', '))}`] : []),
      ...notes.map(plain),
    ],
    rows: [buttons(lesson || (playing && next))],
  };
}
