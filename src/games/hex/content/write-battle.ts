import { editionOf } from '../../../lib/edition.ts';
import { caseless } from '../../../lib/names.ts';
import { hexName } from '../rules/board/hex.ts';
import { shipsOf } from '../rules/field.ts';
import { numbersOf } from '../rules/numbers.ts';
import type { Area } from '../rules/scenario.ts';
import type { Design } from '../rules/ships/design.ts';
import { isPresent, type Ship } from '../rules/ships/ship.ts';
import type { Battle } from '../rules/state.ts';

function writtenArea(area: Area): object {
  return { ...area, at: hexName(area.at) };
}

function writtenDesign({ id: _, armor, ...design }: Design): object {
  return { ...design, armor: { [armor.kind]: armor.value } };
}

/** The opening of a battle as a battle file that lacks only its dice and steps. Null stands for a field left out. */
export function writeBattle(battle: Battle): object {
  const { name, board, turns, terrain = [], objective, objectives = [], winAt = null } = battle.scenario;
  const designs = new Map<string, { key: string; design: Design }>();
  /** A refitted ship has a design of its own, and so has one whose design's id another navy has taken. */
  const enter = ({ id, design, refits }: Ship): string => {
    const listed = designs.get(caseless(design.id))?.design ?? design;
    const isShared = refits.length === 0 && JSON.stringify(listed) === JSON.stringify(design);
    const key = isShared ? design.id : `${design.id}/${id}`;
    designs.set(caseless(key), { key, design });
    return key;
  };
  const sides = battle.sides.map(({ name, team }, seat) => ({
    name,
    team,
    ships: shipsOf(battle, seat)
      .filter(isPresent)
      .map((ship) => {
        const { id, name, at, facing, officer } = ship;
        return { id, name, design: enter(ship), at: hexName(at), facing, officer };
      }),
  }));
  return {
    name,
    edition: editionOf(battle.scenario),
    board: `${board.cols}x${board.rows}`,
    turns,
    terrain: terrain.map(writtenArea),
    ...(objective && { objective: writtenArea(objective) }),
    objectives: objectives.map(writtenArea),
    winAt,
    numbers: numbersOf(battle),
    designs: Object.fromEntries([...designs.values()].map(({ key, design }) => [key, writtenDesign(design)])),
    sides,
  };
}
