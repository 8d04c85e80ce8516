import { inBattle } from '../../rules/battle/field.ts';
import type { BattleView } from '../../rules/battle/state.ts';
import { byId, byName, called, notOneOf } from '../../rules/nearest.ts';
import { BATTLE } from '../../service/battle/kind.ts';
import { look } from '../../service/look.ts';
import { Refused } from '../../service/refused.ts';
import { type Option, suggested } from '../command.ts';
import { gameMeant } from '../game-option.ts';
import { shipSuggestion } from './order-suggestions.ts';

/** Any ship that the user can see, their own first. */
export function shipOption(description: string): Option<string | undefined> {
  return suggested(description, async (context, typed) => {
    const { view } = await look(context, BATTLE, (await gameMeant(context, typed, BATTLE.id)).id);
    return inBattle(view).map((ship) => ({ ...shipSuggestion(ship), rank: ship.seat === view.seat ? 0 : 1 }));
  });
}

/** The id of the ship that has this id or name. */
export function shipMeant({ ships }: BattleView, typed: string): string {
  const ship = called(typed, ships, byId, byName);
  if (ship) return ship.id;
  throw new Refused(
    'unknown-ship',
    notOneOf(
      typed,
      'a ship that you can see',
      ships.map(({ id }) => id),
    ),
  );
}
