import { Refused } from '../../../../engine/refused.ts';
import { button, buttons, type Form, form } from '../../../../ui/control.ts';
import { fenced, lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { LONGEST_FLEET_NAME } from '../../content/roster.ts';

interface Typed {
  name?: string;
  ships?: string;
}

const HEX_LIST = {
  control: 'fleet-typed',
  hint: '/navy lists the designs',
  example: 'Concord "Proxima", admiral\n2x Sentinel',
};

export function listForm({ name, ships }: Typed, { control, hint, example } = HEX_LIST): Form {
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
export function refusedList(error: unknown, { name, ships = '' }: Typed, control = 'fleet-retype'): Message {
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
