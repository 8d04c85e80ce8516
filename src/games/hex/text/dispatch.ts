import type { Scene } from '../../../engine/records/page.ts';
import { grouped } from '../../../lib/grouped.ts';
import { allOf, counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import type { BattleEvent } from '../rules/events.ts';
import { isNeutral, shipsOf } from '../rules/field.ts';
import type { BattleView, Sighting } from '../rules/state.ts';
import { shipsHit } from './hits.ts';
import { markIn, namedTag, shipName } from './marks.ts';
import { concessions, fate } from './report.ts';
import { brokenLines, pointsTaken, scoreLine } from './score.ts';
import { turningPoint } from './turning-point.ts';

// What a post tells of the steps that have been played. The dice are in `report.ts`.

export type BattleScene = Scene<BattleView, BattleEvent>;

/** More losses than this go by their ids, so that all fit in a line. */
const MOST_NAMED = 4;
/** The characters that a post can spare for the ships that were hit. */
const ROOM = 2200;
const LOSSES = ['destroyed', 'disabled', 'captured', 'withdrawn', 'escaped'] as const;

/** The score or, where nothing scores, each side's ships in action. */
function standing(view: BattleView): string {
  const fleets = view.sides.flatMap(({ name }, seat) => {
    const active = shipsOf(view, seat).filter(({ status }) => status === 'active');
    return isNeutral(view, seat) ? [] : `${markIn(view, seat)} ${plain(name)} **${active.length}**`;
  });
  return scoreLine(view) ?? `Ships in action: ${fleets.join(' · ')}`;
}

/** Every ship that these events took from its fleet, in one line. It is empty if there is none. */
export function losses(events: readonly BattleEvent[], view: BattleView): string {
  const fates = new Map<string, string>();
  for (const event of events) {
    if (event.type === 'status') fates.set(event.ship, event.status);
    if (event.type === 'captured' || event.type === 'escaped') fates.set(event.ship, event.type);
  }
  const lost = view.ships.filter(({ id }) => fates.has(id) && fates.get(id) !== 'active');
  const told = LOSSES.flatMap((loss) => {
    const alike = lost.filter(({ id }) => fates.get(id) === loss);
    const named = (ships: Sighting[]): string =>
      lost.length > MOST_NAMED
        ? plain(ships.map(({ id }) => id).join(' '))
        : allOf(ships.map(({ id }) => shipName(view, id)));
    const sides = [...grouped(alike, ({ seat }) => seat)];
    // A prize already has its captor's mark.
    if (loss === 'captured')
      return sides.map(
        ([seat, ships]) =>
          `${named(ships)} **captured** by ${markIn(view, seat)} ${plain(view.sides[seat]?.name ?? '')}`,
      );
    const fleets = sides.map(([seat, ships]) => `${markIn(view, seat)} ${named(ships)}`);
    return fleets.length > 0 ? `${fleets.join(', ')} **${loss}**` : [];
  });
  return `${[...fates.values()].includes('destroyed') ? '💥 ' : ''}${told.join(' · ')}`;
}

/** What matters most, in three lines or fewer: the score, who was lost, and the turning point. */
export function headlines(scenes: readonly BattleScene[]): string[] {
  const { view } = scenes.at(-1) as BattleScene;
  const steps = scenes.map(({ events }) => events);
  const score = view.step !== 'deploy' ? standing(view) : '';
  return [score, losses(steps.flat(), view), turningPoint(steps, view)].filter(Boolean);
}

/** By their ids, the ships whose orders came to nothing, and those that have made ready for the next phase. */
function smallPrint({ events, view }: BattleScene): string[] {
  const ships = (type: 'attack' | 'not-made' | 'lapsed'): string[] =>
    events.flatMap((event) => (event.type === type ? event.ship : []));
  const hitters = events.flatMap((event) => (event.type === 'attack' && event.hits > 0 ? event.ship : []));
  const done = events.flatMap((event) => (event.type === 'acted' && event.done ? event.order : []));
  const told = Object.entries({
    Missed: ships('attack').filter((id) => !hitters.includes(id)),
    'Had no shot': ships('not-made').filter((id) => !ships('attack').includes(id)),
    'Plotted a solution': done.flatMap((order) => (order.kind === 'solution' ? order.ship : [])),
    Evading: done.flatMap((order) => (order.kind === 'evade' ? order.ship : [])),
    Marked: done.flatMap((order) => (order.kind === 'mark' ? order.target : [])),
    'Lapsed orders (your panel says why)': ships('lapsed'),
  }).flatMap(([title, ids]) => {
    const listed = view.ships.flatMap(({ id }) => (ids.includes(id) ? plain(id) : []));
    return listed.length > 0 ? `${title}: ${listed.join(', ')}` : [];
  });
  return told.length > 0 ? [`-# ${told.join(' · ')}`] : [];
}

/** What else a step changed: who came into action, and what was scored. */
function otherNews(scene: BattleScene): string[] {
  const { events, view } = scene;
  const joined = events.flatMap((event) =>
    event.type === 'arrived' || (event.type === 'status' && event.status === 'active')
      ? `${namedTag(view, event.ship)} ${fate(event)}.`
      : [],
  );
  return [...concessions(events, view), ...joined, ...pointsTaken(events, view), ...smallPrint(scene)];
}

const lengthOf = (lines: string[]): number => lines.join('\n').length;

/** The first of these lines that fit, and a count of the rest. */
function cut(lines: string[], room: number): string[] {
  const kept = lines.filter((_, nth) => lengthOf(lines.slice(0, nth + 1)) <= room);
  const rest = lines.length - kept.length;
  return rest > 0 ? [...kept, `-# Hits on ${counted(rest, 'more ship')} are under **Every die**.`] : kept;
}

/** The lines under each step's map. In a great battle they drop the names, and then the lightest hits. */
export function accounts(scenes: readonly BattleScene[]): string[][] {
  const hits = (isTerse: boolean): string[][] => scenes.map(({ events, view }) => shipsHit(events, view, isTerse));
  const named = hits(false);
  const fitting = lengthOf(named.flat()) <= ROOM ? named : hits(true);
  const share = Math.min(1, ROOM / lengthOf(fitting.flat()));
  const mayBreak = scenes.some(({ events }) =>
    events.some((event) => event.type === 'status' || (event.type === 'resolving' && event.step === 'end')),
  );
  return scenes.map((scene, nth) => {
    const lines = fitting[nth] ?? [];
    const broken = mayBreak && nth === scenes.length - 1 ? brokenLines(scene.view) : [];
    return [...cut(lines, lengthOf(lines) * share), ...otherNews(scene), ...broken];
  });
}
