import { z } from 'zod';
import { type Phrase, phrasebook } from '../../../../lib/phrase.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { basicDeed } from '../../../../lib/rulings/phrases.ts';
import { whole } from '../../../../lib/rulings/stat.ts';
import { boardOf } from '../board/board.ts';
import { type Hex, hexesAround, hexName, offBoard } from '../board/hex.ts';
import { sideOf, teamOf } from '../field.ts';
import { yetToArrive } from '../given-ships.ts';
import { isInside, TERRAIN_KINDS, type Terrain, type TerrainKind } from '../scenario.ts';
import { scoreOf } from '../score.ts';
import { givenShip } from '../setup.ts';
import { isPresent } from '../ships/ship.ts';
import type { Battle, BattleRuling, Field } from '../state.ts';
import { pose } from './notation.ts';

// Rulings on what everyone can see: the terrain and the score.

/** Areas on one board. */
export const MOST_TERRAIN = 300;
export const TERRAIN_NAMES: Record<TerrainKind, string> = {
  planet: 'a planet',
  asteroids: 'asteroids',
  nebula: 'a nebula',
};

/** As a GM types them. */
export const groundWishSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add-terrain'), kind: z.enum(TERRAIN_KINDS), at: z.string(), radius: z.int() }),
  z.object({ type: z.literal('remove-terrain'), at: z.string() }),
  z.object({ type: z.literal('score'), seat: z.int(), value: z.string() }),
]);
export type GroundWish = z.infer<typeof groundWishSchema>;
type GroundRuling = Extract<BattleRuling, { type: GroundWish['type'] }>;

export function readGround(field: Field, wish: GroundWish): GroundRuling | Refusal {
  if (wish.type === 'score') {
    const now = scoreOf(field, field.sides[wish.seat]?.team ?? '');
    const score = whole(0, 1_000_000).read(wish.value.trim(), now);
    return score instanceof Refusal ? score : { type: 'score', seat: wish.seat, score };
  }
  const place = pose.read(wish.at.trim(), { at: { col: 1, row: 1 }, facing: 'N' });
  return place instanceof Refusal ? place : { ...wish, at: place.at };
}

/** The area that gives a hex its kind. */
function topmost({ scenario }: Field, hex: Hex): Terrain | undefined {
  return scenario.terrain?.findLast((area) => isInside(area, hex));
}

/** Judged by what is public alone, so that a refusal tells no secret. */
function withTerrain(battle: Battle, terrain: Terrain[], changed: Terrain): Battle | Refusal {
  if (terrain.length > MOST_TERRAIN)
    return new Refusal('too-much-terrain', `A board has at most ${MOST_TERRAIN} areas of terrain. Remove one first.`);
  const after = { ...battle, scenario: { ...battle.scenario, terrain } };
  const [was, now] = [boardOf(battle), boardOf(after)];
  const isClosing = (hex: Hex): boolean => was.isOpen(hex) && !now.isOpen(hex);
  if (battle.step === 'deploy' && hexesAround(changed.at, changed.radius).some(isClosing))
    return new Refusal(
      'deploying',
      'Until the fleets have deployed, their places are secret, so no planet can appear. Try again then.',
    );
  const due = yetToArrive(battle)
    .map((given) => givenShip(battle.scenario, given))
    .find(({ at }) => now.kindAt(at) === 'planet');
  if (due) return new Refusal('impossible', `${due.id} is to arrive at ${hexName(due.at)}. Keep planets off that hex.`);
  const buried = battle.ships.find((ship) => isPresent(ship) && now.kindAt(ship.at) === 'planet');
  if (!buried) return after;
  const advice = changed.kind === 'planet' ? 'choose another place' : 'leave the area that covers the planet';
  return new Refusal(
    'impossible',
    `${buried.id} would be in a planet at ${hexName(buried.at)}. Move the ship first, or ${advice}.`,
  );
}

export function withGround(battle: Battle, ruling: GroundRuling): Battle | Refusal {
  const { board, terrain = [], objectives } = battle.scenario;
  if (ruling.type === 'score') {
    if (!objectives) return new Refusal('no-score', 'This battle keeps no score. To decide it, use /gm end.');
    const team = teamOf(battle, ruling.seat);
    if (ruling.score === scoreOf(battle, team))
      return new Refusal('no-change', `That leaves the score as it is: ${ruling.score}.`);
    return { ...battle, score: { ...battle.score, [team]: ruling.score } };
  }
  const { at } = ruling;
  const fault = offBoard(at, board);
  if (fault) return new Refusal('off-board', fault);
  if (ruling.type === 'add-terrain') {
    const area = { at, radius: ruling.radius, kind: ruling.kind };
    return withTerrain(battle, [...terrain, area], area);
  }
  const area = topmost(battle, at);
  if (!area) return new Refusal('no-terrain', `${hexName(at)} is open space. Name a hex of the area to remove.`);
  return withTerrain(battle, terrain.toSpliced(terrain.lastIndexOf(area), 1), area);
}

export function areaText(kind: TerrainKind, at: string, radius: number): string {
  return `${TERRAIN_NAMES[kind]} ${radius === 0 ? 'at' : `within ${radius} of`} ${at}`;
}

const deed = phrasebook('hex-ground', {
  'add-terrain': (kind: TerrainKind, at: string, radius: number) => `added ${areaText(kind, at, radius)}`,
  'remove-terrain': (kind: TerrainKind, at: string, radius: number) => `removed ${areaText(kind, at, radius)}`,
});

/** For a ruling that the battle has taken. */
export function groundDeed(before: Battle, ruling: GroundRuling): Phrase {
  if (ruling.type === 'score') {
    const { name, team } = sideOf(before, ruling.seat);
    return basicDeed('changed', name, 'score', `${scoreOf(before, team)}`, `${ruling.score}`);
  }
  const { kind, at, radius } = ruling.type === 'add-terrain' ? ruling : (topmost(before, ruling.at) as Terrain);
  return deed(ruling.type, kind, hexName(at), radius);
}
