import type { z } from 'zod';
import { report } from '../../../lib/files/fields.ts';
import { Board } from '../rules/board/board.ts';
import { type Hex, hexesAround, hexName, isOnBoard } from '../rules/board/hex.ts';
import { openSpaceFrom } from '../rules/board/reach.ts';
import { symmetriesOf } from '../rules/board/symmetry.ts';
import { distanceToEdge, isWorthPoints } from '../rules/given-ships.ts';
import type { Numbers } from '../rules/numbers.ts';
import { type Area, playersOf, type Scenario } from '../rules/scenario.ts';
import { reportOffBoard } from './board-fields.ts';

// What is wrong with a scenario whose fields are each right.

function checkSeats(scenario: Scenario, context: z.RefinementCtx): void {
  const { seats, board } = scenario;
  const players = playersOf(scenario);
  if (new Set(players.map(({ team }) => team)).size < 2)
    report(context, ['seats'], 'A battle needs two teams or more, not counting neutrals.');
  if (seats.filter(({ neutral }) => !neutral).length > 4)
    report(context, ['seats'], "Give at most four seats, counting the captain's neutrals. The GM's may be a fifth.");
  for (const [index, seat] of seats.entries()) {
    const fault = (field: string, message: string): void => report(context, ['seats', index, field], message);
    reportOffBoard(context, ['seats', index, 'zone', 'at'], seat.zone.at, board);
    if (players.includes(seat)) continue;
    if (seat.neutral ? index < seats.length - 1 : index < players.length)
      fault('neutral', "List the players' seats first, then the captain's neutrals, then one seat of the GM's.");
    if (seats.some((other) => other !== seat && other.team === seat.team))
      fault('team', 'Neutrals are a team of their own. Give them another name.');
    if (seat.points) fault('points', 'Neutrals bring no fleet, so they take no points.');
    if (!seat.ships?.length) fault('neutral', 'Neutrals bring no fleet. Give this seat ships.');
  }
}

function checkGivenShips({ seats, board, turns, objective }: Scenario, context: z.RefinementCtx): void {
  for (const [seat, { ships = [] }] of seats.entries()) {
    for (const [index, ship] of ships.entries()) {
      const path = ['seats', seat, 'ships', index];
      if (ship.arrives && ship.arrives > turns)
        report(context, [...path, 'arrives'], `The last turn is ${turns}, so it would never arrive.`);
      if (ship.at) reportOffBoard(context, [...path, 'at'], ship.at, board);
      if ((ship.at || ship.facing) && !ship.arrives && !seats[seat]?.neutral)
        report(
          context,
          path,
          "It deploys in its seat's zone. Only a ship that arrives later, or a GM's neutral, takes at and facing.",
        );
      if (objective && isWorthPoints(ship))
        report(context, path, 'A battle with one objective keeps no score. Give objectives in its place, or none.');
    }
  }
}

function checkReach(scenario: Scenario, context: z.RefinementCtx): void {
  const { seats, objective, objectives = [], terrain = [] } = scenario;
  if (!terrain.some(({ kind }) => kind === 'planet')) return;
  // No number has a say in which hexes are open.
  const board = new Board({ scenario, numbers: {} as Numbers });
  const openIn = ({ at, radius }: Area): Hex[] => hexesAround(at, radius).filter((hex) => board.isOpen(hex));
  const start = seats.flatMap(({ zone }) => openIn(zone))[0];
  const space = start ? openSpaceFrom(board, start) : [];
  const reached = new Set(space.map(hexName));
  const check = (path: PropertyKey[], area: Area, needs: 'some' | 'every'): void => {
    const open = openIn(area);
    if (!isOnBoard(area.at, board) || (open.length > 0 && open[needs]((hex) => reached.has(hexName(hex))))) return;
    const cut = open.find((hex) => !reached.has(hexName(hex)));
    const fault =
      cut && start
        ? `Planets cut ${hexName(cut)} off from ${hexName(start)}, in the first zone.`
        : 'This is wholly inside a planet.';
    report(context, path, `${fault} Move it, or the planets.`);
  };
  if (objective) check(['objective'], objective, 'some');
  for (const [index, area] of objectives.entries()) check(['objectives', index], area, 'some');
  for (const [seat, { zone, ships = [] }] of seats.entries()) {
    check(['seats', seat, 'zone'], zone, 'every');
    for (const [index, { at, arrives, exit }] of ships.entries()) {
      const path = ['seats', seat, 'ships', index];
      if (at || arrives) check([...path, at ? 'at' : 'arrives'], { at: at ?? zone.at, radius: 0 }, 'every');
      if (exit && !space.some((hex) => distanceToEdge(board, hex, exit.edge) === 0))
        report(context, [...path, 'exit'], `Planets cut off the ${exit.edge} edge. Leave a way through.`);
    }
  }
}

export function checkScenario(scenario: Scenario, context: z.RefinementCtx): void {
  checkSeats(scenario, context);
  checkGivenShips(scenario, context);
  checkReach(scenario, context);
  if (scenario.randomTerrain && !symmetriesOf(scenario))
    report(
      context,
      ['terrain'],
      'A random map is the same from each seat, so the zones and objectives must be too. Set them evenly about one centre, or list the terrain.',
    );
}
