import { createHash, randomBytes } from 'node:crypto';
import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type Attachment,
  ButtonStyle,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import type { GameRef } from '../engine/game.ts';
import type { Context } from './context.ts';
import { clip, type Message, type Row } from './message.ts';

export const MENU_LIMIT = 25;
/** Menus in a row for one list: enough for the largest fleet. */
const MOST_MENUS = 8;
/** A longer list is easier to read as a menu. */
const MOST_TICKS = 5;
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
  /** What was picked in a form. A ticked checkbox has one value. */
  picked: Record<string, string[] | undefined>;
  files: Record<string, Attachment | undefined>;
  /** The body of the message that the control is on, which can hold more than an address can. */
  body: string;
}

export type Form = APIModalInteractionResponseCallbackData;

/** What a button, menu or form does. A private panel is edited in place; a public post gets a private reply. */
export type Control =
  | { run(context: Context, press: Press): Promise<Message> /** As an action's. */; isQuick?: boolean }
  | { form(context: Context, press: Press): Promise<Form> };

export type Controls = Record<string, Control>;

const escapeArg = (arg: string | number): string => String(arg).replace(/[%:]/g, encodeURIComponent);

export function controlId({ control, game, args = [], once }: Address): string {
  const name = once ? `${control}.${randomBytes(6).toString('hex')}` : control;
  return [name, game?.id ?? '', game?.step ?? '', ...args.map(escapeArg)].join(':');
}

export function readControlId(
  customId: string,
): { control: string; once: boolean; game: GameRef; args: string[] } | null {
  const match = /^([\w-]+)(\.\w+)?(?:\+\d)?:(\d{0,9}):(\d{0,9})(?::(.*))?$/s.exec(customId);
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

function clipped(option: APISelectMenuOption): APISelectMenuOption {
  const { label, description } = option;
  return { ...option, label: clip(label, 100), description: description ? clip(description, 100) : undefined };
}

/**
 * From `least` to `picks` must be picked. With no options, the row is left out of the message. Those past 25 go in
 * further menus underneath, which say what part of the list they hold.
 */
export function menu(
  placeholder: string,
  address: Address,
  options: APISelectMenuOption[],
  picks = 1,
  least = picks,
): Row {
  const length = Math.min(MOST_MENUS, Math.ceil(options.length / MENU_LIMIT));
  const components = Array.from({ length }, (_, page): Row['components'][number] => {
    const shown = pageOf(options, page).map(clipped);
    const before = page * MENU_LIMIT;
    const part = page === 0 ? '' : ` (${before + 1} to ${before + shown.length} of ${options.length})`;
    return {
      type: ComponentType.StringSelect,
      // Discord wants a different id for each.
      custom_id: controlId(address).replace(':', page === 0 ? ':' : `+${page}:`),
      placeholder: clip(placeholder, 150 - part.length) + part,
      options: shown,
      ...(picks > 1 && { min_values: Math.min(least, shown.length), max_values: Math.min(picks, shown.length) }),
    };
  });
  return { type: ComponentType.ActionRow, components };
}

/** One menu's worth. Pages wrap round, so a single "more" button reaches them all. */
export function pageOf<Item>(items: Item[], page: number, size = MENU_LIMIT): Item[] {
  const start = (page % Math.ceil(items.length / size) || 0) * size;
  return items.slice(start, start + size);
}

interface TextField {
  type?: undefined;
  example?: string;
  value?: string;
  /** Takes several lines. */
  long?: boolean;
  limit?: number;
}

/** A form has up to five. */
export type FormField = { id: string; label: string; hint?: string; required?: boolean } & (
  | TextField
  /** Up to 25 options, of which `values` are picked at first. */
  | { type: 'one' | 'some'; options: Omit<APISelectMenuOption, 'emoji'>[]; values?: string[] }
  | { type: 'checkbox'; ticked?: boolean }
  | { type: 'role'; value?: string }
  | { type: 'file' }
);

function inputOf(field: FormField): APIComponentInLabel {
  const shared = { custom_id: field.id, required: field.required ?? false };
  switch (field.type) {
    case undefined:
      return {
        ...shared,
        type: ComponentType.TextInput,
        style: field.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
        placeholder: field.example && clip(field.example, 100),
        value: field.value || undefined,
        max_length: field.limit ?? FIELD_LIMIT,
      };
    case 'checkbox':
      return { type: ComponentType.Checkbox, custom_id: field.id, default: field.ticked };
    case 'file':
      return { ...shared, type: ComponentType.FileUpload };
    case 'role': {
      const roles = field.value ? [{ id: field.value, type: SelectMenuDefaultValueType.Role } as const] : [];
      return { ...shared, type: ComponentType.RoleSelect, default_values: roles };
    }
    default: {
      const options = field.options.map((each) => clipped({ ...each, default: field.values?.includes(each.value) }));
      const isShort = options.length > 1 && options.length <= MOST_TICKS;
      if (isShort && field.type === 'one') return { ...shared, type: ComponentType.RadioGroup, options };
      const count = { min_values: field.required ? 1 : 0, max_values: field.type === 'one' ? 1 : options.length };
      return { ...shared, ...count, options, type: isShort ? ComponentType.CheckboxGroup : ComponentType.StringSelect };
    }
  }
}

export function form(title: string, address: Address, fields: FormField[]): Form {
  return {
    title: clip(title, 45),
    custom_id: controlId(address),
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: clip(field.label, 45),
      description: field.hint ? clip(field.hint, 100) : undefined,
      component: inputOf(field),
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
