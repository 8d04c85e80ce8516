import type { World } from '../../src/sandbox/world.ts';
import { textOf } from '../rig/text.ts';

const MARK = /^-# Game (\d+) · post (\d+)$/m;
const STEP_HEADING = /^## (Turn \d+, phase \d|End of turn \d+|Turn \d+: the news|Round \d+ of \d+)$/m;

interface Seen {
  messageId: string;
  text: string;
  /** The id of the button that opens its dice. */
  dice?: string;
}

/** Reads every public post as it appears, and judges the games by them. */
export class Witness {
  /** A second copy of a post, made while the first was still there. */
  doubled = 0;
  /** By game, then by the post's number. */
  private readonly posts = new Map<number, Map<number, Seen>>();

  constructor(world: World) {
    world.on('change', ({ table, row }, isNew) => {
      const mark = table === 'messages' && isNew && !row.onlyFor && MARK.exec(row.content);
      if (!mark) return;
      const posts = this.of(Number(mark[1]));
      if (world.messages.has(posts.get(Number(mark[2]))?.messageId ?? '')) this.doubled++;
      const ids = row.components.flatMap(({ components }) => components.map(({ custom_id }) => custom_id));
      posts.set(Number(mark[2]), {
        messageId: row.id,
        text: textOf(row),
        dice: ids.find((id) => id?.startsWith('dice:')),
      });
    });
  }

  private of(game: number): Map<number, Seen> {
    if (!this.posts.has(game)) this.posts.set(game, new Map());
    return this.posts.get(game) as Map<number, Seen>;
  }

  private texts(game: number): string[] {
    return [...this.of(game).values()].map(({ text }) => text);
  }

  get count(): number {
    return [...this.posts.values()].reduce((sum, posts) => sum + posts.size, 0);
  }

  /** Gaps in the numbering, and the closing post if that has not come. */
  missing(game: number): number {
    const posts = this.of(game);
    const closed = this.texts(game).some((text) => text.includes('The dice secret was'));
    return Math.max(0, ...posts.keys()) - posts.size + (closed ? 0 : 1);
  }

  resolvedTwice(game: number): number {
    const steps = this.texts(game).flatMap((text) => STEP_HEADING.exec(text)?.[1] ?? []);
    return steps.length - new Set(steps).size;
  }

  diceOf(game: number, step: string): string | undefined {
    return [...this.of(game).values()].find(({ text }) => STEP_HEADING.exec(text)?.[1] === step)?.dice;
  }
}
