import { onTestFinished } from 'vitest';
import { type Content, stockContent } from '../../src/games/hex/content/stock.ts';

const original = { ...stockContent() };

/** Gives the hex battle content that no upload could, until the test ends. */
export function replaceStock(parts: Partial<Content>): void {
  Object.assign(stockContent(), parts);
  onTestFinished(() => void Object.assign(stockContent(), original));
}
