import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lineHtml } from '../../replay/html.ts';

/** Strokes on a square of 24. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps {
  press(): void;
  look?: 'main' | 'go' | 'danger' | 'aim' | 'row' | 'quiet' | false;
  /** For a screen reader, where the text is not enough. */
  label?: string;
  /** It keeps the focus, which a disabled button would drop. */
  isOff?: boolean;
  isPressed?: boolean;
  /** A letter, which the page's own handler of keys looks for. */
  shortcut?: string;
  children: ComponentChildren;
}

export function Button({ press, look, label, isOff, isPressed, shortcut, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={look || undefined}
      aria-label={label}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      aria-keyshortcuts={shortcut}
      onClick={() => isOff || press()}
    >
      {children}
    </button>
  );
}

export function Close({ press }: { press(): void }): JSX.Element {
  return (
    <Button look="quiet" label="Close" press={press}>
      <Icon path="M6 6l12 12M18 6L6 18" />
    </Button>
  );
}

/** Lines of the Markdown that chat is sent. `lineHtml` escapes all but its own tags. */
export function Lines({ lines }: { lines: readonly string[] }): JSX.Element {
  return <div class="lines" dangerouslySetInnerHTML={{ __html: lines.map(lineHtml).join('') }} />;
}

interface DialogProps {
  title: string;
  close(): void;
  children: ComponentChildren;
}

/** Escape closes it, and so does a tap outside. */
export function Dialog({ title, close, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={close}
      onPointerDown={({ target }) => target === dialog.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <Close press={close} />
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}
