import { look } from '../../../engine/log/look.ts';
import { Refused } from '../../../engine/refused.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import { type Option, suggested } from '../../../ui/command.ts';
import type { Context } from '../../../ui/context.ts';
import { gameMeant } from '../../../ui/games/game-option.ts';
import { BATTLE } from '../play/kind.ts';
import { inBattle } from '../rules/field.ts';
import type { BattleView } from '../rules/state.ts';
import { shipSuggestion } from './order-suggestions.ts';

/** The battle that a command is for, as its user sees it. */
export async function viewMeant(context: Context, values: { game?: string }): Promise<BattleView> {
  return (await look(context, BATTLE, (await gameMeant(context, values, BATTLE.id)).id)).view;
}

/** Any ship that the user can see, their own first. */
export function shipOption(description: string): Option<string | undefined> {
  return suggested(description, async (context, typed) => {
    const view = await viewMeant(context, typed);
    return inBattle(view).map((ship) => ({ ...shipSuggestion(ship), rank: ship.seat === view.seat ? 0 : 1 }));
  });
}

/** The id of the ship that has this id or name. */
export function shipMeant({ ships }: BattleView, typed: string): string {
  const ship = called(typed, ships, byId, byName);
  if (ship) return ship.id;
  throw new Refused('unknown-ship', notOneOf(typed, 'a ship that you can see', ships.map(byId)));
}
