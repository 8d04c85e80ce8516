// A captain of your own. Try it with: hexfleet simulate --bot "node examples/captain.mjs" --battles 10
import { createInterface } from 'node:readline';

// Hexes are easiest in axial coordinates: the column, and the row less half the column.
const STEPS = { N: [0, -1], NE: [1, -1], SE: [1, 0], S: [0, 1], SW: [-1, 1], NW: [-1, 0] };

function axial(hex) {
  const col = Number(hex.slice(0, 2));
  return [col, Number(hex.slice(2)) - Math.ceil(col / 2)];
}

function distance([q1, r1], [q2, r2]) {
  return Math.max(Math.abs(q1 - q2), Math.abs(r1 - r2), Math.abs(q1 - q2 + r1 - r2));
}

/** How far a ship can go straight on, up to 4 hexes, before it meets terrain or the edge. */
function clearAhead({ at, facing, move }, { board, terrain }) {
  const [cols, rows] = board.split('x').map(Number);
  const most = Math.min(4, move);
  for (let hexes = 1; hexes <= most; hexes++) {
    const [q, r] = axial(at).map((start, axis) => start + hexes * STEPS[facing][axis]);
    const row = r + Math.ceil(q / 2);
    const isOff = q < 1 || q > cols || row < 1 || row > rows;
    if (isOff || terrain.some((area) => distance(axial(area.at), [q, r]) <= area.radius)) return hexes - 1;
  }
  return most;
}

/** The crew staffs the engines and then each weapon, passing over any that it has too few left for. */
function workingItems({ crew, knockedOut }, design) {
  let left = design.crew ? crew : Number.POSITIVE_INFINITY;
  return [{ ...design.engines, id: 'engines' }, ...design.weapons].flatMap((item) => {
    if (knockedOut.includes(item.id) || item.crew > left) return [];
    left -= item.crew;
    return item.id;
  });
}

/** Advances at the start of the first two turns, and otherwise fires at the weakest enemy that it can hit. */
function ordersFor({ side, turn, step, battle, ships }) {
  if (step === 'end') return [];
  const active = (each) => each.ships.filter(({ id }) => ships[id].status === 'active');
  const us = battle.sides.find(({ name }) => name === side);
  const enemies = battle.sides.filter(({ team }) => team !== us.team).flatMap(active);
  const targets = enemies.map(({ id }) => id).sort((a, b) => ships[a].hull - ships[b].hull);
  return active(us).map(({ id, design }) => {
    const ship = ships[id];
    const working = workingItems(ship, battle.designs[design]);
    const hexes = turn <= 2 && step === 1 && working.includes('engines') ? clearAhead(ship, battle) : 0;
    if (hexes > 0) return `${id} move F${hexes}`;
    const canFire = battle.designs[design].weapons.some((weapon) => {
      const { wait, ammo } = ship.weapons[weapon.id];
      return working.includes(weapon.id) && !weapon.defensive && !weapon.needsSolution && wait === 0 && ammo !== 0;
    });
    return canFire ? `${id} fire all ${targets.join(' or ')}` : `${id} hold`;
  });
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(ordersFor(JSON.parse(line))));
}
