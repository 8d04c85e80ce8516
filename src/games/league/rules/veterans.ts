import { Refusal } from '../../../lib/refusal.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { type Refit, refitted, withRefit } from '../../hex/rules/ships/refits.ts';
import type { Career, League, Player, Terms } from './state.ts';

export const GREEN: Career = { experience: 0, refits: [] };

/** A ship as its career has made it. */
export type Veteran = Fleet['ships'][number] & { experience: number };

/** What experience buys. Without veterans, nothing. */
export function refitsIn({ arena }: Terms): Refit[] {
  return (arena.game === 'hex' && arena.refits) || [];
}

export function hasVeterans({ arena }: Terms): boolean {
  return arena.game === 'hex' && arena.refits !== null;
}

export function veteransOf({ terms }: League, { fleets, careers }: Player, fleet: number): Veteran[] {
  return (fleets[fleet]?.ships ?? []).map((ship, nth) => {
    const { experience, refits } = careers[fleet]?.[nth] ?? GREEN;
    const fitted = refits.flatMap((id) => refitsIn(terms).find((refit) => refit.id === id) ?? []);
    const design = refitted(ship.design, fitted, Infinity);
    if (design instanceof Refusal) throw new Error(design.message);
    return { ...ship, design, refits: [...ship.refits, ...refits], experience };
  });
}

export function affordable({ terms }: League, ship: Veteran): Refit[] {
  return refitsIn(terms).filter((refit) => !(withRefit({ ...ship, id: '' }, refit) instanceof Refusal));
}

export function canRefit(league: League, player: Player): boolean {
  return player.careers.some((_, fleet) =>
    veteransOf(league, player, fleet).some((ship) => ship.experience > 0 && affordable(league, ship).length > 0),
  );
}

function withCareers(player: Player, fleet: number, change: (career: Career, ship: number) => Career): Player {
  return { ...player, careers: player.careers.map((ships, nth) => (nth === fleet ? ships.map(change) : ships)) };
}

/** A ship that was lost is replaced as it was first brought. */
export function afterBattle(player: Player, fleet: number, earned: (number | null)[]): Player {
  return withCareers({ ...player, ready: false }, fleet, (career, ship) =>
    earned[ship] === null ? GREEN : { ...career, experience: career.experience + (earned[ship] ?? 0) },
  );
}

export function afterRefit(
  league: League,
  player: Player,
  order: { fleet: number; ship: number; refit: string },
): Player | Refusal {
  const ship = veteransOf(league, player, order.fleet)[order.ship];
  const refit = refitsIn(league.terms).find(({ id }) => id === order.refit);
  if (!ship || !refit) return new Refusal('no-refit', 'You have no such ship or refit. /league refit shows yours.');
  const refusal = withRefit({ ...ship, id: ship.name ?? `This ${ship.design.name}` }, refit);
  if (refusal instanceof Refusal) return refusal;
  return withCareers(player, order.fleet, (career, nth) =>
    nth === order.ship ? { experience: career.experience - refit.cost, refits: [...career.refits, refit.id] } : career,
  );
}
