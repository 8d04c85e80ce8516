import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PastStep } from '../../../../ui/web/contract.ts';
import type { BattleEvent } from '../../rules/events.ts';
import type { BattleView } from '../../rules/state.ts';
import { captionOf } from '../../text/slides.ts';
import type { BattleProps } from './table.ts';

/** After a long absence, only about a turn is played. */
const MOST_CAUGHT_UP = 5;
/** How long the end of a step stays, before the next or the present. */
const LINGER_MS = 1100;

export type Past = PastStep<BattleView, BattleEvent>;

export interface Playback {
  /** The step that is shown in place of the present. */
  past: Past | null;
  /** Whether it will run on to the present by itself. */
  isRunning: boolean;
  show(step: number, runsOn?: boolean): void;
  toPresent(): void;
  /** For the map to call when a step has played. */
  played(): void;
  /** Cuts a run short. */
  skip(): void;
}

/** Plays each step as it resolves, and lets the player step back through the battle. */
export function usePlayback({ state, line, say }: BattleProps): Playback {
  const [shown, setShown] = useState<{ past: Past; isRunning: boolean } | null>(null);
  const latest = useRef({ shown, state });
  latest.current = { shown, state };
  const before = useRef(state);
  /** Counts what has been asked for, so that a late answer or timer does nothing. */
  const asked = useRef(0);

  function toPresent(): void {
    asked.current++;
    setShown(null);
  }

  async function show(step: number, isRunning = false): Promise<void> {
    if (step < 1 || step > latest.current.state.step) return;
    const ask = ++asked.current;
    const past = await line.past(step);
    if (ask !== asked.current) return;
    setShown(past && { past, isRunning });
    if (!past && !isRunning) say('That step cannot be shown just now.', true);
  }

  function played(): void {
    const ask = asked.current;
    setTimeout(() => {
      const { shown, state } = latest.current;
      if (ask !== asked.current || !shown?.isRunning) return;
      if (shown.past.step < state.step) return void show(shown.past.step + 1, true);
      say(captionOf(shown.past.events));
      toPresent();
    }, LINGER_MS);
  }

  useLayoutEffect(() => {
    const { step, view } = before.current;
    before.current = state;
    if (step === state.step || shown) return;
    // The old position stays until its events arrive, or the ships would jump to the end and back.
    const past = { step, view, events: [], after: null, rolledBack: false };
    setShown({ past, isRunning: true });
    void show(Math.max(step + 1, state.step - MOST_CAUGHT_UP + 1), true);
  }, [state]);

  const isRunning = shown?.isRunning ?? false;
  return { past: shown?.past ?? null, isRunning, show, toPresent, played, skip: () => isRunning && toPresent() };
}
