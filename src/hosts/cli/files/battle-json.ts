import { hexName } from '../../../games/hex/rules/board/hex.ts';
import { scoreOf, teamsOf } from '../../../games/hex/rules/score.ts';
import { equipment } from '../../../games/hex/rules/ships/equipment.ts';
import { isPresent, type Ship } from '../../../games/hex/rules/ships/ship.ts';
import type { ResolvedStep } from './adjudicate.ts';

function shipJson(ship: Ship): object {
  const { status, facing, hull, armor, crew, marines, pilots, move, turn, dockedTo, solution } = ship;
  if (!isPresent(ship)) return { status };
  return {
    status,
    at: hexName(ship.at),
    ...{ facing, hull, armor, crew, marines, pilots, move, turn, dockedTo },
    knockedOut: equipment(ship.design).filter((item) => ship.knockedOut.includes(item)),
    solution,
    weapons: Object.fromEntries(ship.weapons.map(({ id, ammo, wait }) => [id, { ammo, wait }])),
    wings: Object.fromEntries(ship.wings.map(({ id, craft, out }) => [id, { craft, out: out !== null }])),
  };
}

/** What `resolve --json` prints. It is a public format: add to it, but change nothing. */
export function battleJson({ turn, step, state }: ResolvedStep): object {
  const { result, ships, scenario } = state;
  return {
    turn,
    step,
    result: result && { winner: result.winner },
    ...(scenario.objectives && {
      score: Object.fromEntries(teamsOf(state).map((team) => [team, scoreOf(state, team)])),
    }),
    ships: Object.fromEntries(ships.map((ship) => [ship.id, shipJson(ship)])),
  };
}
