import {
  along,
  apart,
  type Box,
  boxAround,
  grown,
  holds,
  nearestIn,
  overlap,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { boardOf } from '../../rules/board/board.ts';
import { ahead, FACINGS, hexName } from '../../rules/board/hex.ts';
import { teamOf } from '../../rules/field.ts';
import type { Area, Objective } from '../../rules/scenario.ts';
import { contenders, holderOf } from '../../rules/score.ts';
import { hasSheet } from '../../rules/ships/ship.ts';
import type { BattleView, Sighting } from '../../rules/state.ts';
import { type Camera, centreOf, heading } from './camera.ts';
import { sitesOf } from './missions.ts';
import type { MapRequest } from './scene.ts';

/** The room that a deployment zone's name and hex take up. */
const ZONE_NAME = { width: 200, height: 160 };

export interface Holding extends Objective {
  /** Who would score it now, if the viewer can tell. */
  team: string | null;
  /** Rivals are inside, and they are tied or fog hides their costs. */
  contested: boolean;
}

/** The plate on an objective or a site. */
export interface Badge extends Box {
  /** Whose colours it wears, if anyone's. */
  seat: number | null;
  text: string;
  textSize: number;
}

export function holdings({ view, events = [] }: MapRequest): Holding[] {
  return (view.scenario.objectives ?? []).map((objective, nth) => {
    const inside = contenders<Sighting>(view, objective);
    const teams = [...new Set(inside.map(({ seat }) => teamOf(view, seat)))];
    if (teams.length < 2) return { ...objective, team: teams[0] ?? null, contested: false };
    const read = inside.filter((ship) => hasSheet(ship));
    const scored = events.filter((event) => event.type === 'scored').findLast((event) => event.objective === nth);
    const team = read.length === inside.length ? holderOf({ ...view, ships: read }, objective) : (scored?.team ?? null);
    return { ...objective, team, contested: team === null };
  });
}

/** A team is shown by its first seat. */
export function seatOfHolder(view: BattleView, { team }: Holding): number | null {
  return team === null ? null : view.sides.findIndex((side) => side.team === team);
}

/** The objectives and the sites, which the camera tries to keep in frame. */
export function landmarksOf(request: MapRequest): (Area & Pick<Badge, 'seat' | 'text'>)[] {
  return [
    ...holdings(request).map((holding) => ({
      ...holding,
      seat: seatOfHolder(request.view, holding),
      text: `★${holding.points}${holding.contested ? '?' : ''}${holding.name ? ` ${holding.name}` : ''}`,
    })),
    ...sitesOf(request.view).map(({ kind, at, seat, text }) => ({
      at,
      radius: 0,
      text,
      seat: kind === 'arrival' ? seat : null,
    })),
  ];
}

/**
 * Each stands in the middle of its landmark, unless a planet does, or wherever on its edge is clearest of `ships`. One beyond the crop
 * stands at the picture's edge, with its hex.
 */
export function placeBadges(request: MapRequest, camera: Camera, ships: readonly Point[], inset: Box): Badge[] {
  const { field } = camera;
  const badges: Badge[] = [];
  const { step, scenario } = request.view;
  const zoneNames = (step === 'deploy' ? scenario.seats : [])
    .filter(({ neutral }) => !neutral)
    .map(({ zone }) => boxAround(centreOf(camera, zone.at), ZONE_NAME.width, ZONE_NAME.height));
  for (const { at, radius, seat, text: name } of landmarksOf(request)) {
    const centre = centreOf(camera, at);
    const isBeyond = !holds(field, centre);
    if (isBeyond && (request.focus || (request.zoom ?? 1) > 1)) continue;
    const text = isBeyond ? `${name} at ${hexName(at)}` : name;
    const textSize = text.length > 4 || camera.colPitch < 52 ? 44 : 54;
    const [width, height] = [textSize * (1.3 + 0.5 * text.length), textSize * 1.3];
    const room = grown(
      { x: field.x + width / 2, y: field.y + height / 2, width: field.width - width, height: field.height - height },
      -8,
    );
    // Beside a single hex, so as not to hide it.
    const beside = FACINGS.map((way) => along({ x: 0, y: 0 }, heading(way), 1)).map(({ x, y }) => ({
      x: centre.x + x * (camera.colPitch + width * 0.6),
      y: centre.y + (y * (camera.rowPitch + height)) / 2,
    }));
    const rings = [radius, radius + 1].flatMap((out) => FACINGS.map((way) => centreOf(camera, ahead(at, way, out))));
    const aside = [1, -1].flatMap((way) => [
      { ...centre, x: nearestIn(room, centre).x + way * width * 1.5 },
      { ...centre, y: nearestIn(room, centre).y + way * height * 1.5 },
    ]);
    const middle = boardOf(request.view).kindAt(at) === 'planet' ? rings.slice(FACINGS.length) : [centre];
    const spots = [...(radius > 0 ? [...middle, ...rings] : beside), ...(isBeyond ? aside : [])].map((spot) =>
      nearestIn(room, spot),
    );
    const merits = spots.map((spot) => {
      const covers = (box: Box): boolean => overlap(box, boxAround(spot, width, height));
      if ([inset, ...badges].some(covers)) return -1;
      return zoneNames.some(covers) ? 0 : Math.min(150, ...ships.map((ship) => apart(ship, spot)));
    });
    const best = Math.max(...merits);
    if (best >= 0)
      badges.push({ ...boxAround(spots[merits.indexOf(best)] as Point, width, height), seat, text, textSize });
  }
  return badges;
}
