import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import type { BattleEvent, EventOf, Obstacle } from '../rules/events.ts';
import { numbersOf } from '../rules/numbers.ts';
import type { BattleView } from '../rules/state.ts';
import { shipTag } from './marks.ts';
import { modifierWords } from './modifiers.ts';

type Attack = EventOf<'attack'>;

const OBSTACLES: Record<Obstacle, (range: number) => string> = {
  sensors: (range) => `beyond sensors at ${range}`,
  'too-near': (range) => `too near at ${range}`,
  'too-far': (range) => `too far at ${range}`,
  arc: () => 'out of arc',
  planet: () => 'behind a planet',
  nebula: (range) => `hidden by a nebula at ${range}`,
  gone: () => 'gone',
};

/** The dice, with those that succeeded in bold. */
function rolled(dice: readonly number[], hitNumber: number): string {
  return `≤${hitNumber}: ${dice.map((die) => (die <= hitNumber ? `**${die}**` : die)).join(' ')}`;
}

function outcome({ hits, damage, dice }: Attack): string {
  if (dice.length === 0) return 'all shot down';
  if (hits === 0) return 'miss';
  const lost = [damage.hull && `${damage.hull} hull`, damage.crew && `${damage.crew} crew`].filter(Boolean);
  return lost.join(', ') || 'no damage';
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
      `the rest kill ${damage.crew} crew, and sabotage ${rolled(tries, numbers.knockOutOn)} → ${items.join(', ') || 'nothing'} knocked out`,
  ].filter((stage) => typeof stage === 'string');
}

function criticalLines({ criticals = [] }: Attack, view: BattleView): string[] {
  return criticals.map(
    ({ dice, item }) =>
      `critical ${rolled(dice.slice(0, 1), numbersOf(view).criticalOn)} → ${item === null ? 'nothing' : `**${plain(item)}**`} knocked out`,
  );
}

function attackLines(attack: Attack, view: BattleView): string[] {
  const { means, dice, hitNumber, interceptions } = attack;
  const met = interceptions.map(
    (fire) =>
      `met by ${plain(fire.ship)} ${plain(fire.item)} ${rolled(fire.dice, fire.hitNumber)} → ${fire.kills} down`,
  );
  const roll = dice.length > 0 ? ` ${rolled(dice, hitNumber)}` : '';
  const [result, details] =
    means === 'boarding' ? ['', [...met, ...boardingStages(attack, view)]] : [`${roll} → ${outcome(attack)}`, met];
  return [
    `- ${forceSent(attack)}${result}`,
    ...[...details, ...criticalLines(attack, view)].map((detail) => `  - ${detail}`),
  ];
}

/** Attacks under a heading for each ship and its target, with what their positions added to every hit number. */
export function attacksMade(events: readonly BattleEvent[], view: BattleView): string[] {
  const exchanges = new Map<string, string[]>();
  for (const event of events) {
    if (event.type !== 'attack') continue;
    const position = [`range ${event.range}`, ...modifierWords(event.modifiers)].join(', ');
    const heading = `${shipTag(view, event.ship)} → **${plain(event.target)}**, ${position}`;
    exchanges.set(heading, [...(exchanges.get(heading) ?? []), ...attackLines(event, view)]);
  }
  return [...exchanges].flatMap(([heading, lines]) => [heading, ...lines]);
}

/** A line for each ship and reason, naming all that the reason stopped. */
export function attacksNotMade(events: readonly BattleEvent[], view: BattleView): string[] {
  const stopped = new Map<string, { ship: string; why: string; items: string[] }>();
  for (const event of events) {
    if (event.type !== 'not-made') continue;
    const why = event.tried.map((tried) => `${plain(tried.target)} ${OBSTACLES[tried.why](tried.range)}`).join(', ');
    const key = `${event.ship} ${why}`;
    const entry = stopped.get(key) ?? { ship: event.ship, why, items: [] };
    entry.items.push(plain(event.item));
    stopped.set(key, entry);
  }
  return [...stopped.values()].map(({ ship, why, items }) => `${shipTag(view, ship)} ${items.join(', ')}: ${why}`);
}
