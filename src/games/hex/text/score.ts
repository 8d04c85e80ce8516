import { allOf, counted, oneOf } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { hexName } from '../rules/board/hex.ts';
import type { BattleEvent } from '../rules/events.ts';
import { numbersOf } from '../rules/numbers.ts';
import type { Objective } from '../rules/scenario.ts';
import { scoreOf, sidesNamed, teamsOf } from '../rules/score.ts';
import type { BattleView, Field } from '../rules/state.ts';
import { markIn, shipName } from './marks.ts';
import { shipsWorthPoints } from './missions.ts';

/** A team is known by the names of its sides. */
export function teamName(field: Pick<Field, 'sides'>, team: string): string {
  return plain(sidesNamed(field, team));
}

function teamTag(view: BattleView, team: string): string {
  const marks = view.sides.map((side, seat) => (side.team === team ? markIn(view, seat) : ''));
  return `${marks.join('')} ${teamName(view, team)}`;
}

/** Such as "Score: Blue 3 · Red 1 · 6 to win", in a battle that has one. */
export function scoreLine(view: BattleView): string | null {
  const { objectives, winAt } = view.scenario;
  if (!objectives) return null;
  const scores = teamsOf(view).map((team) => `${teamTag(view, team)} **${scoreOf(view, team)}**`);
  return `Score: ${scores.join(' · ')}${winAt && !view.result ? ` · ${winAt} to win` : ''}`;
}

const GAINS = { prize: 'holding', bounty: 'the bounty on', exit: 'the escape of' };
const EARNED = { prize: 'for holding', bounty: 'of bounty on', exit: 'for the escape of' };

function objectiveName({ name, at }: Objective): string {
  return name ? `the ${name.toLowerCase()}` : hexName(at);
}

/** Who took the points of each objective, and of each ship that is worth some. */
export function scoring(events: readonly BattleEvent[], view: BattleView): string[] {
  return events.flatMap((event) => {
    if (event.type === 'earned')
      return `${teamTag(view, event.team)}: ${counted(event.points, 'point')} ${EARNED[event.why]} ${event.ship}`;
    const objective = event.type === 'scored' && view.scenario.objectives?.[event.objective];
    if (!objective) return [];
    const place = objectiveName(objective);
    return event.team === null
      ? `Nobody holds ${place}`
      : `${teamTag(view, event.team)}: ${counted(event.points, 'point')} for ${place}`;
  });
}

/** The same, in a sentence for each team. */
export function pointsTaken(events: readonly BattleEvent[], view: BattleView): string[] {
  const gains = events.flatMap((event) => {
    if (event.type === 'earned') return { ...event, what: `${GAINS[event.why]} ${shipName(view, event.ship)}` };
    const objective = event.type === 'scored' && view.scenario.objectives?.[event.objective];
    return objective ? { ...event, what: objectiveName(objective) } : [];
  });
  return [...teamsOf(view), null].flatMap((team) => {
    const own = gains.filter((gain) => gain.team === team);
    if (own.length === 0) return [];
    const what = own.map((gain) => gain.what);
    if (team === null) return `Nobody holds ${oneOf(what)}.`;
    const points = own.reduce((sum, gain) => sum + gain.points, 0);
    return `${teamTag(view, team)}: ${counted(points, 'point')} for ${allOf(what)}.`;
  });
}

export function brokenLines(view: BattleView): string[] {
  const why = `${numbersOf(view).breakPercent}% or less of its fleet's cost is in action`;
  return (view.broken ?? []).map((team) => `${teamTag(view, team)} is **broken**: ${why}.`);
}

/** A few sentences, for a scenario and the numbers that it is played by. */
export function howToWin(field: Pick<Field, 'scenario' | 'numbers'>): string {
  const { objective, objectives, winAt, escort, turns } = field.scenario;
  const { breakPercent } = numbersOf(field);
  const last = `turn ${turns}`;
  const ways = [
    objectives?.length && 'As each turn ends, each objective scores for the team whose ships inside it cost most.',
    ...(objectives ?? []).map(
      ({ name, at, points }) => name && `The ${name.toLowerCase()} at ${hexName(at)} is worth ${points}.`,
    ),
    ...shipsWorthPoints(field.scenario),
    objectives && winAt && `A team that leads with ${counted(winAt, 'point')} or more as a turn ends wins.`,
    escort
      ? `${plain(escort.team)} wins if ${plain(escort.ships.join(', '))} ${escort.ships.length === 1 ? 'is' : 'are'} active${escort.deliver ? ' and in the objective' : ''} after ${last}, and otherwise loses.`
      : objectives
        ? `After ${last}, the highest score wins.`
        : objective
          ? `After ${last}, the team whose ships in the objective cost most wins.`
          : `After ${last}, the lighter losses win.`,
    breakPercent > 0
      ? `A team with ${breakPercent}% or less of its fleet's cost in action is broken, and the last one unbroken as a turn ends wins.`
      : 'The last team in action wins at once.',
  ];
  return ways.filter(Boolean).join(' ');
}
