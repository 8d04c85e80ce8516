import { grouped } from '../../../lib/grouped.ts';
import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { OBSTACLES } from '../captain/planning/warnings.ts';
import type { BattleEvent, EventOf, Obstacle } from '../rules/events.ts';
import { findShip } from '../rules/field.ts';
import { numbersOf } from '../rules/numbers.ts';
import type { BattleView } from '../rules/state.ts';
import { type Attack, overkill } from './harm.ts';
import { markIn, shipTag, type Tag } from './marks.ts';
import { modifierWords } from './modifiers.ts';

const STOPPED_BY: Record<Obstacle, string> = { ...OBSTACLES, 'too-far': 'too far' };
const BY_RANGE: Obstacle[] = ['sensors', 'too-near', 'too-far', 'nebula'];

/** The dice, with those that succeeded in bold. */
function rolled(dice: readonly number[], hitNumber: number): string {
  return `≤${hitNumber}: ${dice.map((die) => (die <= hitNumber ? `**${die}**` : die)).join(' ')}`;
}

function outcome({ hits, damage, dice }: Attack, isWreck: boolean): string {
  if (dice.length === 0) return 'all shot down';
  if (hits === 0) return 'miss';
  const lost = [damage.hull && `${damage.hull} hull`, damage.crew && `${damage.crew} crew`].filter(Boolean);
  return lost.join(', ') || (isWreck ? 'already destroyed' : 'no damage');
}

function forceSent({ means, item, sent, interceptions }: Attack): string {
  if (means === 'boarding') return counted(sent, 'marine');
  return means === 'wing' || interceptions.length > 0 ? `${plain(item)} ×${sent}` : plain(item);
}

/** A boarding is told stage by stage, since its damage comes only after the fight aboard. */
function boardingStages(attack: Attack, { numbers }: BattleView): string[] {
  const { dice, hitNumber, hits, resistance, sabotage, damage, target } = attack;
  const tries = sabotage.flatMap((hit) => hit.dice.slice(0, 1));
  const items = sabotage.flatMap((hit) => (hit.item === null ? [] : [plain(hit.item)]));
  return [
    dice.length > 0 ? `pods ${rolled(dice, hitNumber)} → ${hits} landed` : 'all shot down',
    resistance?.dice.length &&
      `${plain(target)}'s marines ${rolled(resistance.dice, numbers.resistOn)} → ${counted(resistance.kills, 'boarder')} killed`,
    tries.length > 0 &&
      `the rest ${damage.crew > 0 ? `kill ${damage.crew} crew, and ` : ''}sabotage ${rolled(tries, numbers.knockOutOn)} → ${items.join(', ') || 'nothing'} knocked out`,
  ].filter((stage) => typeof stage === 'string');
}

function criticalLines({ criticals = [] }: Attack, view: BattleView): string[] {
  return criticals.map(
    ({ dice, item }) =>
      `critical ${rolled(dice.slice(0, 1), numbersOf(view).criticalOn)} → ${item === null ? 'nothing' : `**${plain(item)}**`} knocked out`,
  );
}

function attackLines(attack: Attack, view: BattleView, isWreck: boolean): string[] {
  const { means, dice, hitNumber, interceptions } = attack;
  const met = interceptions.map(
    (fire) =>
      `met by ${plain(fire.ship)} ${plain(fire.item)} ${rolled(fire.dice, fire.hitNumber)} → ${fire.kills} down`,
  );
  const roll = dice.length > 0 ? ` ${rolled(dice, hitNumber)}` : '';
  const [result, details] =
    means === 'boarding'
      ? ['', [...met, ...boardingStages(attack, view)]]
      : [`${roll} → ${outcome(attack, isWreck)}`, met];
  return [
    `- ${forceSent(attack)}${result}`,
    ...[...details, ...criticalLines(attack, view)].map((detail) => `  - ${detail}`),
  ];
}

/** Attacks under a heading for each ship and its target, with what their positions added to every hit number. */
export function attacksMade(events: readonly BattleEvent[], view: BattleView, tag: Tag): string[] {
  const late = overkill(events);
  const attacks = events.filter((event) => event.type === 'attack');
  const exchanges = grouped(attacks, ({ ship, target, range, modifiers }) => {
    const position = [`range ${range}`, ...modifierWords(modifiers)].join(', ');
    return `${tag(view, ship)} → ${tag(view, target, false)}, ${position}`;
  });
  const linesOf = (attack: Attack): string[] => attackLines(attack, view, late.has(attack));
  return [...exchanges].flatMap(([heading, alike]) => [heading, ...alike.flatMap(linesOf)]);
}

type NotMade = EventOf<'not-made'>;

/** Past this many lines, attacks that were not made would bury those that were. */
const MOST_NOT_MADE = 3;

function whyNot({ tried }: NotMade): string {
  return tried
    .map(
      ({ target, why, range }) => `${plain(target)} ${STOPPED_BY[why]}${BY_RANGE.includes(why) ? ` at ${range}` : ''}`,
    )
    .join(', ');
}

/** A line for each side: its ships and their weapons, under what stopped each one's first choice of target. */
function notMadeInBrief(stopped: NotMade[], view: BattleView): string[] {
  const seatOf = ({ ship }: NotMade): number => findShip(view, ship)?.seat ?? 0;
  const named = (alike: NotMade[]): string =>
    [...grouped(alike, ({ ship }) => ship)]
      .map(([ship, own]) => `**${plain(ship)}** ${own.map(({ item }) => plain(item)).join(' and ')}`)
      .join(', ');
  return [...grouped(stopped, seatOf)]
    .sort(([a], [b]) => a - b)
    .map(([seat, own]) => {
      const reasons = grouped(own, ({ tried }) => STOPPED_BY[tried[0]?.why ?? 'gone']);
      return `${markIn(view, seat)} ${[...reasons].map(([why, alike]) => `target ${why}: ${named(alike)}`).join(' · ')}`;
    });
}

/** A line for each ship and reason, naming all that the reason stopped, unless that would be too many. */
export function attacksNotMade(events: readonly BattleEvent[], view: BattleView): string[] {
  const stopped = events.filter((event) => event.type === 'not-made');
  const lines = [...grouped(stopped, (event) => `${event.ship} ${whyNot(event)}`).values()].map((alike) => {
    const first = alike[0] as NotMade;
    return `${shipTag(view, first.ship)} ${alike.map(({ item }) => plain(item)).join(', ')}: ${whyNot(first)}`;
  });
  return lines.length > MOST_NOT_MADE ? notMadeInBrief(stopped, view) : lines;
}
