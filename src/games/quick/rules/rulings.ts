import { type Phrase, phrasebook } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { basicDeed } from '../../../lib/rulings/phrases.ts';
import { asBasic, type BasicRuling, openly, type RulingOf, type Umpire } from '../../../lib/rulings/ruling.ts';
import {
  choice,
  choose,
  findNamed,
  findStat,
  listed,
  type Stat,
  several,
  shipName,
  stat,
  whole,
} from '../../../lib/rulings/stat.ts';
import { armory, type Force, HULL_NAMES, HULLS, STATS } from './fleet.ts';
import { checkShip, GM_STATS, MOST_QUICK_SHIPS } from './limits.ts';
import { wipeOut } from './round.ts';
import {
  listedShips,
  nameIn,
  type QuickBattle,
  type QuickInput,
  type QuickShip,
  type QuickSide,
  sideOf,
} from './state.ts';

interface Catalogue {
  quickFleets: readonly Pick<Force, 'ships'>[];
}

const deed = phrasebook('quick-ruling', {
  added: (ship: string, side: string, design: string) => `added ${ship} (${side}, ${design})`,
});

const weaponsOf = (side: QuickSide) =>
  several(
    armory(side).map(({ id }) => id),
    'a weapon',
  );

const eitherSide = (battle: QuickBattle): string => `Name ${nameIn(battle, 0)} or ${nameIn(battle, 1)}.`;

/** A ship's own stats, then its commander's. */
function statsOf(side: QuickSide, ship: QuickShip): Stat[] {
  return [
    stat('structure', ship, 'structure', whole(0, 100)),
    stat('hull', ship, 'hull', choice(HULL_NAMES, 'a hull'), (was) => {
      const { structure } = HULLS[ship.hull];
      ship.structure = ship.structure === HULLS[was].structure ? structure : Math.min(ship.structure, structure);
    }),
    stat('weapons', ship, 'weapons', weaponsOf(side)),
    stat('name', ship, 'name', shipName),
    ...STATS.map((name) => stat(name, side.commander, name, whole(GM_STATS.least, GM_STATS.most))),
  ];
}

function find(battle: QuickBattle, typed: string): { seat: number; side: QuickSide; ship: QuickShip } | Refusal {
  const ship = findNamed(battle.sides.flatMap(listedShips), typed);
  if (ship instanceof Refusal) return ship;
  const seat = battle.sides.findIndex(({ ships }) => ships.includes(ship));
  return { seat, side: sideOf(battle, seat), ship };
}

/** What is true of every quick battle. Play keeps to it by itself, and a ruling is held to it. */
export function checkPossible({ sides }: QuickBattle): Refusal | null {
  for (const side of sides) {
    const ships = listedShips(side);
    if (ships.length > MOST_QUICK_SHIPS)
      return new Refusal('impossible', `A side lists at most ${MOST_QUICK_SHIPS} ships. Remove one first.`);
    for (const ship of ships) {
      const most = HULLS[ship.hull].structure;
      if (ship.structure > most)
        return new Refusal(
          'impossible',
          `A ${ship.hull} has at most ${most} structure, so ${ship.id} cannot have ${ship.structure}.`,
        );
      const refusal = checkShip(ship, side);
      if (refusal) return refusal;
    }
  }
  return null;
}

function edit(battle: QuickBattle, ruling: RulingOf<'edit'>): Phrase | Refusal {
  const found = find(battle, ruling.ship);
  if (found instanceof Refusal) return found;
  const { seat, side, ship } = found;
  const from = findStat(statsOf(side, ship), ruling.stat, ship.id);
  if (from instanceof Refusal) return from;
  const refusal = from.set(ruling.value);
  if (refusal) return refusal;
  const to = statsOf(side, ship).find(({ name }) => name === from.name)?.value;
  const whose = from.name in side.commander ? nameIn(battle, seat) : ship.id;
  if (to === from.value) return new Refusal('no-change', `That leaves ${whose}'s ${from.name} as it is: ${to}.`);
  return basicDeed('changed', whose, from.name, from.value, `${to}`);
}

/** The ship keeps its place in the list, so that its id is not used again and past rounds can still be told. */
function remove(battle: QuickBattle, ruling: RulingOf<'remove'>): Phrase | Refusal {
  const found = find(battle, ruling.ship);
  if (found instanceof Refusal) return found;
  Object.assign(found.ship, { structure: 0, removed: true });
  return basicDeed('removed', found.ship.id);
}

function designText({ hull, weapons }: Force['ships'][number]): string {
  return weapons.length > 0 ? `${hull}: ${weapons.join(', ')}` : hull;
}

/** A design is a hull, then its weapons. */
function spawn(battle: QuickBattle, ruling: RulingOf<'spawn'>): Phrase | Refusal {
  const { seat } = ruling;
  if (seat === null)
    return new Refusal(
      'no-neutrals',
      `A quick battle has two sides and no board, so no ship can be neutral. ${eitherSide(battle)}`,
    );
  if (ruling.at !== null)
    return new Refusal('no-board', 'A quick battle has no board. Spawn the ship without a place.');
  const side = sideOf(battle, seat);
  const [, first = '', rest = ''] = /^([^\s:,]*)[\s:,]*(?:with\s+)?(.*)$/is.exec(ruling.design.trim()) ?? [];
  const hull = choose(first, HULL_NAMES, 'a hull');
  if (hull instanceof Refusal) return hull;
  const weapons = weaponsOf(side).read(rest || 'none', []);
  if (weapons instanceof Refusal) return weapons;
  const name = ruling.name === null ? null : shipName.read(ruling.name.trim(), null);
  if (name instanceof Refusal) return name;
  const id = `${'AB'[seat]}${side.ships.length + 1}`;
  const ship = { id, name, hull, weapons, structure: HULLS[hull].structure };
  side.ships.push(ship);
  return deed('added', id, nameIn(battle, seat), designText(ship));
}

/** Makes a ruling in place, and says what it did. A volley in flight keeps its hits and its targets. */
export function makeRuling(battle: QuickBattle, ruling: BasicRuling): Phrase | Refusal {
  const seat = ruling.type === 'end' ? ruling.winner : ruling.type === 'spawn' ? ruling.seat : null;
  if (seat !== null && !battle.sides[seat])
    return new Refusal('no-seat', `A quick battle has two sides. ${eitherSide(battle)}`);
  if (ruling.type === 'end') {
    battle.result = { winner: seat, by: 'ruling' };
    return basicDeed('ended-battle', seat === null ? [] : [nameIn(battle, seat)]);
  }
  const told =
    ruling.type === 'edit'
      ? edit(battle, ruling)
      : ruling.type === 'spawn'
        ? spawn(battle, ruling)
        : remove(battle, ruling);
  if (told instanceof Refusal) return told;
  const wiped = wipeOut(battle);
  if (wiped) battle.result = { ...wiped, by: 'ruling' };
  return checkPossible(battle) ?? told;
}

export const quickUmpire: Umpire<QuickBattle, QuickInput, Catalogue> = {
  ships: (battle) =>
    battle.sides.flatMap((side, seat) =>
      listedShips(side).map(({ id, name, hull }) => ({
        value: id,
        detail: `${name ? `${name}, ` : ''}${nameIn(battle, seat)} ${hull}`,
      })),
    ),
  stats(battle, typed) {
    const found = find(battle, typed);
    return found instanceof Refusal ? [] : listed(statsOf(found.side, found.ship));
  },
  designs: (_battle, { quickFleets }) =>
    [...new Set([...quickFleets.flatMap(({ ships }) => ships.map(designText)), ...HULL_NAMES])].map((value) => ({
      value,
    })),
  rule(battle, wanted) {
    const ruling = asBasic(wanted);
    if (ruling instanceof Refusal) return ruling;
    if (battle.result) return new Refusal('over', 'This battle is over.');
    const told = makeRuling(structuredClone(battle), ruling);
    return told instanceof Refusal ? told : { input: { type: 'ruling', ruling }, ...openly(told) };
  },
};
