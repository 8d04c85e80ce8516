import type { GameRef } from '../../../engine/game.ts';
import { Refused, unlessRefused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { quoted } from '../../../lib/names.ts';
import type { Board } from '../../../ui/web/board.ts';
import type { Plan } from '../captain/planning/plan.ts';
import { commit, deploy, takeBack } from '../play/commits.ts';
import { draftChoice, draftOrders, editDraft, repeat, setStanding, setWithdrawalAsk, suggest } from '../play/drafts.ts';
import { planIn } from '../play/plans.ts';
import { hexName } from '../rules/board/hex.ts';
import { areFriends } from '../rules/field.ts';
import { parseOrders } from '../rules/lines/parse-orders.ts';
import { printOrder } from '../rules/lines/print-order.ts';
import type { Order } from '../rules/orders/order.ts';
import type { BattleView } from '../rules/state.ts';
import { type BattleAct, battleActSchema } from './acts.ts';

const CLEARED = { stance: { stance: undefined, ward: undefined }, withdrawal: { withdrawBelow: undefined } };

/** An order is read as its line would be, so a page can give none that chat could not. */
function asTyped(view: BattleView, seat: number, order: Order): Order {
  const [line] = parseOrders(view, seat, printOrder(order));
  if (!line) throw new Refused('no-order', 'That order names no ship.');
  return unlessRefused(line.order);
}

async function act(caller: Caller, game: GameRef, act: BattleAct): Promise<string[]> {
  const ref = { ...game, phase: 'phase' in act ? act.phase : undefined };
  switch (act.type) {
    case 'deploy': {
      const lines = act.placements.map(({ ship, at, facing }) => `${ship} ${hexName(at)} ${facing}`);
      await deploy(caller, ref, 'line', lines.join('\n'));
      break;
    }
    case 'order':
      await draftChoice(caller, ref, ({ view, seat }) => ({ order: asTyped(view, seat, act.order) }));
      break;
    case 'lines': {
      const { rejected } = await draftOrders(caller, ref, act.lines);
      return rejected.map(({ place, text, refusal }) => `${place}, ${quoted(text)}: ${refusal.message}`);
    }
    case 'clear':
      await editDraft(caller, ref, ({ draft }) => draft.filter(({ ship }) => ship !== (act.ship ?? ship)));
      break;
    case 'suggest':
      await suggest(caller, ref);
      break;
    case 'repeat':
      await repeat(caller, ref);
      break;
    case 'standing': {
      const cleared = act.only ? CLEARED[act.only] : { ...CLEARED.stance, ...CLEARED.withdrawal };
      await setStanding(caller, ref, act.ship, { ...cleared, ...act.standing });
      break;
    }
    case 'ask':
      await setWithdrawalAsk(caller, ref, act.ask);
      break;
    case 'commit': {
      const answer = await commit(caller, ref, act.extent, { mayIdle: act.mayIdle ?? false });
      if (!('idle' in answer)) return answer.notes;
      const phases = answer.idle.join(', ');
      throw new Refused('idle', `No ship has an order in phase ${phases}, so your whole fleet would sit idle.`);
    }
    case 'take-back':
      await takeBack(caller, ref);
  }
  return [];
}

export const battleBoard: Board<BattleView, BattleAct, Plan, Plan> = {
  acts: battleActSchema,
  act,
  isEdit: ({ type }) => !['deploy', 'commit', 'take-back'].includes(type),
  draft: (view, _, kept) => planIn(view, kept),
  allies: (view, seat) => [...view.sides.keys()].filter((other) => other !== seat && areFriends(view, seat, other)),
};
