import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { along, apart, holds, type Point } from '../../../../ui/canvas/geometry.ts';
import { INK } from '../../../../ui/canvas/palette.ts';
import type { Touches } from '../../../../ui/web/page/gestures.ts';
import { Icon } from '../../../../ui/web/page/parts.tsx';
import { GRAIN, Layer, Surface, ZoomButtons } from '../../../../ui/web/page/surface.tsx';
import { onScreen, type Sight, type Viewport } from '../../../../ui/web/page/viewport.ts';
import { heading } from '../../pictures/layout/camera.ts';
import type { Layout } from '../../pictures/layout/layout.ts';
import type { MapRequest } from '../../pictures/layout/scene.ts';
import { liveLayout, paintGroundLayer, paintShipLayer, terrainPainters } from '../../pictures/live/layers.ts';
import { NO_MARKS, paintMarks } from '../../pictures/live/marks.ts';
import { timingOf } from '../../pictures/live/motion.ts';
import { outlookOf } from '../../pictures/map/focus.ts';
import { type Hex, sameHex } from '../../rules/board/hex.ts';
import { shipOf } from '../../rules/field.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { Sighting } from '../../rules/state.ts';
import { cameraFor, FINGER_SCALE, hexAt, overview, painted, placeOfHex } from './framing.ts';
import { type Marking, useMarking } from './marking.ts';
import { isOwn, pickHex, pickShip, place, routesTo, suppose, turningOf } from './picking.ts';
import type { Playback } from './playback.ts';
import type { Table } from './table.ts';

/** How far a finger may miss a small ship by, in the painter's pixels. */
const LEEWAY = 14 * GRAIN;
/** In CSS pixels. It leaves the next hexes free to tap. */
export const RING_RADIUS = 62;

/** The ship under a point. With `leeway`, its label and the space round it count too. */
function shipAt({ camera, tokens }: Layout, at: Point, leeway: number): Sighting | undefined {
  const point = painted(camera, at);
  const present = tokens.filter(({ ship }) => isPresent(ship));
  const byGap = present
    .map((token) => ({ ...token, gap: apart(token.hull, point) - token.hull.radius }))
    .sort((a, b) => a.gap - b.gap);
  const labelled = byGap.find(({ label }) => leeway > 0 && holds(label, point));
  return (byGap.find(({ gap }) => gap <= 0) ?? labelled ?? byGap.find(({ gap }) => gap <= leeway))?.ship;
}

function touchesOf(latest: () => { table: Table; layout: Layout }): Touches {
  const ghostAt = ({ view, pointing }: Table, at: Point): Sighting | undefined => {
    const ghosts = Object.entries(pointing.supposed ?? {});
    const [id] = ghosts.find(([, ghost]) => apart(placeOfHex(ghost.at), at) < 0.8) ?? [];
    return id ? shipOf(view, id) : undefined;
  };
  /** Calls `moved` once for each hex that is entered. */
  const byHexes = (moved: (table: Table, hex: Hex) => void): ((to: Point) => void) => {
    let last: Hex | undefined;
    return (to) => {
      if (last && sameHex(last, hexAt(to))) return;
      last = hexAt(to);
      moved(latest().table, last);
    };
  };
  return {
    tap(at) {
      const { table, layout } = latest();
      const hex = hexAt(at);
      const wantsHex = routesTo(table, hex).length > 0 || (table.chosen && table.view.step === 'deploy');
      const ship = shipAt(layout, at, wantsHex ? 0 : LEEWAY) ?? ghostAt(table, at);
      if (ship && !table.pointing.isSupposing) pickShip(table, ship);
      else pickHex(table, hex);
    },
    grab(at) {
      const { table, layout } = latest();
      const ship = ghostAt(table, at) ?? shipAt(layout, at, LEEWAY);
      if (!ship) return undefined;
      if (table.view.step === 'deploy')
        return isOwn(table, ship) ? byHexes((now, hex) => place(now, ship.id, { at: hex })) : undefined;
      // Only a ship that has been tapped, or a crowd would leave nowhere to pan by.
      const isLoose = ship.id === table.other?.id || ghostAt(table, at);
      return isLoose && ship.status === 'active' ? byHexes((now, hex) => suppose(now, ship, hex)) : undefined;
    },
  };
}

function Ring({ table, sight }: { table: Table; sight: Sight }): JSX.Element | null {
  const turning = turningOf(table);
  if (!turning) return null;
  const centre = onScreen(sight, placeOfHex(turning.at));
  return (
    <div class="ring">
      {turning.facings.map((facing) => {
        const { x, y } = along(centre, heading(facing), Math.max(RING_RADIUS, sight.scale * 1.2));
        return (
          <button
            key={facing}
            type="button"
            aria-label={`Face ${facing}`}
            aria-pressed={facing === turning.facing}
            style={{ transform: `translate(${x}px, ${y}px) rotate(${heading(facing)}rad)` }}
            onPointerEnter={({ pointerType }) =>
              pointerType === 'mouse' && table.routes[0] && !table.other && turning.tryOut(facing)
            }
            onClick={() => turning.pick(facing)}
          >
            <Icon path="M12 19V5M6 11l6-6 6 6" />
          </button>
        );
      })}
    </div>
  );
}

/** The share of a step's events that has played. */
function usePlaying({ events }: MapRequest, played: () => void): number {
  const [progress, setProgress] = useState({ events, share: 0 });
  const { moving, firing } = timingOf(matchMedia('(prefers-reduced-motion)').matches ? [] : events);
  const lasts = moving + firing;
  useEffect(() => {
    if (!events) return;
    const began = performance.now();
    let frame = 0;
    const advance = (): void => {
      const share = lasts > 0 ? Math.min(1, (performance.now() - began) / lasts) : 1;
      setProgress({ events, share });
      if (share < 1) frame = requestAnimationFrame(advance);
      else played();
    };
    advance();
    return () => cancelAnimationFrame(frame);
  }, [events]);
  return lasts === 0 ? 1 : progress.events === events ? progress.share : 0;
}

interface LayersProps {
  table: Table;
  playback: Playback;
  marking: Marking;
  sight: Sight;
  laidOut(layout: Layout): void;
}

function Layers({ table, playback, marking, sight, laidOut }: LayersProps): JSX.Element {
  const { past } = playback;
  const request = useMemo((): MapRequest => past ?? { view: table.view }, [past ?? table.view]);
  const camera = useMemo(() => cameraFor(sight), [sight]);
  const whole = useMemo(() => liveLayout(request, camera.colPitch), [request, camera.colPitch]);
  const layout = { ...whole, camera };
  laidOut(layout);
  const share = usePlaying(request, playback.played);
  const ground = past ?? { view: table.state.view };
  const { field } = camera;
  const outlook = useMemo(() => (past ? null : outlookOf(camera, marking.shaded)), [past, camera, marking.shaded]);
  const marks = past ? NO_MARKS : marking.marks;
  return (
    <>
      <Layer
        field={field}
        shows={[camera, ground.view]}
        paint={(pen) => paintGroundLayer(pen, camera, ground)}
        rehearsals={() => terrainPainters(ground.view, FINGER_SCALE * GRAIN)}
      />
      <Layer
        field={field}
        shows={[camera, whole, marks]}
        paint={(pen) => paintMarks(pen, layout, request.view, marks, outlook)}
      />
      <Layer
        field={field}
        shows={[camera, whole, share]}
        paint={(pen) => paintShipLayer(pen, layout, request, share)}
      />
      {!past && <Ring table={table} sight={sight} />}
      <p class="key" aria-hidden="true">
        {(past ? [] : marking.keys).map(({ text, ink }) => (
          <span key={text} style={{ color: ink }}>
            {text}
          </span>
        ))}
        {outlook && outlook.covered.length > 0 && <span style={{ color: INK.aim }}>▨ cover</span>}
        {outlook && outlook.sorties.length > 0 && <span>┄ wings or pods</span>}
        {outlook && outlook.hidden.length > 0 && <span>⬡ no lock</span>}
      </p>
    </>
  );
}

interface MapProps {
  table: Table;
  playback: Playback;
  viewport: Viewport;
  /** Laid over the map. */
  children: ComponentChildren;
}

export function BattleMap({ table, playback, viewport, children }: MapProps): JSX.Element {
  const marking = useMarking(table);
  const latest = useRef({ table, layout: undefined as unknown as Layout });
  latest.current.table = table;
  const touches = playback.past ? { tap: playback.skip } : touchesOf(() => latest.current);
  const whole = (): ReturnType<typeof overview> => overview(viewport, playback.past?.view ?? table.view);
  const laidOut = (layout: Layout): unknown => Object.assign(latest.current, { layout });
  return (
    <div class="map">
      <Surface viewport={viewport} label="Battle map" opened={() => viewport.look(whole())} {...touches}>
        {(sight) => <Layers table={table} playback={playback} marking={marking} sight={sight} laidOut={laidOut} />}
      </Surface>
      {children}
      <ZoomButtons viewport={viewport} fit={() => viewport.glideTo(whole())} />
    </div>
  );
}
