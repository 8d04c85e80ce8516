import { counted, oneOf } from '../../../../lib/wording.ts';
import type { Context } from '../../../../ui/context.ts';
import { button, buttons } from '../../../../ui/control.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { isTutorial } from '../../content/tutorial.ts';
import { type CommitTerms, commit, type Doubt, type Extent } from '../../play/commits.ts';
import type { PlanRef } from '../../play/order-sheet.ts';
import { orderText } from '../order-text.ts';
import { debrief } from '../tutorial/debrief.ts';
import { panelAddress, planPrint } from './address.ts';
import { fleetPanel } from './fleet-panel.ts';

const CHANGED = '⚠️ Your orders had changed since that panel, so nothing was committed. Here they are now.';

function question({ idle, orderSheet }: Doubt, extent: Extent): Message {
  const sure = button('Commit anyway', panelAddress(orderSheet, 'commit', extent, planPrint(orderSheet)), 'danger');
  return {
    text: `⚠️ No ship has an order in phase ${oneOf(idle.map(String))}, so your whole fleet would sit idle. Nothing is committed yet.`,
    rows: [buttons(button('Back to my orders', panelAddress(orderSheet, 'orders'), 'main'), sure)],
  };
}

/** Commits and gives a receipt, or asks first if the whole fleet would sit out a phase and `mayIdle` is not set. */
export async function commitAndConfirm(
  context: Context,
  ref: PlanRef,
  extent: Extent,
  terms: CommitTerms,
): Promise<Message> {
  const answer = await commit(context, ref, extent, terms);
  if ('idle' in answer)
    return answer.idle.length > 0 ? question(answer, extent) : fleetPanel(answer.orderSheet, [CHANGED]);
  const { stepName, step, view, orders, holding, notes, ahead, queued, pending, game } = answer;
  const last = ahead.at(-1);
  const later =
    last === 4 || last === 'end'
      ? 'the rest of the turn'
      : `${ahead.length > 1 ? 'phases' : 'phase'} ${ahead.join(' and ')}`;
  const resolved = game.step !== step;
  if (resolved && isTutorial(view)) return debrief(context, ref.id, answer);
  const next =
    resolved || !pending
      ? button('Next orders', { control: 'orders', game: { id: ref.id } }, 'main')
      : button('Take back', { control: 'take-back', game: { id: ref.id, step } });
  return {
    text: lines(
      `✅ **${stepName}**: ${counted(orders.length, 'order')} committed.`,
      ahead.length > 0 && `Also ${later}, with ${queued > 0 ? counted(queued, 'more order') : 'nothing drafted'}.`,
      resolved
        ? 'Yours were the last, so it has been resolved.'
        : pending && 'You can take orders back until they are made public.',
    ),
    body: [
      ...orders.map((order) => orderText(view, order)),
      ...(holding.length > 0 ? [`Holding: ${plain(holding.join(', '))}`] : []),
      ...notes.map(plain),
    ],
    rows: [buttons(game.status === 'playing' && next)],
  };
}
