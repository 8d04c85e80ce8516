import { type Phrase, phrasebook } from '../../../../lib/phrase.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { basicDeed } from '../../../../lib/rulings/phrases.ts';
import { type Account, asBasic, openly, type RulingOf, type Umpire } from '../../../../lib/rulings/ruling.ts';
import { findNamed, findStat, listed, shipName } from '../../../../lib/rulings/stat.ts';
import { hexName } from '../board/hex.ts';
import { inBattle, shipOf, sideOf } from '../field.ts';
import { checkUnfinished } from '../orders/check.ts';
import { hasSheet, type Ship } from '../ships/ship.ts';
import type { Battle, BattleInput, BattleRuling, BattleView } from '../state.ts';
import { type Catalogue, designsIn, findDesign } from './catalogue.ts';
import { groundDeed, groundWishSchema, readGround } from './ground.ts';
import { pose } from './notation.ts';
import { idsIn, ruled } from './ruled.ts';
import { outwardStats, statsOf } from './stats.ts';

/** Offered for a ship whose sheet is hidden, since its own list would say what it carries. */
const FOGGED_STATS = 'hull armor position facing status name move turn knocked-out crew officer sensors max-hull'.split(
  ' ',
);

const deed = phrasebook('hex-ruling', {
  added: (ship: string, side: string, kind: string, at: string, facing: string) =>
    `added ${ship} (${side}, ${kind}) at ${at} facing ${facing}`,
  'added-unseen': (side: string) => `added a ship (${side})`,
  'changed-unseen': (ship: string) => `changed ${ship}`,
  'changed-sheet': (ship: string) => `changed ${ship}'s sheet`,
  leaving: (change: string, status: string) => `${change}, which leaves it ${status}`,
});

function spawnOf(battle: Battle, ruling: RulingOf<'spawn'>, catalogue: Catalogue): BattleRuling | Refusal {
  const { seat } = ruling;
  const offer = findDesign(catalogue, ruling.design, seat === null ? undefined : battle.sides[seat]?.navy.id);
  if (offer instanceof Refusal) return offer;
  const { board, seats } = battle.scenario;
  const middle = { at: { col: Math.ceil(board.cols / 2), row: Math.ceil(board.rows / 2) }, facing: 'N' as const };
  const home = (seat !== null && seats[seat]?.zone) || middle;
  const place = ruling.at === null ? home : pose.read(ruling.at.trim(), home);
  if (place instanceof Refusal) return place;
  const name = ruling.name === null ? null : shipName.read(ruling.name.trim(), null);
  if (name instanceof Refusal) return name;
  return { type: 'spawn', seat, design: offer.design, hull: offer.navy.hull, name, at: place.at, facing: place.facing };
}

function spawnWords({ fog, step, ships, sides }: Battle): Account {
  const { id, seat, size, design, at, facing } = ships.at(-1) as Ship;
  const side = sideOf({ sides }, seat).name;
  const said = (kind: string): Phrase => deed('added', id, side, kind, hexName(at), facing);
  return {
    told: step === 'deploy' ? deed('added-unseen', side) : said(fog ? size : design.name),
    detail: said(design.name),
  };
}

function editWords(before: Battle, after: Battle, was: Ship, typed: string): Account | Refusal {
  const { id } = was;
  const now = shipOf(after, id);
  const from = findStat(statsOf(was, []), typed, id);
  const to = findStat(statsOf(now, []), typed, id);
  if (from instanceof Refusal) return from;
  if (to instanceof Refusal) return to;
  if (from.value === to.value) return new Refusal('no-change', `That leaves ${id}'s ${to.name} as it is: ${to.value}.`);
  const withOutcome = (change: Phrase): Phrase =>
    now.status !== was.status && to.name !== 'status' ? deed('leaving', change, now.status) : change;
  const detail = withOutcome(basicDeed('changed', id, to.name, from.value, to.value));
  // Until the fleets have deployed, even a ship's place is secret. In fog, so is what it carries.
  if (before.step === 'deploy') return { told: deed('changed-unseen', id), detail };
  const isSeen = !before.fog || outwardStats(now, []).some(({ name }) => name === to.name);
  return { told: isSeen ? detail : withOutcome(deed('changed-sheet', id)), detail };
}

function wordsFor(before: Battle, after: Battle, ruling: BattleRuling): Account | Refusal {
  if (ruling.type === 'spawn') return spawnWords(after);
  if (ruling.type === 'end') {
    const winners = after.sides.filter(({ team }) => team === after.result?.winner).map(({ name }) => name);
    return openly(basicDeed('ended-battle', winners));
  }
  if (!('ship' in ruling)) return openly(groundDeed(before, ruling));
  const ship = findNamed(inBattle(before), ruling.ship);
  if (ship instanceof Refusal) return ship;
  return ruling.type === 'remove' ? openly(basicDeed('removed', ship.id)) : editWords(before, after, ship, ruling.stat);
}

export const hexUmpire: Umpire<BattleView, BattleInput, Catalogue> = {
  traits: { 'add-terrain': { open: true }, 'remove-terrain': { open: true }, score: { open: true } },
  ships: (view) =>
    inBattle(view).map(({ id, name, seat, size, status }) => ({
      value: id,
      detail: [name, `${sideOf(view, seat).name} ${size}`, status !== 'active' && status].filter(Boolean).join(', '),
    })),
  stats(view, typed) {
    const ship = findNamed(inBattle(view), typed);
    if (!(ship instanceof Refusal) && hasSheet(ship)) return listed(statsOf(ship, idsIn(view)));
    return FOGGED_STATS.map((value) => ({ value }));
  },
  designs: (_view, catalogue) => designsIn(catalogue),
  rule(view, wanted, catalogue) {
    const ground = groundWishSchema.safeParse(wanted).data;
    const ruling = ground ? readGround(view, ground) : asBasic(wanted);
    if (ruling instanceof Refusal) return ruling;
    const before: Battle = { ...view, ships: view.ships.filter(hasSheet) };
    const input = checkUnfinished(view) ?? (ruling.type === 'spawn' ? spawnOf(before, ruling, catalogue) : ruling);
    if (input instanceof Refusal) return input;
    const after = ruled(before, input);
    const words = after instanceof Refusal ? after : wordsFor(before, after, input);
    return words instanceof Refusal ? words : { input: { type: 'ruling', ruling: input }, ...words };
  },
};
