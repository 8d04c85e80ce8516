import type { BattleEvent, EventOf } from '../rules/events.ts';

export type Attack = EventOf<'attack'>;

/** What some attacks came to. */
export interface Harm {
  hull: number;
  crew: number;
  /** The items that they knocked out. */
  items: string[];
}

export function harmOf(attacks: readonly Attack[]): Harm {
  return {
    hull: attacks.reduce((sum, { damage }) => sum + damage.hull, 0),
    crew: attacks.reduce((sum, { damage }) => sum + damage.crew, 0),
    items: attacks.flatMap(({ criticals = [], sabotage }) =>
      [...criticals, ...sabotage].flatMap(({ item }) => item ?? []),
    ),
  };
}

/** The attack that destroyed or disabled each ship that fell in one phase. Hits land in the order of their events. */
export function lastBlows(events: readonly BattleEvent[]): Map<string, Attack> {
  const attacks = events.filter((event) => event.type === 'attack');
  return new Map(
    events.flatMap((event) => {
      if (event.type !== 'status' || (event.status !== 'destroyed' && event.status !== 'disabled')) return [];
      const part = event.status === 'destroyed' ? 'hull' : 'crew';
      const blow = attacks.findLast(({ target, damage }) => target === event.ship && damage[part] > 0);
      return blow ? [[event.ship, blow] as const] : [];
    }),
  );
}

/** The attacks of one phase that came after their target had been destroyed. */
export function overkill(events: readonly BattleEvent[]): Set<Attack> {
  const blows = lastBlows(events);
  const attacks = events.filter((event) => event.type === 'attack');
  const wrecks = events.flatMap((event) => (event.type === 'status' && event.status === 'destroyed' ? event.ship : []));
  const isLate = ({ target }: Attack, nth: number): boolean =>
    wrecks.includes(target) && nth > attacks.indexOf(blows.get(target) as Attack);
  return new Set(attacks.filter(isLate));
}
