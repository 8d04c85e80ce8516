import { living, type QuickBattle, type QuickShip, type Salvo, sideOf, type Volley } from './state.ts';
import { extraHits, hitsOn } from './volley.ts';

/** What a seat is being asked, and the ships that it may answer with. */
export type Question =
  | { type: 'strike'; ships: QuickShip[] }
  | { type: 'allocate'; ships: QuickShip[]; volley: Volley; salvo: Salvo; extras: number };

/** The volleys that have been fired and have not yet landed. */
export function inFlight({ stage, round }: QuickBattle): Volley[] {
  if (stage === 'exchange') return round.exchange;
  return stage === 'strike' && round.strike ? [round.strike] : [];
}

export function questionFor(battle: QuickBattle, seat: number): Question | null {
  if (battle.result) return null;
  const side = sideOf(battle, seat);
  if (battle.stage === 'striker') return battle.round.first === seat ? { type: 'strike', ships: living(side) } : null;
  const volley = inFlight(battle).find((each) => each.seat !== seat);
  const salvo = volley?.salvos.find(({ extras }) => extras === null);
  if (!volley || !salvo) return null;
  const ships = side.ships.filter(({ id }) => volley.targets.includes(id));
  return { type: 'allocate', ships, volley, salvo, extras: extraHits(volley, salvo) };
}

/** The `count` ships that score most. Ties go to the first listed. */
function most(ships: QuickShip[], count: number, score: (ship: QuickShip) => number): string[] {
  const left = [...ships];
  const picked: string[] = [];
  while (picked.length < count) {
    const best = left.reduce((leader, ship) => (score(ship) > score(leader) ? ship : leader));
    left.splice(left.indexOf(best), 1);
    picked.push(best.id);
  }
  return picked;
}

/** The ship with the most weapons strikes. Extra hits go to those with the most structure, less the hits that they have. */
export function defaultAnswer(question: Question): string[] {
  if (question.type === 'strike') return most(question.ships, 1, ({ weapons }) => weapons.length);
  const { ships, volley, extras } = question;
  // The equal part of a type is the same for every target, so it cannot change their order.
  return most(ships, extras, ({ id, structure }) =>
    volley.salvos.reduce((left, salvo) => left - hitsOn(volley, salvo, id), structure),
  );
}
