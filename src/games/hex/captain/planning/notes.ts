import { z } from 'zod';
import { say, wordsSchema } from '../../../../lib/phrase.ts';
import { printAction, printOrder } from '../../rules/lines/print-order.ts';
import { orderSchema } from '../../rules/orders/order.ts';
import { stepName } from '../../rules/rules.ts';
import { stepSchema } from '../../rules/state.ts';

const when = { turn: z.int(), step: stepSchema };

/** Something that was done for a player. `why` is the rules' refusal of the order. */
export const noteSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('lapsed'),
    ...when,
    order: orderSchema,
    why: wordsSchema,
    instead: orderSchema.optional(),
  }),
  z.object({ type: z.literal('cut'), ...when, order: orderSchema, why: wordsSchema, kept: orderSchema }),
  z.object({ type: z.literal(['standing', 'captain']), ...when, ships: z.array(z.string()) }),
  /** From a plan of format 1. */
  z.object({ type: z.literal('worded'), text: z.string() }),
]);
export type Note = z.infer<typeof noteSchema>;

export function noteText(note: Note): string {
  switch (note.type) {
    case 'lapsed': {
      const instead = note.instead ? ` Its standing order gave: ${printAction(note.instead)}.` : '';
      return `${stepName(note)}: "${printOrder(note.order)}" lapsed. ${say(note.why)}${instead}`;
    }
    case 'cut':
      return `${stepName(note)}: "${printOrder(note.order)}" was cut to "${printAction(note.kept)}". ${say(note.why)}`;
    case 'standing':
      return `${stepName(note)}: Standing orders were used for ${note.ships.join(', ')}.`;
    case 'captain':
      return `${stepName(note)}: The captain ordered ${note.ships.join(', ')}.`;
    case 'worded':
      return note.text;
  }
}
