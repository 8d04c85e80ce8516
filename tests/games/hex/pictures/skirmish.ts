import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { boardOf } from '../../../../src/games/hex/rules/board/board.ts';
import { formation } from '../../../../src/games/hex/rules/board/deployment.ts';
import { bearings, distance } from '../../../../src/games/hex/rules/board/hex.ts';
import { reachable } from '../../../../src/games/hex/rules/board/path.ts';
import { obstacle } from '../../../../src/games/hex/rules/combat/aim.ts';
import { areFriends, shipsOf } from '../../../../src/games/hex/rules/field.ts';
import { checkOrder } from '../../../../src/games/hex/rules/orders/check.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { newBattle } from '../../../../src/games/hex/rules/setup.ts';
import { readyWeapons } from '../../../../src/games/hex/rules/ships/equipment.ts';
import { seededDice } from '../../../../src/lib/dice/seeded.ts';
import { Refusal } from '../../../../src/lib/refusal.ts';

/** Stock fleets at deployment, each `copies` times over. */
export function muster(scenarioId = 'standard', copies = 1) {
  const { navies, scenarios, numbers } = stockContent();
  const scenario = scenarios.find(({ id }) => id === scenarioId);
  const fleets = scenario.seats.map((_, seat) => {
    const [fleet] = navies[seat % navies.length].fleets;
    return { ...fleet, ships: Array(copies).fill(fleet.ships).flat() };
  });
  return newBattle({ scenario, numbers, mode: 'sealed', fog: true, fleets });
}

/** Closes on the nearest enemy, and attacks with whatever bears. */
export function chargeOrders(battle, seat) {
  return shipsOf(battle, seat).flatMap((ship) => {
    const enemies = battle.ships
      .filter((other) => other.status === 'active' && !areFriends(battle, ship, other))
      .sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at));
    if (enemies.length === 0 || battle.step === 'end') return [];
    const targets = (aim) =>
      enemies
        .filter((enemy) => !obstacle(battle, ship, aim, enemy))
        .slice(0, 1)
        .map(({ id }) => id);
    const astray = ({ at, facing }) =>
      Math.abs(distance(at, enemies[0].at) - 4) + (bearings(at, enemies[0].at).includes(facing) ? 0 : 3);
    const route = battle.step === 1 && reachable(boardOf(battle), ship).sort((a, b) => astray(a) - astray(b))[0];
    const volleys = readyWeapons(ship).map((weapon) => ({ weapon: weapon.id, targets: targets(weapon) }));
    const { wings, boarding, weapons } = ship.design;
    const wishes = [
      route?.path && { kind: 'move', path: route.path, dock: null },
      boarding && { kind: 'board', targets: targets(boarding), marines: Math.min(boarding.pods, ship.marines) },
      ...wings.map((wing) => ({ kind: 'wings', launch: { wing: wing.id, targets: targets(wing) }, recover: [] })),
      ...weapons.map(({ id, needsSolution }) => needsSolution && !ship.solution && { kind: 'solution', weapon: id }),
      { kind: 'fire', volleys: volleys.filter((volley) => volley.targets.length > 0) },
      { kind: 'wings', launch: null, recover: ship.wings.filter((wing) => wing.out).map(({ id }) => id) },
    ];
    const orders = wishes.filter(Boolean).map((wish) => ({ ship: ship.id, ...wish }));
    return orders.find((order) => !checkOrder(battle, seat, order)) ?? [];
  });
}

/** The state and events after each step of a battle in which every fleet charges. */
export function* skirmish(battle, seed = 'skirmish') {
  const dice = seededDice(seed);
  let state = battle;
  while (!state.result) {
    const seat = hexBattle.awaited(state)[0];
    const input =
      state.step === 'deploy'
        ? { type: 'deploy', seat, placements: formation(state, seat, 'wedge') }
        : { type: 'commit', seat, orders: chargeOrders(state, seat), rest: true };
    const applied = hexBattle.apply(state, input, dice);
    if (applied instanceof Refusal) throw new Error(applied.message);
    state = applied.state;
    if (applied.events.some(({ type }) => type === 'resolving')) yield applied;
  }
}
