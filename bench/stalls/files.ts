// The largest and the worst files that are within the limits.

export const times = <Item>(count: number, make: (nth: number) => Item): Item[] =>
  Array.from({ length: count }, (_, nth) => make(nth));

/** As many of `part` as fit in 990 kB. */
export const filled = (part: string, head = '', tail = ''): string =>
  head + part.repeat(Math.floor((990_000 - head.length - tail.length) / part.length)) + tail;

function design(guns: number, shots: number, hull: number): string {
  const weapons = times(
    guns,
    (nth) =>
      `{id: g${nth}, range: [0, 50, 200], accuracy: [5, 5, 5], shots: ${shots}, arc: all, damage: {hull: ${3 + nth * nth}, crew: ${1 + nth}}}`,
  );
  const rest = 'size: cruiser, crew: {total: 9000, minimum: 1}, sensors: 200, docks: 9, jump: true';
  return `{hull: ${hull}, ${rest}, engines: {move: 6, turn: 3}, weapons: [${weapons.join(', ')}]}`;
}

/** Every design is the first one again, and every fleet is of the last. */
export function navy(
  id: string,
  { designs = 1, guns = 50, shots = 1, hull = 5000, fleets = 25, ships = 200 } = {},
): string {
  const crewed = `[${times(ships, () => `{design: d${designs - 1}}`).join(', ')}]`;
  return [
    `id: ${id}\nname: ${id}\ndesigns:\n  d0: &design ${design(guns, shots, hull)}`,
    ...times(designs - 1, (nth) => `  d${nth + 1}: *design`),
    'fleets:',
    ...times(fleets, (nth) => `  - {name: ${id} ${nth}, ships: ${nth === 0 ? `&ships ${crewed}` : '*ships'}}`),
  ].join('\n');
}

export function scenario(id: string, seats: number, turns: number): string {
  const zones = ['1010', '7010', '4050'].slice(0, seats);
  return [
    `id: ${id}\nname: ${id}\npoints: 1000000\nturns: ${turns}\nseats:`,
    ...zones.map((at, nth) => `  - {team: t${nth}, zone: {at: "${at}", radius: 9, facing: N}}`),
  ].join('\n');
}

/** Its ships can neither move nor fire, so a battle between them lasts every turn. */
export const HULKS = `id: hulks
name: Hulks
designs: {hulk: {size: frigate, hull: 9, sensors: 1, docks: 9, jump: true, engines: {move: 0, turn: 0}}}
fleets: [{name: Hulks, ships: [{design: hulk}, {design: hulk}]}]`;
