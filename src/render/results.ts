import type { BattleView } from '../rules/battle/state.ts';
import type { War } from '../rules/campaign/state.ts';
import type { QuickBattle } from '../rules/quick/state.ts';
import { warVerdict } from './campaign/events.ts';
import { quickVerdict } from './quick/words.ts';
import { verdict } from './text.ts';

const RESULTS: Record<string, (view: never) => string | null> = {
  battle: (view: BattleView) => view.result && verdict(view, view.result).sentence,
  campaign: ({ result }: War) => result && warVerdict(result),
  quick: ({ result }: QuickBattle) => result && quickVerdict(result),
};

/** How a game ended, not escaped. A kind that has no words for it gives its result as JSON. */
export function resultText(kind: string, view: unknown): string {
  return RESULTS[kind]?.(view as never) ?? JSON.stringify((view as { result?: unknown }).result ?? null);
}
