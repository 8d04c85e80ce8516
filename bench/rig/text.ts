import { embedTexts } from '../../src/sandbox/limits.ts';
import type { Message } from '../../src/sandbox/model.ts';

/** All that a message says. */
export function textOf({ content, embeds }: Message): string {
  return [content, ...embeds.flatMap(embedTexts)].join('\n');
}
