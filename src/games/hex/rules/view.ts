import type { Viewer } from '../../../lib/rule-set.ts';
import { boardOf } from './board/board.ts';
import { areFriends, isNeutral } from './field.ts';
import { roleOf } from './given-ships.ts';
import { awaited } from './orders/designation.ts';
import { isPresent, type Ship } from './ships/ship.ts';
import type { Battle, BattleView, Condition, Sighting } from './state.ts';
import { standings } from './victory.ts';

export function conditionOf({ hull, design }: Ship): Condition {
  if (hull === design.hull) return 'intact';
  return hull * 2 > design.hull ? 'damaged' : 'crippled';
}

/** One word for how a ship stands. */
export function stateOf({ status, condition, escaped, conceded }: Sighting): string {
  if (conceded) return 'conceded';
  if (status === 'withdrawn' && escaped) return 'escaped';
  return status === 'active' ? condition : status;
}

function appearance(ship: Ship): Pick<Sighting, 'condition' | 'conceded'> {
  const condition = conditionOf(ship);
  return ship.status === 'destroyed' && ship.struck !== undefined ? { condition, conceded: true } : { condition };
}

/** Each public field is named, so that a new one on the sheet is hidden until it is added here. */
function sighting(ship: Ship): Sighting {
  const { id, name, seat, size, status, at, facing, dockedTo, escaped } = ship;
  return { id, name, seat, size, status, at, facing, dockedTo, ...(escaped && { escaped }), ...appearance(ship) };
}

export function view(battle: Battle, viewer: Viewer): BattleView {
  const { scenario, numbers, mode, fog, turn, step, designated, marks, score, result } = battle;
  const ours = battle.sides.map(
    (_, seat) => viewer === 'all' || (viewer !== 'public' && areFriends(battle, viewer, seat)),
  );
  const scanners = battle.ships.filter(({ seat, status }) => ours[seat] && status === 'active');
  const board = boardOf(battle);
  const isScanned = (ship: Ship): boolean =>
    isPresent(ship) && scanners.some((scanner) => board.hasLock(scanner, ship.at));
  const isOpen = (ship: Ship): boolean => ours[ship.seat] || !fog || result !== null || isScanned(ship);
  // The scenario says where its own neutrals start, so that is no secret.
  const isPlaced = ({ id, seat }: Ship): boolean => isNeutral(battle, seat) && roleOf(battle, id) !== undefined;
  const seen =
    step === 'deploy' && !result ? battle.ships.filter((ship) => ours[ship.seat] || isPlaced(ship)) : battle.ships;
  const broken = standings(battle).flatMap(({ team, broken, out }) => (broken && !out ? team : []));

  return {
    scenario,
    numbers,
    mode,
    fog,
    turn,
    step,
    designated,
    marks,
    ...(score && { score }),
    ...(broken.length > 0 && { broken }),
    result,
    seat: typeof viewer === 'number' ? viewer : null,
    awaited: awaited(battle),
    sides: battle.sides.map(({ name, team, navy, conceded, committed, queue }, seat) => ({
      name,
      team,
      navy,
      conceded,
      committed,
      queue: ours[seat] ? queue : [],
    })),
    ships: seen.map((ship) => (isOpen(ship) ? { ...appearance(ship), ...ship } : sighting(ship))),
  };
}
