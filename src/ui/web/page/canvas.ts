// In a page, this stands in for node-canvas, which copies the browser's own interface.
import type { Canvas } from 'canvas';

export function asCanvas(element: HTMLCanvasElement): Canvas {
  return element as unknown as Canvas;
}

export function createCanvas(width: number, height: number): Canvas {
  return asCanvas(Object.assign(document.createElement('canvas'), { width, height }));
}
