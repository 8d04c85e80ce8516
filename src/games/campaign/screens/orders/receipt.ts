import { gameInfo } from '../../../../engine/find-games.ts';
import type { GameRef } from '../../../../engine/game.ts';
import { counted } from '../../../../lib/wording.ts';
import type { Context } from '../../../../ui/context.ts';
import { button, buttons } from '../../../../ui/control.ts';
import { awaitedSeats, waitingFor } from '../../../../ui/games/seats.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { commitDraft } from '../../play/orders.ts';
import { realmOf } from '../../rules/realms.ts';
import { turnPanel } from '../panel.ts';
import { draftLines, droppedLines } from './draft-lines.ts';
import { addressOf } from './screen.ts';

/** Commits the draft if it `isMeant`. Otherwise shows it, under `doubt`. */
export async function commitTurn(
  context: Context,
  ref: GameRef,
  isMeant: (now: OrderSheet) => boolean,
  doubt: string,
): Promise<Message> {
  const now = await commitDraft(context, ref, isMeant);
  if (!now.committed) return turnPanel(context, now, { notes: [`⚠️ ${doubt}`] });
  const game = await gameInfo(context, ref.id);
  const isResolved = game.step !== now.game.step;
  const waiting = waitingFor(game, awaitedSeats(game));
  const next = isResolved
    ? game.status === 'playing' && button('Next orders', { control: 'war-open', game: { id: game.id } }, 'main')
    : waiting !== '' && button('Take back', addressOf(now, 'take-back'));
  const left = counted(realmOf(now.planned, now.seat).treasury, 'credit');
  return {
    text: lines(
      `✅ **Turn ${now.view.turn}**: ${counted(now.orders.length, 'order')} committed, leaving ${left}.`,
      isResolved ? 'Yours were the last, so it has been resolved.' : waiting || 'The turn is with the GM.',
    ),
    body: [...draftLines(now), ...droppedLines(now)],
    rows: [buttons(next)],
  };
}
