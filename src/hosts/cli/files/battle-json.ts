import { hexName } from '../../../games/hex/rules/board/hex.ts';
import { scoreOf, teamsOf } from '../../../games/hex/rules/score.ts';
import { equipment } from '../../../games/hex/rules/ships/equipment.ts';
import { isPresent, type Ship } from '../../../games/hex/rules/ships/ship.ts';
import type { Battle } from '../../../games/hex/rules/state.ts';
import type { ResolvedStep } from './adjudicate.ts';

function shipJson(ship: Ship, forCaptain: boolean): object {
  const { status, facing, hull, armor, crew, marines, pilots, move, turn, dockedTo, solution } = ship;
  if (!isPresent(ship)) return { status };
  return {
    status,
    at: hexName(ship.at),
    ...{ facing, hull, armor, crew, marines, pilots, move, turn, dockedTo },
    knockedOut: equipment(ship.design).filter((item) => ship.knockedOut.includes(item)),
    solution,
    weapons: Object.fromEntries(ship.weapons.map(({ id, ammo, wait }) => [id, { ammo, wait }])),
    wings: Object.fromEntries(
      ship.wings.map(({ id, craft, out, wait }) => [id, { craft, out: out !== null, ...(forCaptain && { wait }) }]),
    ),
    ...(forCaptain && { officerActed: ship.officerActed }),
  };
}

/** A captain is also told what it needs to give orders. */
export function shipsJson({ ships }: Battle, forCaptain = false): object {
  return Object.fromEntries(ships.map((ship) => [ship.id, shipJson(ship, forCaptain)]));
}

export function scoreJson(battle: Battle): object {
  return Object.fromEntries(teamsOf(battle).map((team) => [team, scoreOf(battle, team)]));
}

/** What `resolve --json` prints. It is a public format: add to it, but change nothing. */
export function battleJson({ turn, step, state }: ResolvedStep): object {
  const { result, scenario } = state;
  return {
    turn,
    step,
    result: result && { winner: result.winner },
    ...(scenario.objectives && { score: scoreJson(state) }),
    ships: shipsJson(state),
  };
}
