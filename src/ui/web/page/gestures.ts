import { apart, between, type Point } from '../../canvas/geometry.ts';
import { onMap, type Viewport } from './viewport.ts';

/** A finger that strays farther, in CSS pixels, is not tapping. */
const SLOP = 8;
/** A flung map runs on as far as it would in this time at its last speed. */
const FLING_MS = 140;
const WHEEL_REST_MS = 140;

/** What a game makes of touches. Points are in the map's units. */
export interface Touches {
  tap(at: Point): void;
  /** If there is something to drag where a drag begins, what to call as it moves. Otherwise the map pans. */
  grab?(at: Point): ((to: Point) => void) | undefined;
}

/** Pan, pinch, wheel, tap and drag. Once a touch has moved, or has had company, it is never a tap. */
export function followGestures(frame: HTMLElement, viewport: Viewport, touches: () => Touches): void {
  const fingers = new Map<number, Point>();
  let tapping: Point | null = null;
  let drag: ((to: Point) => void) | undefined;
  let last = { at: { x: 0, y: 0 }, time: 0, speed: { x: 0, y: 0 } };
  let resting = 0;

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const grip = (): { at: Point; span: number } => {
    const [first, second = first] = [...fingers.values()] as [Point, Point?];
    return { at: between(first, second, 0.5), span: apart(first, second) };
  };

  frame.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || (event.target as Element).closest('button')) return;
    frame.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, placeOf(event));
    tapping = fingers.size === 1 ? placeOf(event) : null;
    drag = undefined;
  });

  frame.addEventListener('pointermove', (event) => {
    const place = placeOf(event);
    if (!fingers.has(event.pointerId) || (tapping && apart(tapping, place) < SLOP)) return;
    if (tapping) drag = touches().grab?.(onMap(viewport.sight, tapping));
    tapping = null;
    const before = grip();
    fingers.set(event.pointerId, place);
    if (drag) return drag(onMap(viewport.sight, place));
    const { at, span } = grip();
    const { centre, scale } = viewport.scaled(viewport.sight.scale * (before.span ? span / before.span : 1), before.at);
    const [x, y] = [(before.at.x - at.x) / scale, (before.at.y - at.y) / scale];
    const took = Math.max(16, event.timeStamp - last.time);
    last = { at, time: event.timeStamp, speed: { x: x / took, y: y / took } };
    viewport.look({ scale, centre: { x: centre.x + x, y: centre.y + y } });
  });

  function lift(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
    const { centre, scale } = viewport.sight;
    if (tapping) {
      if (event.type === 'pointerup') touches().tap(onMap(viewport.sight, tapping));
    } else if (!viewport.scales.includes(scale)) viewport.settle(0, last.at);
    else if (event.timeStamp - last.time < 50)
      viewport.glideTo({
        scale,
        centre: { x: centre.x + last.speed.x * FLING_MS, y: centre.y + last.speed.y * FLING_MS },
      });
  }
  frame.addEventListener('pointerup', lift);
  frame.addEventListener('pointercancel', lift);

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    // A touchpad's pinch comes as a wheel with Control held, in small steps.
    const rate = event.ctrlKey ? 0.01 : event.deltaMode === event.DOM_DELTA_PIXEL ? 0.002 : 0.07;
    viewport.look(viewport.scaled(viewport.sight.scale * Math.exp(-event.deltaY * rate), placeOf(event)));
    clearTimeout(resting);
    resting = window.setTimeout(() => viewport.settle(0, placeOf(event)), WHEEL_REST_MS);
  }
  frame.addEventListener('wheel', wheel, { passive: false });
}
