import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../engine/clock/clock.ts';
import { Refused } from '../../engine/refused.ts';
import type { Context } from '../../ui/context.ts';
import { button, buttons, type Controls, type Form } from '../../ui/control.ts';
import type { Message } from '../../ui/message.ts';

/** Half of Discord's three seconds. The rest is for the interaction's way here, and the answer's way back. */
const PATIENCE_MS = 1500;
const KEPT_MS = 10 * MINUTE_MS;
const MOST_KEPT = 1000;
const CONTROL = 'slow-form';

/** The form or answer, or null if it is not made in time to be an interaction's first response. */
export function inTime<Made>(making: Promise<Made>, ms = PATIENCE_MS): Promise<Made | null> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, null);
    making.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A form cannot be deferred. One that the database has held up is kept here, behind a button that opens it without
 * asking the database again. It is dropped when its user does anything else, which might change what it should show.
 */
export class SlowForms {
  private readonly kept = new LRUCache<string, { id: string; form: Form }>({ max: MOST_KEPT, ttl: KEPT_MS });

  readonly controls: Controls = {
    [CONTROL]: {
      form: async ({ userId }, { args: [id] }) => {
        const kept = this.kept.get(userId);
        if (kept && kept.id === id) return kept.form;
        throw new Refused('no-form', 'That form is out of date. Use the control that you first opened it with.');
      },
    },
  };

  offer({ userId, interactionId: id }: Context, form: Form): Message {
    this.kept.set(userId, { id, form });
    return {
      text: 'I was too busy to open that form at once. It is ready now.',
      rows: [buttons(button('Open the form', { control: CONTROL, args: [id] }, 'main'))],
    };
  }

  drop({ userId }: Context): void {
    this.kept.delete(userId);
  }
}
