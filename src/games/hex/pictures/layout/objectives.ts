import {
  apart,
  type Box,
  boxAround,
  grown,
  holds,
  nearestIn,
  overlap,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { FIELD } from '../../../../ui/canvas/picture.ts';
import { ahead, FACINGS, hexName } from '../../rules/board/hex.ts';
import { teamOf } from '../../rules/field.ts';
import type { Objective } from '../../rules/scenario.ts';
import { contenders, holderOf } from '../../rules/score.ts';
import { hasSheet } from '../../rules/ships/ship.ts';
import type { Sighting } from '../../rules/state.ts';
import { type Camera, centreOf } from './camera.ts';
import type { MapRequest } from './scene.ts';

export interface Holding extends Objective {
  /** Who would score it now, if the viewer can tell. */
  team: string | null;
  /** Rivals are inside, and they are tied or fog hides their costs. */
  contested: boolean;
}

/** An objective's plate. */
export interface Badge extends Box {
  holding: Holding;
  text: string;
}

export const BADGE_TEXT = 54;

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

/**
 * Each stands in the middle of its objective, or wherever on its edge is clearest of `ships`. One beyond the crop
 * stands at the picture's edge, with its hex.
 */
export function placeBadges(request: MapRequest, camera: Camera, ships: readonly Point[], inset: Box): Badge[] {
  const badges: Badge[] = [];
  for (const holding of holdings(request)) {
    const { at, radius, points, contested } = holding;
    const centre = centreOf(camera, at);
    const isBeyond = !holds(FIELD, centre);
    if (isBeyond && (request.focus || (request.zoom ?? 1) > 1)) continue;
    const text = `★${points}${contested ? '?' : ''}${isBeyond ? ` at ${hexName(at)}` : ''}`;
    const [width, height] = [BADGE_TEXT * (1.15 + 0.56 * text.length), BADGE_TEXT * 1.3];
    const room = grown(
      { x: FIELD.x + width / 2, y: FIELD.y + height / 2, width: FIELD.width - width, height: FIELD.height - height },
      -8,
    );
    const edge = [radius, radius + 1].flatMap((out) => FACINGS.map((way) => centreOf(camera, ahead(at, way, out))));
    const spots = [...(radius > 0 ? [centre, ...edge] : edge.slice(6))].map((spot) => nearestIn(room, spot));
    const merits = spots.map((spot) =>
      [inset, ...badges].some((box) => overlap(box, boxAround(spot, width, height)))
        ? -1
        : Math.min(150, ...ships.map((ship) => apart(ship, spot))),
    );
    const best = Math.max(...merits);
    if (best >= 0) badges.push({ ...boxAround(spots[merits.indexOf(best)] as Point, width, height), holding, text });
  }
  return badges;
}
