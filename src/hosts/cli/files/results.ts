import type { War } from '../../../games/campaign/rules/state.ts';
import { warVerdict } from '../../../games/campaign/text/events.ts';
import type { BattleView } from '../../../games/hex/rules/state.ts';
import { verdict } from '../../../games/hex/rules/verdict.ts';
import type { QuickBattle } from '../../../games/quick/rules/state.ts';
import { quickVerdict } from '../../../games/quick/rules/words.ts';

const RESULTS: Record<string, (view: never) => string | null> = {
  battle: (view: BattleView) => view.result && verdict(view, view.result).sentence,
  campaign: ({ result }: War) => result && warVerdict(result),
  quick: ({ result }: QuickBattle) => result && quickVerdict(result),
};

/** How a game ended, not escaped. A kind that has no words for it gives its result as JSON. */
export function resultText(kind: string, view: unknown): string {
  return RESULTS[kind]?.(view as never) ?? JSON.stringify((view as { result?: unknown }).result ?? null);
}
