import { grouped } from '../../../lib/grouped.ts';
import { allOf, counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { BattleView, Sighting } from '../rules/state.ts';
import { stateOf } from '../rules/view.ts';
import { type Attack, type Harm, harmOf } from './harm.ts';
import { namedTag, shipName, shipTag } from './marks.ts';

/** More attackers than this are counted, not named. */
const MOST_NAMED = 3;

/** Such as "7 hull and 2 crew". */
export function lossesOf({ hull, crew }: Harm): string {
  return allOf([hull > 0 && `${hull} hull`, crew > 0 && `${crew} crew`].filter((loss) => loss !== false));
}

/** Such as "engines and gun out", or nothing. */
export function itemsOut({ items }: Harm): string {
  return items.length > 0 ? `${allOf(items.map((item) => (item === 'jump' ? 'jump drive' : plain(item))))} out` : '';
}

function hitLine(ship: Sighting, attacks: Attack[], view: BattleView, isTerse: boolean): string {
  const harm = harmOf(attacks);
  const lost = lossesOf(harm);
  const state = stateOf(ship);
  const isWorse = state === 'crippled' && harm.hull > 0;
  const effects = [itemsOut(harm), state === 'disabled' && '**disabled**', isWorse && state].filter(Boolean);
  const upshot = state === 'destroyed' ? '**destroyed**' : effects.join(', ');
  const ending = upshot ? `: ${upshot}.` : '.';
  if (isTerse) return `${shipTag(view, ship.id)} ${lost ? `loses ${lost}` : 'is hit'}${ending}`;

  const harmful = attacks.filter(({ damage }) => damage.hull + damage.crew > 0);
  const told = harmful.length > 0 ? harmful : attacks;
  const foes = [...new Set(told.map((attack) => attack.ship))];
  const by = foes.length > MOST_NAMED ? counted(foes.length, 'ship') : allOf(foes.map((id) => shipName(view, id)));
  const isBoarded = told.every(({ means }) => means === 'boarding');
  const isRepelled = told.every(({ hits, resistance }) => hits === resistance?.kills);
  const hits = told.reduce((sum, attack) => sum + attack.hits, 0);
  const deed = lost
    ? `loses ${lost} to ${isBoarded ? 'boarders from ' : ''}`
    : isRepelled
      ? 'repels boarders from '
      : told.some(({ means }) => means === 'boarding')
        ? 'is boarded from '
        : `shrugs off ${counted(hits, 'hit')} from `;
  return `${namedTag(view, ship.id)} ${deed}${by}${ending}`;
}

/** A line for each ship that was hit in one phase, the worst hurt first. Terse lines leave out the names. */
export function shipsHit(events: readonly BattleEvent[], view: BattleView, isTerse = false): string[] {
  const landed = events.filter((event) => event.type === 'attack').filter(({ hits }) => hits > 0);
  const taken = grouped(landed, ({ target }) => target);
  const fall = ({ status }: Sighting): number => ['disabled', 'destroyed'].indexOf(status);
  const hull = ({ id }: Sighting): number => harmOf(taken.get(id) ?? []).hull;
  return view.ships
    .filter(({ id }) => taken.has(id))
    .sort((a, b) => fall(b) - fall(a) || hull(b) - hull(a))
    .map((ship) => hitLine(ship, taken.get(ship.id) ?? [], view, isTerse));
}
