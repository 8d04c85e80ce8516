import { grouped } from '../../../lib/grouped.ts';
import { sizeRank } from '../../../lib/ships.ts';
import { allOf, counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import type { BattleEvent } from '../rules/events.ts';
import { shipOf } from '../rules/field.ts';
import { scoreOf, teamsOf } from '../rules/score.ts';
import type { BattleView } from '../rules/state.ts';
import { type Attack, harmOf, lastBlows } from './harm.ts';
import { itemsOut, lossesOf } from './hits.ts';
import { shipName } from './marks.ts';
import { teamName } from './score.ts';

/** What it takes to be the news: a ship's fall before any damage, and a lost item as much as a heavy hit. */
const WEIGHTS = { fall: 1000, size: 100, item: 8 };
const POINT_BLANK = 2;

interface Moment {
  weight: number;
  sentence: string;
}

function deed(ship: string, target: string, { means, guided, modifiers, range, hits, item }: Attack): string {
  if (means === 'boarding') return `Marines from ${ship} storm ${target}`;
  if (means === 'wing')
    return `Craft from ${ship} ${modifiers?.stern ? `rake ${target} from astern` : `swarm ${target}`}`;
  if (modifiers?.stern) return `${ship} rakes ${target} from astern`;
  if (guided) return `A guided salvo from ${ship} finds ${target}`;
  if (modifiers?.cover) return `${ship} picks out ${target} through cover`;
  if (range <= POINT_BLANK) return `${ship} hits ${target} at point-blank range`;
  return `${ship} ${hits > 2 ? 'pounds' : 'hits'} ${target} with its ${plain(item)} from ${range} hexes`;
}

/** What each ship did to each of its targets in one phase. */
function exchanges(events: readonly BattleEvent[], view: BattleView): Moment[] {
  const blows = lastBlows(events);
  const landed = events.filter((event) => event.type === 'attack').filter(({ hits }) => hits > 0);
  return [...grouped(landed, ({ ship, target }) => `${ship} ${target}`).values()].flatMap((attacks) => {
    const heft = (some: Attack[]): number => {
      const { hull, crew, items } = harmOf(some);
      return hull + crew + items.length * WEIGHTS.item;
    };
    const blow = attacks.find((attack) => blows.get(attack.target) === attack);
    const chief = blow ?? attacks.reduce((best, attack) => (heft([attack]) > heft([best]) ? attack : best));
    const { ship, target } = chief;
    const size = sizeRank(shipOf(view, target).size);
    const has = (wanted: string): boolean =>
      events.some((event) => event.type === 'status' && event.ship === target && event.status === wanted);
    const isTaken = events.some((event) => event.type === 'captured' && event.ship === target && event.by === ship);
    const fall = isTaken
      ? 'taken as a prize'
      : blow && (has('destroyed') ? 'the killing blow' : 'too few crew left to fight');
    const harm = harmOf(attacks);
    const weight = heft(attacks) + (fall ? WEIGHTS.fall + size * WEIGHTS.size : 0);
    const upshot = fall || itemsOut(harm) || `${lossesOf(harm)} lost`;
    const sentence = `${deed(shipName(view, ship), shipName(view, target), chief)}: ${upshot}.`;
    return weight > 0 ? { weight, sentence } : [];
  });
}

/** How the points that have just been scored changed the race. */
function swing(events: readonly BattleEvent[], view: BattleView): string | null {
  const scored = events.filter((event) => event.type === 'scored' || event.type === 'earned');
  const gain = (team: string): number => scored.reduce((sum, each) => sum + (each.team === team ? each.points : 0), 0);
  const teams = teamsOf(view);
  if (view.result || !teams.some(gain)) return null;
  const leaders = (points: (team: string) => number): string[] =>
    teams.filter((team) => teams.every((other) => points(other) <= points(team)));
  const [was, now] = [leaders((team) => scoreOf(view, team) - gain(team)), leaders((team) => scoreOf(view, team))];
  const names = allOf(now.map((team) => teamName(view, team)));
  if (now.length > 1) return `${names} are level.`;
  return `The lead ${was.length === 1 && was[0] === now[0] ? 'stays with' : 'goes to'} ${names}.`;
}

function lull(events: readonly BattleEvent[]): string {
  const attacks = events.filter((event) => event.type === 'attack');
  if (attacks.length > 0)
    return attacks.some(({ hits }) => hits > 0) ? 'No hit does any harm.' : 'Every attack misses.';
  const { size: moved } = new Set(events.flatMap((event) => (event.type === 'moved' && event.path ? event.ship : [])));
  if (moved > 0) return `${counted(moved, 'ship')} ${moved === 1 ? 'moves' : 'move'}, and no shot is fired.`;
  const last = events.findLast((event) => event.type === 'resolving');
  if (last?.step === 'deploy') return 'The fleets are deployed.';
  if (!last || last.step === 'end') return '';
  const isIdle = events.every((event) => event.type !== 'designated' || event.order.kind === 'hold');
  return isIdle ? 'All ships held.' : 'No shot is fired.';
}

/** The one thing to tell of some steps, each with its own events. It is empty if there is none. */
export function turningPoint(steps: readonly (readonly BattleEvent[])[], view: BattleView): string {
  const [best] = steps.flatMap((events) => exchanges(events, view)).sort((a, b) => b.weight - a.weight);
  return best?.sentence ?? swing(steps.flat(), view) ?? lull(steps.flat());
}
