import type { ComponentChildren, JSX } from 'preact';
import type { BoardState } from '../contract.ts';
import { Button, Icon } from './parts.tsx';

const DUE = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

interface HeadingProps {
  title: string;
  /** The player's, or null for a spectator. */
  side: string | null;
  state: BoardState;
  replay(): void;
  /** The score, or the like. */
  children: ComponentChildren;
}

export function Heading({ title, side, state, replay, children }: HeadingProps): JSX.Element {
  const clock = state.isPaused ? 'paused' : state.dueAt && `due ${DUE.format(state.dueAt)}`;
  return (
    <header>
      <div>
        <h1>{title}</h1>
        <p class="hint">{[side ? `You are ${side}` : 'Watching', clock, state.name].filter(Boolean).join(' · ')}</p>
      </div>
      {children}
      <Button look="quiet" label="Replay" isOff={state.step < 2} press={replay}>
        <Icon path="M4 12a8 8 0 1 0 3-6.2L4 8.5M4 4v4.5h4.5M12 8v4l3 2" />
      </Button>
    </header>
  );
}
