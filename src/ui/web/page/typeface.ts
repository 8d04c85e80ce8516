// In a page, this stands in for ui/canvas/typeface.ts. The device's fonts are used, since ours outweighs the whole page.

export function fontOf(size: number): string {
  return `bold ${size}px "DejaVu Sans Condensed", system-ui, sans-serif`;
}

export const canWrite = (): boolean => true;

export const withoutBoxes = (text: string): string => text;

export const nameOr = (name: string, id: string): string => name.trim() || id;
