import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  type CommandInteractionOption,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { Refused } from '../engine/refused.ts';
import { folded, isBlank } from '../lib/names.ts';
import type { Context } from './context.ts';
import type { Controls, Form } from './control.ts';
import { clip, type Message } from './message.ts';

const SUGGESTION_LIMIT = 25;
/** Parts a suggestion's value from its detail. Phones sometimes submit the whole label. */
const DETAIL = ' · ';
/** The same inside a name, with spaces that are not cut at and that compare as ordinary ones. */
const NOT_DETAIL = '\u00a0·\u00a0';

export interface Suggestion {
  value: string;
  detail?: string;
  /** Lower comes first. */
  rank?: number;
}

/** The options typed so far, by name. */
export type Typed = Record<string, string | undefined>;

export type Completer = (context: Context, typed: Typed) => Promise<Suggestion[]>;

export interface Option<Value> {
  definition: { type: ApplicationCommandOptionType; description: string; required?: boolean } & Record<string, unknown>;
  read(given: CommandInteractionOption | undefined): Value;
  complete?: Completer;
}

function option<Value>(definition: Option<Value>['definition']): Option<Value | undefined> {
  return { definition, read: (given) => given?.value as Value | undefined };
}

export function text(description: string, limit = 100): Option<string | undefined> {
  return {
    definition: { type: ApplicationCommandOptionType.String, description, max_length: limit },
    read(given) {
      const typed = given && String(given.value);
      if (!typed?.trim() || !isBlank(typed)) return typed;
      throw new Refused('invisible', `That ${given?.name} has only invisible characters. Type one that can be seen.`);
    },
  };
}

export function withoutDetail(value: string): string {
  return value.split(DETAIL, 1)[0] ?? '';
}

/** Text with suggestions. Users can still send anything. */
export function suggested(description: string, complete: Completer): Option<string | undefined> {
  return {
    definition: { ...text(description, 200).definition, autocomplete: true },
    read: (given) => given && withoutDetail(String(given.value)),
    complete,
  };
}

/** One of a fixed set, given as values and their labels. */
export function choice<Value extends string>(
  description: string,
  labels: Record<Value, string>,
): Option<Value | undefined> {
  const choices = Object.entries<string>(labels).map(([value, name]) => ({ name: clip(name, 100), value }));
  return option({ type: ApplicationCommandOptionType.String, description, choices });
}

export function integer(description: string, least: number, most: number): Option<number | undefined> {
  return option({ type: ApplicationCommandOptionType.Integer, description, min_value: least, max_value: most });
}

export function yesNo(description: string): Option<boolean | undefined> {
  return option({ type: ApplicationCommandOptionType.Boolean, description });
}

/** Gives the user's id. */
export function user(description: string): Option<string | undefined> {
  return option({ type: ApplicationCommandOptionType.User, description });
}

/** A user, who may turn out to be a bot. */
export function person(description: string): Option<{ id: string; bot: boolean } | undefined> {
  return {
    definition: user(description).definition,
    read: (given) => given && { id: String(given.value), bot: given.user?.bot ?? false },
  };
}

export function required<Value>(optional: Option<Value | undefined>): Option<Value> {
  return { ...optional, definition: { ...optional.definition, required: true } } as Option<Value>;
}

type Options = Record<string, Option<unknown>>;
export type Values<Given extends Options> = { [Name in keyof Given]: ReturnType<Given[Name]['read']> };

/** A command without subcommands, or one subcommand. Its answer is private. */
export interface Action<Given extends Options = Options> {
  description: string;
  options: Given;
  /** A form to show instead of running, for some values. It must be quick: a form cannot be deferred. */
  form?(context: Context, values: Values<Given>): Form | null;
  /** Whether it may run before it is acknowledged, which saves a request. Only for brief work on a draft. */
  isQuick?: boolean;
  run(context: Context, values: Values<Given>): Promise<Message>;
}

/** Types an action's values by its options. */
export function action<Given extends Options>(definition: Action<Given>): Action {
  return definition;
}

/** Subcommands under one name, which count as one of a command's 25. An empty group is not registered. */
export interface Group {
  description: string;
  subcommands: Record<string, Action>;
}

export type Command = {
  name: string;
  controls?: Controls;
  /** Whether it, and its controls, also work in a DM with the bot. */
  inDms?: boolean;
} & (Action | { description: string; subcommands: Record<string, Action | Group> });

function optionsOf({ options }: Action): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(
    ([name, { definition }]) => ({ name, ...definition }) as APIApplicationCommandBasicOption,
  );
}

function subcommandOf([name, action]: [string, Action]): APIApplicationCommandSubcommandOption {
  return {
    type: ApplicationCommandOptionType.Subcommand,
    name,
    description: action.description,
    options: optionsOf(action),
  };
}

export function definitionOf(command: Command): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const options: APIApplicationCommandOption[] =
    'subcommands' in command
      ? Object.entries(command.subcommands)
          .filter(([, part]) => !('subcommands' in part) || Object.keys(part.subcommands).length > 0)
          .map(([name, part]) =>
            'subcommands' in part
              ? {
                  type: ApplicationCommandOptionType.SubcommandGroup,
                  name,
                  description: part.description,
                  options: Object.entries(part.subcommands).map(subcommandOf),
                }
              : subcommandOf([name, part]),
          )
      : optionsOf(command);
  return {
    name: command.name,
    description: command.description,
    options,
    contexts: [InteractionContextType.Guild, ...(command.inDms ? [InteractionContextType.BotDM] : [])],
    // Otherwise Discord may let people add the commands to their accounts, and use them where the bot is not.
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

/** The suggestions that match what is typed, as Discord wants them. */
export function choicesOf(suggestions: Suggestion[], typed: string): { name: string; value: string }[] {
  const wanted = folded(typed);
  return suggestions
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .map(({ value, detail }) => ({ value: value.replaceAll(DETAIL, NOT_DETAIL), detail }))
    .map(({ value, detail }) => ({ name: detail ? value + DETAIL + detail : value, value }))
    .filter(({ name, value }) => value.length <= 100 && folded(name).includes(wanted))
    .slice(0, SUGGESTION_LIMIT)
    .map(({ name, value }) => ({ name: clip(name, 100), value }));
}
