import { grouped } from '../../../lib/grouped.ts';
import { SIDE_NAMES } from '../../../lib/seats.ts';
import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { hexName } from '../rules/board/hex.ts';
import type { BattleEvent } from '../rules/events.ts';
import { type Given, givenShips } from '../rules/given-ships.ts';
import { playersOf, pointsFor, type Scenario } from '../rules/scenario.ts';

const RULES: ((ship: Given) => string | undefined | 0)[] = [
  ({ prize }) =>
    prize && `can be taken by boarding, and scores its holder ${counted(prize, 'point')} as each turn ends`,
  ({ exit }) => exit && `scores ${counted(exit.points, 'point')} by leaving at the ${exit.edge} edge`,
  ({ bounty }) => bounty && `is worth ${counted(bounty, 'point')} to an enemy who puts it out of action`,
];

/** A sentence for each way that the scenario's ships can earn points. */
export function shipsWorthPoints(scenario: Scenario): string[] {
  const told = (ship: Given): string => RULES.flatMap((rule) => rule(ship) || []).join(', and ');
  const ships = grouped(givenShips(scenario).filter(told), told);
  return [...ships].map(
    ([rule, alike]) => `${alike.length > 1 ? 'Each of ' : ''}${alike.map(({ id }) => id).join(', ')} ${rule}.`,
  );
}

/** What each seat is given, and when, a line for each. */
export function givenForces(scenario: Scenario): string[] {
  return [...grouped(givenShips(scenario), ({ seat }) => seat)].map(([seat, ships]) => {
    const { team, neutral, captain, zone } = scenario.seats[seat] as Scenario['seats'][number];
    const told = ships.map(
      ({ id, design, arrives, at = zone.at }) =>
        `${id} ${plain(design.name)}${arrives ? ` (turn ${arrives}, at ${hexName(at)})` : ''}`,
    );
    const owner = neutral
      ? 'Neutral'
      : `${SIDE_NAMES[seat]} ${captain ? `is the computer's ${plain(team)}` : 'is given'}`;
    return `${owner}: ${told.join(', ')}.`;
  });
}

/** Who fights beside whom, if anyone does. */
export function alliances(scenario: Scenario): string[] {
  const seats = playersOf(scenario).map(({ team }, seat) => ({ team, name: SIDE_NAMES[seat] }));
  const teams = [...grouped(seats, ({ team }) => team).values()].map((team) =>
    team.map(({ name }) => name).join(' and '),
  );
  return teams.length < seats.length ? [`**Teams.** ${teams.join(' against ')}.`] : [];
}

/** Such as "500 points" or "Blue 250, Red 500 points". */
export function budgets(scenario: Scenario): string {
  const points = playersOf(scenario).map((_, seat) => pointsFor(scenario, seat));
  return new Set(points).size === 1
    ? `${points[0]} points`
    : `${points.map((each, seat) => `${SIDE_NAMES[seat]} ${each}`).join(', ')} points`;
}

/** What a ship has done, or had done to it, under a scenario's own rules. */
export function missionNews(event: BattleEvent): string | null {
  if (event.type === 'captured') return `is **captured** by ${plain(event.by)}`;
  if (event.type === 'escaped') return `has **escaped** by the ${event.edge} edge`;
  return event.type === 'arrived' ? `**arrives** at ${hexName(event.at)}` : null;
}
