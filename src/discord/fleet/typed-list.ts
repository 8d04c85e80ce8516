import { LONGEST_FLEET_NAME } from '../../content/roster.ts';
import { plain } from '../../render/text.ts';
import { button, buttons, type Form, form } from '../control.ts';
import { fenced, lines, type Message } from '../message.ts';

interface Typed {
  name?: string;
  ships?: string;
}

export function listForm({ name, ships }: Typed): Form {
  return form('Register a fleet', { control: 'fleet-typed' }, [
    { id: 'name', label: 'Name', value: name, limit: LONGEST_FLEET_NAME },
    {
      id: 'ships',
      label: 'Ships, one a line',
      hint: '/navy lists the designs',
      example: 'Concord "Proxima", admiral\n2x Sentinel',
      value: ships,
      long: true,
      required: true,
    },
  ]);
}

/** Hands a refused list back. The message is the only copy, so it holds the text exactly, in code blocks. */
export function refusedList(why: string, { name, ships = '' }: Typed): Message {
  return {
    text: lines(...why.split('\n').map((line) => `⚠️ ${plain(line)}`), 'Your list:'),
    body: [...(name ? [fenced(name)] : []), fenced(ships)],
    rows: [buttons(button('Correct it', { control: 'fleet-retype', args: name ? ['named'] : [] }, 'main'))],
  };
}

/** What was typed, from the body of a `refusedList`. */
export function typedIn(body: string, named: boolean): Typed {
  const blocks = [...body.matchAll(/```\n(.*?)\n```/gs)].map(([, text = '']) => text.replace(/([`@])\u200b/g, '$1'));
  return { name: named ? blocks.shift() : undefined, ships: blocks[0] };
}
