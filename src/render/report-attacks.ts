import type { BattleEvent, EventOf, Obstacle } from '../rules/battle/events.ts';
import type { BattleView } from '../rules/battle/state.ts';
import { counted } from '../rules/battle/wording.ts';
import { plain, shipTag } from './text.ts';

type Attack = EventOf<'attack'>;

const OBSTACLES: Record<Obstacle, (range: number) => string> = {
  sensors: (range) => `beyond sensors at ${range}`,
  'too-near': (range) => `too near at ${range}`,
  'too-far': (range) => `too far at ${range}`,
  arc: () => 'out of arc',
  gone: () => 'gone',
};

/** The dice, with those that succeeded in bold. */
function rolled(dice: readonly number[], hitNumber: number): string {
  return `≤${hitNumber}: ${dice.map((die) => (die <= hitNumber ? `**${die}**` : die)).join(' ')}`;
}

function outcome({ hits, damage, means, dice }: Attack): string {
  if (dice.length === 0) return 'all shot down';
  if (hits === 0) return 'miss';
  const lost = [damage.hull && `${damage.hull} hull`, damage.crew && `${damage.crew} crew`].filter(Boolean);
  if (means === 'boarding') return [`${hits} landed`, ...lost.map((loss) => `${loss} killed`)].join(', ');
  return lost.join(', ') || 'no damage';
}

function forceSent({ means, item, sent, interceptions }: Attack): string {
  if (means === 'boarding') return counted(sent, 'marine');
  return means === 'wing' || interceptions.length > 0 ? `${plain(item)} ×${sent}` : plain(item);
}

function attackLines(attack: Attack, view: BattleView): string[] {
  const { dice, hitNumber, interceptions, resistance, sabotage } = attack;
  const roll = dice.length > 0 ? ` ${rolled(dice, hitNumber)}` : '';
  const details = interceptions.map(
    (fire) =>
      `met by ${plain(fire.ship)} ${plain(fire.item)} ${rolled(fire.dice, fire.hitNumber)} → ${fire.kills} down`,
  );
  if (resistance && resistance.dice.length > 0) {
    details.push(`defenders ${rolled(resistance.dice, view.numbers.resistOn)} → ${resistance.kills} killed`);
  }
  if (sabotage.length > 0) {
    const tries = sabotage.flatMap((hit) => hit.dice.slice(0, 1));
    const items = sabotage.flatMap((hit) => (hit.item === null ? [] : [plain(hit.item)]));
    details.push(`sabotage ${rolled(tries, view.numbers.knockOutOn)} → ${items.join(', ') || 'nothing'} knocked out`);
  }
  return [`- ${forceSent(attack)}${roll} → ${outcome(attack)}`, ...details.map((detail) => `  - ${detail}`)];
}

/** Attacks under a heading for each ship and its target. */
export function attacksMade(events: readonly BattleEvent[], view: BattleView): string[] {
  const exchanges = new Map<string, string[]>();
  for (const event of events) {
    if (event.type !== 'attack') continue;
    const heading = `${shipTag(view, event.ship)} → **${plain(event.target)}**, range ${event.range}`;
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
