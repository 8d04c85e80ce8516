import { folded } from '../../../lib/names.ts';
import { oneLine } from '../../../lib/wording.ts';
import { mapYielding } from '../../../lib/work-queue.ts';
import type { Completer, Suggestion, Typed } from '../../../ui/command.ts';
import { OBSTACLES } from '../captain/planning/warnings.ts';
import { orderSheet } from '../play/order-sheet.ts';
import { distance, hexName } from '../rules/board/hex.ts';
import { bestHitNumber, obstacle } from '../rules/combat/aim.ts';
import { shipOf } from '../rules/field.ts';
import { unordered } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import type { Aim } from '../rules/ships/design.ts';
import type { Contact, Ship } from '../rules/ships/ship.ts';
import type { BattleView } from '../rules/state.ts';
import { planMeant } from './orders/phase-option.ts';

/** One legal way to fill in a command's options. */
export type Offer = Record<string, Suggestion>;

/** The legal ways for one ship, given its seat's other orders. */
export type Offers = (view: BattleView, ship: Ship, others: Order[]) => Iterable<Offer>;

export function shipSuggestion({ id, name, size, at }: Contact): Suggestion {
  return { value: id, detail: `${name ? `${oneLine(name)}, ` : ''}${size} at ${hexName(at)}` };
}

/** A target, with the best chance that any of `aims` has against it as things stand. */
export function targetSuggestion(view: BattleView, ship: Ship, aims: Aim[], id: string): Suggestion {
  const target = shipOf(view, id);
  const number = bestHitNumber(view, ship, aims, target);
  const blocked = aims[0] && obstacle(view, ship, aims[0], target);
  const chance = number > 0 ? `, ${number * 10}% a shot` : blocked ? `, ${OBSTACLES[blocked]} now` : '';
  const range = distance(ship.at, target.at);
  return {
    value: id,
    detail: `${target.size}, range ${range}${chance}`,
    rank: (number > 0 ? 0 : 1000) + range,
  };
}

function agrees(offer: Offer, typed: Typed, except: string): boolean {
  return Object.entries(offer).every(
    ([name, { value }]) => name === except || folded(typed[name] ?? value) === folded(value),
  );
}

/** Completes one option with only the values that are legal beside those typed so far. */
export function legalValues(option: string, offers: Offers): Completer {
  return async (context, typed) => {
    const { view, seat, draft } = await orderSheet(context, await planMeant(context, typed));
    const found = new Map<string, Suggestion>();
    await mapYielding(unordered(view, seat), (ship) => {
      const others = draft.filter((order) => order.ship !== ship.id);
      const self = { ...shipSuggestion(ship), rank: others.length < draft.length ? 1 : 0 };
      if (!agrees({ ship: self }, typed, option)) return;
      for (const offer of offers(view, ship, others)) {
        const suggestion = option === 'ship' ? self : offer[option];
        if (!suggestion || !agrees(offer, typed, option)) continue;
        if (!found.has(suggestion.value)) found.set(suggestion.value, suggestion);
        if (option === 'ship') break;
      }
    });
    return [...found.values()];
  };
}
