import { type FunctionComponent, type JSX, render } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { Connection, type Outcome } from '../connection.ts';
import { type BoardRefusal, type BoardState, DEAD_LINK } from '../contract.ts';

/** Time to read a message. */
const readingMs = (text: string): number => 3000 + 50 * text.length;

export interface BoardProps<View, Event, Draft, Act> {
  state: BoardState<View, Draft>;
  line: Connection<View, Event, Draft, Act>;
  /** Shows a few words for a while. */
  say(text: string, isBad?: boolean): void;
  /** Says why an act was refused, or else its notes, or else `done`. Gives whether it was done. */
  tell(outcome: Outcome, done?: string): boolean;
}

function Notice({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <main class="notice">
      <h1>{title}</h1>
      <p role="alert">{text}</p>
    </main>
  );
}

/** The old one if they are equal, so that nothing that rests on it is worked out or painted again. */
export function unchanged<Value>(old: Value | undefined, fresh: Value): Value {
  return old === fresh || JSON.stringify(old) === JSON.stringify(fresh) ? (old as Value) : fresh;
}

type Page<View, Event, Draft, Act> = FunctionComponent<BoardProps<View, Event, Draft, Act>>;

function Shell<View, Event, Draft, Act>({ Board }: { Board: Page<View, Event, Draft, Act> }): JSX.Element {
  const [state, setState] = useState<BoardState<View, Draft> | null>(null);
  const [trouble, setTrouble] = useState<BoardRefusal | null>(null);
  const [message, setMessage] = useState({ text: '', isBad: false });
  const [fault] = useErrorBoundary(reportError);
  const line = useMemo(
    () =>
      new Connection<View, Event, Draft, Act>(location.href, {
        show: (fresh) =>
          setState((old) => ({
            ...fresh,
            view: unchanged(old?.view, fresh.view),
            allies: unchanged(old?.allies, fresh.allies),
          })),
        trouble: setTrouble,
      }),
    [],
  );
  useEffect(() => {
    const follow = (): void => (document.hidden ? line.close() : line.open());
    document.addEventListener('visibilitychange', follow);
    // A new link to the same page differs only in its fragment, which loads nothing.
    addEventListener('hashchange', () => location.reload());
    // A message must not hide the map from a player who has moved on.
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, hush, true);
    line.open();
  }, []);
  useEffect(() => {
    if (state) document.title = `${state.name} · ${state.stepName}`;
  }, [state]);
  useEffect(() => {
    const timer = message.text && setTimeout(hush, readingMs(message.text));
    return () => clearTimeout(timer);
  }, [message]);

  const say = (text: string, isBad = false): void => setMessage({ text, isBad });
  const hush = (): void => setMessage((old) => (old.text ? { text: '', isBad: false } : old));
  function tell(outcome: Outcome, done = ''): boolean {
    if ('refusal' in outcome) say(outcome.refusal.message, true);
    else say(outcome.notes.join('\n') || done);
    return 'notes' in outcome;
  }

  if (fault) return <Notice title="The board has stopped" text="Your orders are safe. Reload, or go on in Discord." />;
  if (trouble && DEAD_LINK.includes(trouble.code)) return <Notice title="This link is closed" text={trouble.message} />;
  if (!state) return <Notice title="Opening the board…" text={trouble?.message ?? ''} />;
  return (
    <>
      <Board state={state} line={line} say={say} tell={tell} />
      <div class="messages" role="status">
        {trouble && trouble.message !== message.text && <p class="bad">{trouble.message}</p>}
        {message.text && <p class={message.isBad ? 'bad' : undefined}>{message.text}</p>}
      </div>
    </>
  );
}

/** Shows a game's board for as long as the page's link works. */
export function openBoard<View, Event, Draft, Act>(Board: Page<View, Event, Draft, Act>): void {
  render(<Shell Board={Board} />, document.body);
}
