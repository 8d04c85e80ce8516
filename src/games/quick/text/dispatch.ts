import { allOf, counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { SEATS } from '../rules/round.ts';
import { type FoughtRound, nameIn, type QuickBattle, type QuickShip, type Salvo, volleysOf } from '../rules/state.ts';
import { shipsAfter, structureText, weaponName } from '../rules/words.ts';
import { destroyed, markOf, nerve, sideTag } from './report.ts';

// What a post tells of the rounds that have been fought. The dice are in `report.ts`.

/** More losses than this go by their ids, so that all fit in a line. */
const MOST_NAMED = 4;

const tag = ({ id, name, hull }: QuickShip): string => `**${id}** ${name === null ? hull : `*${plain(name)}*`}`;
const called = ({ id, name, hull }: QuickShip): string => (name === null ? `${hull} ${id}` : `*${plain(name)}*`);

/** Each ship's saves against each salvo of a round, in the order in which they were rolled. */
function savesOf(round: FoughtRound): (Salvo['saves'][number] & { seat: number; weapon: string })[] {
  return volleysOf(round).flatMap(({ seat, salvos }) =>
    salvos.flatMap(({ weapon, saves }) => saves.map((save) => ({ ...save, seat, weapon }))),
  );
}

function standing(battle: QuickBattle, round: FoughtRound): string {
  const sides = SEATS.map((seat) => {
    const left = shipsAfter(battle, seat, round).reduce((sum, { structure }) => sum + structure, 0);
    return `${sideTag(battle, seat)} **${left}**`;
  });
  return `Structure left: ${sides.join(' · ')}`;
}

function losses(battle: QuickBattle, rounds: FoughtRound[]): string {
  const gone = rounds.flatMap((round) => destroyed(battle, round));
  const sides = battle.sides.flatMap(({ ships }, seat) => {
    const own = ships.filter(({ id }) => gone.includes(id));
    const named =
      gone.length > MOST_NAMED
        ? own.map(({ id }) => id).join(' ')
        : allOf(own.map(({ id, name }) => (name === null ? id : `*${plain(name)}*`)));
    return own.length > 0 ? `${markOf(battle, seat)} ${named}` : [];
  });
  return sides.length > 0 ? `💥 ${sides.join(', ')} **destroyed**` : '';
}

/** The heaviest loss that a ship took in a round, of those that were fatal if any was. */
function turningPoint(battle: QuickBattle, rounds: FoughtRound[]): string {
  const harmed = rounds.flatMap((round) =>
    SEATS.flatMap((seat) => shipsAfter(battle, seat, round)).flatMap((ship) => {
      const blow = savesOf(round).findLast((save) => save.ship === ship.id && save.lost > 0);
      return blow ? { ship, blow, isKill: ship.structure === 0 } : [];
    }),
  );
  const [worst] = harmed.sort((a, b) => Number(b.isKill) - Number(a.isKill) || b.ship.lost - a.ship.lost);
  if (!worst) return 'Neither fleet is harmed.';
  const { ship, blow, isKill } = worst;
  return isKill
    ? `${nameIn(battle, blow.seat)} finishes ${called(ship)} with its ${plain(weaponName(blow.weapon).toLowerCase())}.`
    : `${nameIn(battle, blow.seat)} pounds ${called(ship)}: ${ship.lost} structure lost.`;
}

/** What matters most, in three lines or fewer: how the fleets stand, who was lost, and the turning point. */
export function headlines(battle: QuickBattle, rounds: FoughtRound[]): string[] {
  const last = rounds.at(-1);
  return last ? [standing(battle, last), losses(battle, rounds), turningPoint(battle, rounds)].filter(Boolean) : [];
}

/** A line for each ship that was hit in a round, and one for a side whose nerve was tested. */
export function account(battle: QuickBattle, round: FoughtRound): string[] {
  const saves = savesOf(round);
  const hit = SEATS.flatMap((seat) =>
    shipsAfter(battle, seat, round).flatMap((ship) => {
      const hits = saves.reduce((sum, save) => sum + (save.ship === ship.id ? save.dice.length : 0), 0);
      const left = ship.structure > 0 ? `down to ${structureText(ship)}` : '**destroyed**';
      const told =
        ship.lost > 0 ? `takes ${counted(hits, 'hit')}, and is ${left}` : `shrugs off ${counted(hits, 'hit')}`;
      return hits > 0 ? `${markOf(battle, seat)} ${tag(ship)} ${told}.` : [];
    }),
  );
  const { stay } = round;
  if (!stay) return hit;
  return [...hit, `${sideTag(battle, stay.seat)} has the worst of it, and ${nerve(stay)}.`];
}
