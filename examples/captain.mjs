// A captain of your own. Try it with: hexfleet simulate --bot "node examples/captain.mjs" --battles 10
import { createInterface } from 'node:readline';

/** Advances at the start of a turn, and then fires at the weakest enemy that it can hit. */
function ordersFor({ side, turn, step, battle, ships }) {
  if (step === 'end') return [];
  const active = (each) => each.ships.map(({ id }) => id).filter((id) => ships[id].status === 'active');
  const us = battle.sides.find(({ name }) => name === side);
  const enemies = battle.sides.filter(({ team }) => team !== us.team).flatMap(active);
  enemies.sort((a, b) => ships[a].hull - ships[b].hull);
  return active(us).map((id) =>
    turn <= 2 && step === 1 ? `${id} move F${Math.min(5, ships[id].move)}` : `${id} fire all ${enemies.join(' or ')}`,
  );
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(ordersFor(JSON.parse(line))));
}
