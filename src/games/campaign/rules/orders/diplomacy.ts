import { Refusal } from '../../../../lib/refusal.ts';
import { SIDE_NAMES } from '../../../../lib/seats.ts';
import { oneOf } from '../../../../lib/wording.ts';
import type { Ledger } from '../ledger.ts';
import { players, realmOf } from '../realms.ts';
import type { War } from '../state.ts';
import { pay } from './find.ts';
import type { WarOrderOf } from './order.ts';

function checkOther(war: War, seat: number, other: number): Refusal | null {
  const others = players(war).flatMap((realm) => (realm.seat === seat || realm.conceded ? [] : realm.seat));
  if (others.includes(other)) return null;
  return new Refusal(
    'no-seat',
    `Name another player who is still in the war: ${oneOf(others.map((each) => `${SIDE_NAMES[each]}`))}.`,
  );
}

/** The credits arrive with the turn's income. */
export function give({ war, events }: Ledger, seat: number, order: WarOrderOf<'give'>): Refusal | null {
  if (order.credits < 1) return new Refusal('no-gift', 'Give at least 1 credit.');
  const refusal = checkOther(war, seat, order.seat) ?? pay(realmOf(war, seat), order.credits, 'That gift');
  if (!refusal) events.push({ type: 'gave', seat, to: order.seat, cost: order.credits });
  return refusal;
}

export function ally({ war, events }: Ledger, seat: number, order: WarOrderOf<'ally'>): Refusal | null {
  const realm = realmOf(war, seat);
  const others = realm.offers.filter((each) => each !== order.seat);
  const refusal = order.on ? checkOther(war, seat, order.seat) : null;
  if (refusal) return refusal;
  if (order.on && others.length === realm.offers.length) events.push({ type: 'offered', seat: order.seat, by: seat });
  realm.offers = order.on ? [...others, order.seat] : others;
  return null;
}
