import { Refused } from '../../engine/refused.ts';
import { LONGEST_FLEET_NAME } from '../../lib/ships.ts';
import { download } from '../attachment.ts';
import type { Context } from '../context.ts';
import { button, buttons, type Form, type FormField, form, type Press } from '../control.ts';
import { fenced, lines, type Message, payloadOf } from '../message.ts';
import { advice } from '../text/text.ts';

interface Typed {
  name?: string;
  ships?: string;
}

const FORMATS = 'YAML, JSON, CSV or text';

const nameField = (value?: string): FormField => ({ id: 'name', label: 'Name', value, limit: LONGEST_FLEET_NAME });

export function listForm(
  { name, ships }: Typed,
  { control, hint, example }: Record<'control' | 'hint' | 'example', string>,
): Form {
  return form('Register a fleet', { control, once: true }, [
    nameField(name),
    { id: 'ships', label: 'Ships, one a line', hint, example, value: ships, long: true },
    { id: 'file', type: 'file', label: 'Or a file', hint: FORMATS },
  ]);
}

export function fileForm(control: string): Form {
  return form('Register a fleet', { control, once: true }, [
    { id: 'file', type: 'file', label: 'File', hint: FORMATS, required: true },
    { ...nameField(), hint: "By default, the file's" },
  ]);
}

/** The fleet that either form brings. */
export async function broughtIn(
  context: Context,
  { fields: { ships = '' }, files: { file } }: Press,
): Promise<[source: string, fileName: string]> {
  if (file && ships.trim()) throw new Refused('two-fleets', 'Give a list or a file, not both.');
  if (file) return [await download(context, file), file.name];
  if (ships) return [ships, 'New fleet'];
  throw new Refused('no-fleet', 'Type a list of ships, or add a file.');
}

/** Hands a refused list back. The message is the only copy, so it holds the text exactly, in code blocks. */
export function refusedList(error: unknown, { name, ships = '' }: Typed, control: string): Message {
  // A list that was sent twice is saved already, and needs no correcting. Nor can a file be corrected here.
  if (!(error instanceof Refused) || error.code === 'repeat' || !ships) throw error;
  const news = {
    text: lines(...error.message.split('\n').map((line) => `⚠️ ${advice(line)}`), 'Your list:'),
    body: [...(name ? [fenced(name)] : []), fenced(ships)],
  };
  // A list that is too long to show is attached, and a form cannot wait for a download.
  const label = payloadOf(news).files?.length ? 'Paste it again' : 'Correct it';
  return { ...news, rows: [buttons(button(label, { control, args: name ? ['named'] : [] }, 'main'))] };
}

/** What was typed, from the body of a `refusedList`. */
export function typedIn(body: string, named: boolean): Typed {
  const blocks = [...body.matchAll(/```\n(.*?)\n```/gs)].map(([, text = '']) => text.replace(/([`@])\u200b/g, '$1'));
  return { name: named ? blocks.shift() : undefined, ships: blocks[0] };
}
