import { verdict } from '../../../ui/text/text.ts';
import type { War } from '../../campaign/rules/state.ts';
import { warVerdict } from '../../campaign/text/events.ts';
import type { QuickBattle } from '../../quick/rules/state.ts';
import { quickVerdict } from '../../quick/text/words.ts';
import type { BattleView } from '../rules/state.ts';

const RESULTS: Record<string, (view: never) => string | null> = {
  battle: (view: BattleView) => view.result && verdict(view, view.result).sentence,
  campaign: ({ result }: War) => result && warVerdict(result),
  quick: ({ result }: QuickBattle) => result && quickVerdict(result),
};

/** How a game ended, not escaped. A kind that has no words for it gives its result as JSON. */
export function resultText(kind: string, view: unknown): string {
  return RESULTS[kind]?.(view as never) ?? JSON.stringify((view as { result?: unknown }).result ?? null);
}
