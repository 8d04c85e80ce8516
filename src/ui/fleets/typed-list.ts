import { Refused } from '../../engine/refused.ts';
import { LONGEST_FLEET_NAME } from '../../lib/ships.ts';
import { button, buttons, type Form, form } from '../control.ts';
import { fenced, lines, type Message } from '../message.ts';
import { plain } from '../text/text.ts';

interface Typed {
  name?: string;
  ships?: string;
}

export function listForm(
  { name, ships }: Typed,
  { control, hint, example }: Record<'control' | 'hint' | 'example', string>,
): Form {
  return form('Register a fleet', { control, once: true }, [
    { id: 'name', label: 'Name', value: name, limit: LONGEST_FLEET_NAME },
    {
      id: 'ships',
      label: 'Ships, one a line',
      hint,
      example,
      value: ships,
      long: true,
      required: true,
    },
  ]);
}

/** Hands a refused list back. The message is the only copy, so it holds the text exactly, in code blocks. */
export function refusedList(error: unknown, { name, ships = '' }: Typed, control: string): Message {
  // A list that was sent twice is saved already, and needs no correcting.
  if (!(error instanceof Refused) || error.code === 'repeat') throw error;
  return {
    text: lines(...error.message.split('\n').map((line) => `⚠️ ${plain(line)}`), 'Your list:'),
    body: [...(name ? [fenced(name)] : []), fenced(ships)],
    rows: [buttons(button('Correct it', { control, args: name ? ['named'] : [] }, 'main'))],
  };
}

/** What was typed, from the body of a `refusedList`. */
export function typedIn(body: string, named: boolean): Typed {
  const blocks = [...body.matchAll(/```\n(.*?)\n```/gs)].map(([, text = '']) => text.replace(/([`@])\u200b/g, '$1'));
  return { name: named ? blocks.shift() : undefined, ships: blocks[0] };
}
