import type { ComponentChildren, JSX } from 'preact';
import { Button, Close } from '../../../../../ui/web/page/parts.tsx';
import type { Ship } from '../../../rules/ships/ship.ts';
import { hasSheet } from '../../../rules/ships/ship.ts';
import type { Sighting } from '../../../rules/state.ts';
import { stateOf } from '../../../rules/view.ts';
import type { Table } from '../table.ts';

export const KEEP_THE_LINK = 'Whoever holds this page’s link can give your orders, so keep it to yourself.';

export const nameOf = ({ id, name }: Ship | Sighting): string => `${id} ${name ?? ''}`.trim();

export function summaryOf(ship: Sighting): string {
  return hasSheet(ship)
    ? `${ship.design.name} · hull ${ship.hull}/${ship.design.hull}`
    : `${ship.size} · ${stateOf(ship)}`;
}

interface CardProps {
  title?: string;
  /** For a screen reader, where it has no title. */
  label?: string;
  subtitle?: string;
  close?(): void;
  /** Its buttons. */
  bar: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, label = 'Your orders', subtitle, close, bar, children }: CardProps): JSX.Element {
  return (
    <section class="card" aria-label={title ?? label}>
      {title && (
        <header>
          <div>
            <h2>{title}</h2>
            <p class="hint">{subtitle}</p>
          </div>
          {close && <Close press={close} />}
        </header>
      )}
      <div class="body">{children}</div>
      <div class="bar">{bar}</div>
    </section>
  );
}

export function More({ table, children = 'More' }: { table: Table; children?: string }): JSX.Element {
  return (
    <Button shortcut="m" press={() => table.point({ dialog: 'orders' })}>
      {children}
    </Button>
  );
}
