import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { hexName, sameHex } from '../rules/board/hex.ts';
import type { BattleEvent, EventOf } from '../rules/events.ts';
import { findShip } from '../rules/field.ts';
import type { BattleView } from '../rules/state.ts';
import { verdict } from '../rules/verdict.ts';
import { markIn, shipTag, type Tag } from './marks.ts';
import { missionNews } from './missions.ts';
import { attacksMade, attacksNotMade } from './report-attacks.ts';
import { brokenLines, scoreLine, scoring } from './score.ts';

const NOT_DOCKED: Record<EventOf<'not-docked'>['why'], string> = {
  inactive: 'it is out of action',
  'too-far': 'it is more than 1 hex away',
  docked: 'it is docked itself',
  full: 'its docks are full',
  'has-riders': 'a ship that carries others cannot dock',
};

const STATUSES: Record<EventOf<'status'>['status'], string> = {
  active: 'is back in action',
  disabled: 'is **disabled**',
  destroyed: 'is **destroyed** 💥',
  withdrawn: 'has jumped out',
};

/** A line for each side, since where ships went is easier to read on the map. */
function moves(events: readonly BattleEvent[], view: BattleView): string[] {
  const moved = events.filter((event) => event.type === 'moved').filter(({ path }) => path !== '');
  return view.sides.flatMap((_, seat) => {
    const own = moved.filter(({ ship }) => findShip(view, ship)?.seat === seat);
    const told = own.map(
      ({ ship, from, to }) =>
        `**${plain(ship)}** ${sameHex(from.at, to.at) ? 'turns' : `to ${hexName(to.at)}`} ${to.facing}`,
    );
    return told.length > 0 ? [`${markIn(view, seat)} ${told.join(' · ')}`] : [];
  });
}

function docking(event: BattleEvent): string | null {
  switch (event.type) {
    case 'docked':
      return `docks with ${plain(event.host)}`;
    case 'not-docked':
      return `cannot dock with ${plain(event.host)}: ${NOT_DOCKED[event.why]}`;
    case 'cast-off':
      return `casts off from ${plain(event.host)}`;
    case 'drifted':
      return `drifts to ${hexName(event.to)}`;
    default:
      return null;
  }
}

function action({ order, done }: EventOf<'acted'>): string {
  const did = (verb: string, object: string): string => (done ? `${verb}s ${object}` : `fails to ${verb} ${object}`);
  switch (order.kind) {
    case 'solution':
      return did('plot', `a solution for ${plain(order.weapon)}`);
    case 'repair':
      return did('repair', plain(order.item));
    case 'overload':
      return did('overload', plain(order.weapon));
    case 'mark':
      return did('mark', plain(order.target));
    case 'evade':
      return did('take', 'evasive action');
    case 'flank':
      return did('order', 'flank speed');
    default:
      return did('attempt', order.kind);
  }
}

function support(event: BattleEvent): string | null {
  switch (event.type) {
    case 'guarding':
      return `launches ${plain(event.wing)} to guard ${event.target === event.ship ? 'itself' : plain(event.target)}`;
    case 'recovered':
      return `recovers ${plain(event.wing)}`;
    case 'crew-moved':
      return `sends ${event.hands === 0 ? 'no hands' : counted(event.hands, 'hand')} to ${plain(event.target)}`;
    case 'dock-repair':
      return `repairs ${plain(event.item)} in dock`;
    case 'acted':
      return action(event);
    default:
      return null;
  }
}

export function fate(event: BattleEvent): string | null {
  return event.type === 'status' ? STATUSES[event.status] : missionNews(event);
}

export function concessions(events: readonly BattleEvent[], view: BattleView): string[] {
  return events
    .filter((event) => event.type === 'conceded')
    .map(({ seat }) => `${markIn(view, seat)} **${plain(view.sides[seat]?.name ?? '')}** concedes.`);
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [heading, ...lines] : [];
}

function stepReport(events: readonly BattleEvent[], view: BattleView, tag: Tag): string[] {
  const tell = (deed: (event: BattleEvent) => string | null): string[] =>
    events.flatMap((event) => {
      const told = deed(event);
      const ship = 'order' in event ? event.order.ship : 'ship' in event ? event.ship : null;
      return told && ship ? [`${tag(view, ship)} ${told}`] : [];
    });
  return [
    ...section('**Movement**', [...moves(events, view), ...tell(docking)]),
    ...section('**Attacks** (d10s, hits in bold)', attacksMade(events, view, tag)),
    ...section('**Attacks not made**', attacksNotMade(events, view)),
    ...section('**Other actions**', tell(support)),
    ...section('**Outcome**', tell(fate)),
    ...section('**Objectives**', scoring(events, view)),
  ];
}

const QUIET_STEPS: Partial<Record<BattleView['step'], string>> = {
  deploy: 'The fleets are deployed.',
  end: 'No ship withdrew.',
};

/**
 * All that happened, with every die, as lines of Discord Markdown. Commits and designations are not news, so events that resolve nothing
 * give no lines.
 */
export function battleReport(events: readonly BattleEvent[], view: BattleView, tag: Tag = shipTag): string[] {
  const starts = events.flatMap((event, index) => (event.type === 'resolving' ? [{ ...event, index }] : []));
  const steps = starts.flatMap(({ step, index }, nth) => {
    const lines = stepReport(events.slice(index, starts[nth + 1]?.index), view, tag);
    return lines.length > 0 || nth > 0 ? lines : [QUIET_STEPS[step] ?? 'All ships held.'];
  });
  const before = stepReport(events.slice(0, starts[0]?.index), view, tag);
  const score = events.some(({ type }) => type === 'scored') && scoreLine(view);
  const mayBreak = events.some(({ type }) => type === 'status') || starts.some(({ step }) => step === 'end');
  const standing = [...(score ? [score] : []), ...(mayBreak ? brokenLines(view) : [])];
  const ending = events.flatMap((event) =>
    event.type === 'ended' ? `🏁 **${plain(verdict(view, event.result).sentence)}.**` : [],
  );
  return [...before, ...steps, ...standing, ...concessions(events, view), ...ending];
}
