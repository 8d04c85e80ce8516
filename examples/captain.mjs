// A captain of your own. Try it with: hexfleet simulate --bot "node examples/captain.mjs" --battles 10
import { createInterface } from 'node:readline';

/** Advances at the start of the first two turns, and otherwise fires at the weakest enemy that it can hit. */
function ordersFor({ side, turn, step, battle, ships }) {
  if (step === 'end') return [];
  const active = (each) => each.ships.filter(({ id }) => ships[id].status === 'active');
  const us = battle.sides.find(({ name }) => name === side);
  const enemies = battle.sides.filter(({ team }) => team !== us.team).flatMap(active);
  const targets = enemies.map(({ id }) => id).sort((a, b) => ships[a].hull - ships[b].hull);
  return active(us).map(({ id, design }) => {
    const { move, weapons, knockedOut } = ships[id];
    if (turn <= 2 && step === 1 && move > 0) return `${id} move F${Math.min(4, move)}`;
    const canFire = battle.designs[design].weapons.some((weapon) => {
      const { wait, ammo } = weapons[weapon.id];
      return !weapon.defensive && !weapon.needsSolution && wait === 0 && ammo !== 0 && !knockedOut.includes(weapon.id);
    });
    return canFire ? `${id} fire all ${targets.join(' or ')}` : `${id} hold`;
  });
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(ordersFor(JSON.parse(line))));
}
