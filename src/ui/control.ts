import { createHash, randomBytes } from 'node:crypto';
import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { GameRef } from '../engine/game.ts';
import type { Context } from './context.ts';
import { clip, type Message, type Row } from './message.ts';

export const MENU_LIMIT = 25;
export const FIELD_LIMIT = 4000;

/** All that a control remembers, since nothing is kept in memory. It proves nothing about who may use it. */
export interface Address {
  control: string;
  /** With a step, the control is refused once that step has passed. */
  game?: GameRef;
  args?: (string | number)[];
  /** For a form, or a control on a private panel, that makes something: each drawing of it acts once. */
  once?: boolean;
}

export interface Press {
  game: GameRef;
  args: string[];
  /** What was picked from a menu. */
  values: string[];
  /** What was typed in a form. */
  fields: Record<string, string>;
  /** The body of the message that the control is on, which can hold more than an address can. */
  body: string;
}

export type Form = APIModalInteractionResponseCallbackData;

/** What a button, menu or form does. A private panel is edited in place; a public post gets a private reply. */
export type Control =
  { run(context: Context, press: Press): Promise<Message> } | { form(context: Context, press: Press): Promise<Form> };

export type Controls = Record<string, Control>;

const escapeArg = (arg: string | number): string => String(arg).replace(/[%:]/g, encodeURIComponent);

export function controlId({ control, game, args = [], once }: Address): string {
  const name = once ? `${control}.${randomBytes(6).toString('hex')}` : control;
  return [name, game?.id ?? '', game?.step ?? '', ...args.map(escapeArg)].join(':');
}

export function readControlId(
  customId: string,
): { control: string; once: boolean; game: GameRef; args: string[] } | null {
  const match = /^([\w-]+)(\.\w+)?:(\d{0,9}):(\d{0,9})(?::(.*))?$/s.exec(customId);
  if (!match) return null;
  const [, control = '', drawing, id, step, args] = match;
  return {
    control,
    once: drawing !== undefined,
    game: { id: Number(id), step: step ? Number(step) : undefined },
    args: args?.split(':').map((arg) => arg.replace(/%25|%3A/g, decodeURIComponent)) ?? [],
  };
}

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Button = APIButtonComponentWithCustomId;

export function button(label: string, address: Address, style: keyof typeof STYLES = 'plain'): Button {
  return { type: ComponentType.Button, label: clip(label, 80), style: STYLES[style], custom_id: controlId(address) };
}

/** A button that opens an address, such as a thread's. */
export function linkButton(label: string, url: string): APIButtonComponentWithURL {
  return { type: ComponentType.Button, label: clip(label, 80), style: ButtonStyle.Link, url };
}

/** A row of up to five buttons. Pass `false` for one that does not apply. */
export function buttons(...row: (Button | APIButtonComponentWithURL | false)[]): Row {
  return { type: ComponentType.ActionRow, components: row.filter((each) => each !== false) };
}

/** A menu of the first 25 options. With none, the row is left out of the message. From `least` to `picks` must be picked. */
export function menu(
  placeholder: string,
  address: Address,
  options: APISelectMenuOption[],
  picks = 1,
  least = picks,
): Row {
  const fitted = options.slice(0, MENU_LIMIT).map((option) => ({
    ...option,
    label: clip(option.label, 100),
    description: option.description ? clip(option.description, 100) : undefined,
  }));
  const count = picks > 1 && { min_values: least, max_values: picks };
  const select = { custom_id: controlId(address), placeholder: clip(placeholder, 150), options: fitted, ...count };
  return {
    type: ComponentType.ActionRow,
    components: fitted.length > 0 ? [{ type: ComponentType.StringSelect, ...select }] : [],
  };
}

/** One menu's worth. Pages wrap round, so a single "more" button reaches them all. */
export function pageOf<Item>(items: Item[], page: number, size = MENU_LIMIT): Item[] {
  const start = (page % Math.ceil(items.length / size) || 0) * size;
  return items.slice(start, start + size);
}

export interface FormField {
  id: string;
  label: string;
  hint?: string;
  example?: string;
  value?: string;
  /** Takes several lines. */
  long?: boolean;
  required?: boolean;
  limit?: number;
}

export function form(title: string, address: Address, fields: FormField[]): Form {
  return {
    title: clip(title, 45),
    custom_id: controlId(address),
    components: fields.map(({ id, label, hint, example, value, long, required = false, limit = FIELD_LIMIT }) => ({
      type: ComponentType.Label,
      label: clip(label, 45),
      description: hint && clip(hint, 100),
      component: {
        type: ComponentType.TextInput,
        custom_id: id,
        style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
        placeholder: example && clip(example, 100),
        value: value || undefined,
        required,
        max_length: limit,
      },
    })),
  };
}

export function digestOf(value: unknown): Buffer {
  return createHash('sha256').update(JSON.stringify(value)).digest();
}

/** A short name for something that is too long to put in a control. */
export function fingerprint(value: unknown): string {
  return digestOf(value).toString('base64url').slice(0, 10);
}

/** Opens the presser's own panel in a game of any kind. */
export function panelButton(label: string, id: number): Button {
  return button(label, { control: 'panel', game: { id } }, 'main');
}
