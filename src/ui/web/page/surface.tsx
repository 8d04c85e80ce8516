import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box } from '../../canvas/geometry.ts';
import { newPen, type Pen } from '../../canvas/pen.ts';
import { asCanvas } from './canvas.ts';
import { followGestures, type Touches } from './gestures.ts';
import { Icon } from './parts.tsx';
import { onScreen, type Sight, type Viewport } from './viewport.ts';

/** The painter's pixels to a CSS pixel, about as a phone shows a posted map. A layer has half as many. */
export const GRAIN = 4;
const REHEARSAL_GAP_MS = 100;

interface SurfaceProps extends Touches {
  viewport: Viewport;
  label: string;
  /** Called when it first has a size. */
  opened(): void;
  /** Layers, and whatever is pinned to the map. */
  children(sight: Sight): ComponentChildren;
}

/** A map that pans and pinches. Between scales, the last painting is stretched. */
export function Surface(props: SurfaceProps): JSX.Element {
  const { viewport, label, children } = props;
  const [frame, plane] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [painted, setPainted] = useState<Sight | null>(null);
  const latest = useRef({ props, painted });
  latest.current = { props, painted };

  function stretch(): void {
    const [was, now] = [latest.current.painted, viewport.sight];
    if (!was || !plane.current) return;
    const { x, y } = onScreen(now, was.centre);
    const shift = `translate(${x - was.width / 2}px, ${y - was.height / 2}px)`;
    plane.current.style.transform = was === now ? '' : `${shift} scale(${now.scale / was.scale})`;
  }

  useLayoutEffect(stretch, [painted]);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    viewport.changed = () => (viewport.scales.includes(viewport.sight.scale) ? setPainted(viewport.sight) : stretch());
    followGestures(element, viewport, () => latest.current.props);
    const sizes = new ResizeObserver(() => {
      const isFirst = viewport.sight.width === 0;
      viewport.look({ width: element.clientWidth, height: element.clientHeight });
      if (isFirst) latest.current.props.opened();
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  }, []);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys work a cursor in it.
    <div ref={frame} class="surface" role="application" aria-label={label} tabIndex={0}>
      <div ref={plane} class="plane" data-sight={JSON.stringify(painted)}>
        {painted && painted.width > 0 && painted.height > 0 && children(painted)}
      </div>
    </div>
  );
}

interface LayerProps {
  /** The part of the painter's picture that fills the surface. */
  field: Box;
  /** It is painted again only when the field or one of these changes. */
  shows: unknown[];
  paint(pen: Pen): void;
  /** Run unseen, one at a time after it opens, so that their stamps are made before they are needed. */
  rehearsals?(): ((pen: Pen) => void)[];
}

export function Layer({ field, shows, paint, rehearsals }: LayerProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, width, height } = field;
  useLayoutEffect(() => {
    const pen = newPen(asCanvas(canvas.current as HTMLCanvasElement));
    pen.save();
    try {
      pen.setTransform(0.5, 0, 0, 0.5, -x / 2, -y / 2);
      pen.clearRect(x, y, width, height);
      paint(pen);
    } finally {
      pen.restore();
    }
  }, [x, y, width, height, ...shows]);
  useEffect(() => {
    const [left, pen] = [rehearsals?.() ?? [], newPen(asCanvas(canvas.current as HTMLCanvasElement))];
    const timer = setInterval(() => {
      pen.save();
      pen.beginPath();
      pen.clip();
      left.shift()?.(pen);
      pen.restore();
      if (left.length === 0) clearInterval(timer);
    }, REHEARSAL_GAP_MS);
    return () => clearInterval(timer);
  }, []);
  return <canvas ref={canvas} width={width / 2} height={height / 2} />;
}

export function ZoomButtons({ viewport, fit }: { viewport: Viewport; fit(): void }): JSX.Element {
  return (
    <div class="zoom">
      <button type="button" class="mouse" aria-label="Zoom in" onClick={() => viewport.settle(1)}>
        +
      </button>
      <button type="button" class="mouse" aria-label="Zoom out" onClick={() => viewport.settle(-1)}>
        −
      </button>
      <button type="button" aria-label="Show everything" onClick={fit}>
        <Icon path="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
      </button>
    </div>
  );
}
