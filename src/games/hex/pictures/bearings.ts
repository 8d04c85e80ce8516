import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { boardOf } from '../rules/board/board.ts';
import { type Arc, arcsOf, bearings, distance, type Facing, type Hex, hexName } from '../rules/board/hex.ts';
import { positionModifiers } from '../rules/combat/aim.ts';
import { areFriends, deploymentZone, sideOf } from '../rules/field.ts';
import { TERRAIN_NAMES } from '../rules/rulings/ground.ts';
import type { Area } from '../rules/scenario.ts';
import { contenders, scoreOf, sidesNamed, teamsOf } from '../rules/score.ts';
import { isPresent } from '../rules/ships/ship.ts';
import type { BattleView, Sighting } from '../rules/state.ts';
import { stateOf } from '../rules/view.ts';

// The map for a screen reader: whole words and sentences, with no symbols.

const COMPASS: Record<Facing, string> = {
  N: 'north',
  NE: 'north-east',
  SE: 'south-east',
  S: 'south',
  SW: 'south-west',
  NW: 'north-west',
};
const ARC_NAMES: Record<Arc, string> = {
  F: 'fore',
  FS: 'fore starboard',
  AS: 'aft starboard',
  A: 'aft',
  AP: 'aft port',
  FP: 'fore port',
};
/** How many enemies each ship lists when there is no focus. */
const NEAREST = 3;

function wayTo(from: Sighting, to: Hex): string {
  const range = distance(from.at, to);
  if (range === 0) return 'in the same hex';
  const compass = bearings(from.at, to).map((facing) => COMPASS[facing]);
  const arcs = arcsOf(from, to).map((arc) => ARC_NAMES[arc]);
  return `range ${range}, ${compass.join(' to ')}, ${arcs.join(' and ')} ${arcs.length > 1 ? 'arcs' : 'arc'}`;
}

/** The way to a ship, and what would hinder or help an attack on it. */
function sightOf(view: BattleView, from: Sighting, ship: Sighting): string {
  const hidden = boardOf(view).hiddenBy(from.at, ship.at);
  const { cover, stern } = positionModifiers(view, from.at, ship);
  const open = !hidden && !areFriends(view, from, ship);
  const notes = [
    hidden && `hidden by ${TERRAIN_NAMES[hidden]}`,
    open && cover && 'in cover',
    open && stern && 'showing its stern',
  ];
  return [wayTo(from, ship.at), ...notes.filter(Boolean)].join(', ');
}

function described(view: BattleView, ship: Sighting): string {
  const terrain = isPresent(ship) && boardOf(view).kindAt(ship.at);
  const parts = [
    plain(ship.id),
    `${plain(sideOf(view, ship.seat).name)} ${ship.size}`,
    view.scenario.escort?.ships.includes(ship.id) && 'in the convoy',
    isPresent(ship) && `at ${hexName(ship.at)} facing ${COMPASS[ship.facing]}`,
    terrain && `in ${TERRAIN_NAMES[terrain]}`,
    stateOf(ship),
    ship.dockedTo && `docked to ${plain(ship.dockedTo)}`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

function byRangeFrom(ship: Sighting, view: BattleView): Sighting[] {
  return view.ships
    .filter((other) => other !== ship && isPresent(other))
    .sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at));
}

function extent({ at, radius }: Area, from?: Sighting): string {
  const where = radius === 0 ? `at ${hexName(at)}` : `on every hex within ${radius} of ${hexName(at)}`;
  return `${where}.${from ? ` From ${plain(from.id)}: ${wayTo(from, at)}.` : ''}`;
}

function objectiveLines(view: BattleView, from?: Sighting): string[] {
  const { objectives } = view.scenario;
  if (!objectives) return [];
  const scores = teamsOf(view).map((team) => `${plain(sidesNamed(view, team))} ${scoreOf(view, team)}`);
  const each = objectives.map((area) => {
    const inside = contenders<Sighting>(view, area).map(({ id }) => plain(id));
    return `${area.name ? `The ${area.name.toLowerCase()}` : 'An objective'} worth ${counted(area.points, 'point')} is ${extent(area, from)} Inside: ${inside.join(', ') || 'nobody'}.`;
  });
  return [`The score is ${scores.join(', ')}.`, ...each];
}

/** In the scenario's order, since a later area lies over an earlier one. */
function terrainLines({ scenario: { terrain = [] } }: BattleView, from?: Sighting): string[] {
  return terrain.map(
    (area) => `There ${area.kind === 'asteroids' ? 'are' : 'is'} ${TERRAIN_NAMES[area.kind]} ${extent(area, from)}`,
  );
}

function landmarks(view: BattleView, from?: Sighting): string[] {
  const { scenario, step, sides } = view;
  const { board, objective } = scenario;
  const zones =
    step === 'deploy' ? sides.map(({ name }, seat) => ({ name, zone: deploymentZone({ scenario }, seat) })) : [];
  return [
    `The board has ${counted(board.cols, 'column')} and ${counted(board.rows, 'row')}.`,
    ...(objective ? [`The objective is within ${objective.radius} of ${hexName(objective.at)}.`] : []),
    ...(objective && from ? [`Its centre from ${plain(from.id)}: ${wayTo(from, objective.at)}.`] : []),
    ...objectiveLines(view, from),
    ...zones.flatMap(({ name, zone }) =>
      zone ? [`${plain(name)} deploys within ${zone.radius} of ${hexName(zone.at)}.`] : [],
    ),
  ];
}

/** Every ship from the focus, nearest first. Without one: every ship, and the nearest enemies of the viewer's own. */
export function rangesAndBearings(view: BattleView, focus?: string): string[] {
  const centre = view.ships.find(({ id }) => id === focus);
  if (centre) {
    const others = byRangeFrom(centre, view).map(
      (ship) => `- ${described(view, ship)} From ${plain(centre.id)}: ${sightOf(view, centre, ship)}.`,
    );
    return [described(view, centre), ...landmarks(view, centre), ...others, ...terrainLines(view, centre)];
  }
  const isOwn = ({ seat }: Sighting): boolean => view.seat === null || seat === view.seat;
  const ships = view.ships.filter(isPresent).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const lines = ships.map((ship) => {
    const enemies = isOwn(ship) ? byRangeFrom(ship, view).filter((other) => !areFriends(view, ship, other)) : [];
    const ways = enemies.slice(0, NEAREST).map((enemy) => ` ${plain(enemy.id)}: ${sightOf(view, ship, enemy)}.`);
    return `- ${described(view, ship)}${ways.join('')}`;
  });
  return [...landmarks(view), ...lines, ...terrainLines(view)];
}
