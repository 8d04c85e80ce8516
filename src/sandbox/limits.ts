// The shapes and sizes that Discord accepts. Unknown keys are refused too: Discord would drop them silently.
import { z } from 'zod';
import { DiscordError } from './errors.ts';

const text = (max: number): z.ZodString => z.string().min(1).max(max);
const visible = (max: number): z.ZodString => z.string().trim().min(1).max(max);
const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;
const totalLength = (texts: unknown[]): number => texts.join('').length;

const id = z.int().optional();
const emoji = z.looseObject({ name: z.string().nullish() }).optional();
const link = z.url({ protocol: /^(https?|attachment)$/ });
const picture = z.looseObject({ url: link }).optional();

const embed = z.strictObject({
  type: z.literal('rich').optional(),
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  url: link.optional(),
  timestamp: z.string().optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  footer: z.strictObject({ text: text(2048), icon_url: link.optional() }).optional(),
  author: z.strictObject({ name: text(256), url: link.optional(), icon_url: link.optional() }).optional(),
  image: picture,
  thumbnail: picture,
  fields: z
    .array(z.strictObject({ name: z.string().max(256), value: z.string().max(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});
export type Embed = z.infer<typeof embed>;

/** Every text of an embed, in reading order. */
export function embedTexts({ author, title, description, fields = [], footer }: Embed): string[] {
  const texts = [
    author?.name,
    title,
    description,
    ...fields.flatMap((field) => [field.name, field.value]),
    footer?.text,
  ];
  return texts.filter((part) => part !== undefined);
}

const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.int().min(1).max(5),
    label: text(80).optional(),
    emoji,
    custom_id: text(100).optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((b) => b.label || b.emoji, 'a button needs a label or an emoji')
  .refine(
    (b) => (b.style === 5 ? b.url && !b.custom_id : b.custom_id && !b.url),
    'a link button needs a url, any other a custom_id, and none has both',
  );

const select = {
  id,
  custom_id: text(100),
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};
const selectOption = z.strictObject({
  label: text(100),
  value: text(100),
  description: z.string().max(100).optional(),
  emoji,
  default: z.boolean().optional(),
});
const stringSelect = z
  .strictObject({ ...select, type: z.literal(3), options: z.array(selectOption).min(1).max(25) })
  .refine((s) => distinct(s.options.map((option) => option.value)), 'option values must differ')
  .refine((s) => (s.max_values ?? 1) <= s.options.length, 'max_values is over the number of options')
  .refine((s) => (s.min_values ?? 1) <= (s.max_values ?? 1), 'min_values is over max_values')
  .refine((s) => s.options.filter((o) => o.default).length <= (s.max_values ?? 1), 'too many default options');
const defaultValues = z
  .array(z.strictObject({ id: z.string().regex(/^\d+$/), type: z.enum(['user', 'role', 'channel']) }))
  .max(25)
  .optional();
const userSelect = z.strictObject({ ...select, type: z.literal(5), default_values: defaultValues });

const row = z
  .strictObject({
    type: z.literal(1),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, userSelect]))
      .min(1)
      .max(5),
  })
  .refine((r) => r.components.length < 2 || r.components.every((c) => c.type === 2), 'a select needs a row to itself');
export type Row = z.infer<typeof row>;
export type Control = Row['components'][number];

const spoiler = z.boolean().nullish();
const media = z.strictObject({ url: link.max(2048) });
const mediaItem = z.strictObject({ media, description: text(1024).nullish(), spoiler });
const textDisplay = z.strictObject({
  type: z.literal(10),
  id,
  content: text(4000).refine((content) => content.trim() !== '', 'a text cannot be blank'),
});
/** Sections and separators, which the bot never sends, are left out. */
const inContainer = [
  row,
  textDisplay,
  z.strictObject({ type: z.literal(12), id, items: z.array(mediaItem).min(1).max(10) }),
  z.strictObject({ type: z.literal(13), id, spoiler, file: z.strictObject({ url: link.startsWith('attachment://') }) }),
] as const;
const container = z.strictObject({
  type: z.literal(17),
  id,
  spoiler,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion('type', inContainer)).min(1),
});
const layout = z.array(z.discriminatedUnion('type', [...inContainer, container]));
export type Layout = z.infer<typeof layout>;
export type Part = Layout[number] | Control;

/** The components of a message that is not Components V2. */
export const classicRows = z
  .array(row)
  .max(5)
  .refine(
    (rows) => distinct(rows.flatMap((r) => r.components.flatMap((c) => c.custom_id ?? []))),
    'a custom_id is repeated',
  );

const mentionIds = z.array(z.string()).max(100).nullish();
const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: mentionIds,
    roles: mentionIds,
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (m) => !m.parse?.some((kind) => kind !== 'everyone' && m[kind]?.length),
    'a kind of mention cannot be both parsed and listed',
  );

export const messageBody = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => totalLength(embeds.flatMap(embedTexts)) <= 6000, 'embeds hold over 6000 characters in all')
    .nullish(),
  components: layout.nullish(),
  attachments: z
    .array(
      z.looseObject({
        id: z.coerce.string(),
        filename: z.string().optional(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~(4 | 64 | 4096 | 32768)) === 0, 'a bot cannot set that flag')
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  tts: z.boolean().nullish(),
  message_reference: z.looseObject({ message_id: z.string(), fail_if_not_exists: z.boolean().optional() }).nullish(),
});
export type MessageBody = z.infer<typeof messageBody>;

const textInput = z
  .strictObject({
    type: z.literal(4),
    id,
    custom_id: text(100),
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine((input) => (input.value ?? '').length <= (input.max_length ?? 4000), 'the value is over max_length');
const field = { id, custom_id: text(100), required: z.boolean().optional() };
const upToTen = { min_values: z.int().min(0).max(10).optional(), max_values: z.int().min(1).max(10).optional() };
const ticks = z
  .array(selectOption.omit({ emoji: true }))
  .max(10)
  .refine((options) => distinct(options.map((option) => option.value)), 'option values must differ');
const input = z
  .discriminatedUnion('type', [
    textInput,
    stringSelect,
    userSelect.extend({ type: z.literal(6) }),
    z.strictObject({ ...field, ...upToTen, type: z.literal(19) }),
    z
      .strictObject({ ...field, type: z.literal(21), options: ticks.min(2) })
      .refine((group) => group.options.filter((o) => o.default).length < 2, 'too many default options'),
    z.strictObject({ ...field, ...upToTen, type: z.literal(22), options: ticks.min(1) }),
    z.strictObject({ id, custom_id: text(100), type: z.literal(23), default: z.boolean().optional() }),
  ])
  .refine((part) => !('disabled' in part && part.disabled), 'cannot be disabled')
  .refine(
    (part) => !('min_values' in part) || part.min_values !== 0 || part.required === false,
    'min_values can be 0 only when it is not required',
  );
export type Input = z.infer<typeof input>;
const label = z.strictObject({
  type: z.literal(18),
  id,
  label: text(45),
  description: text(100).optional(),
  component: input,
});

export const modalBody = z.strictObject({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (parts) => distinct(parts.flatMap((p) => (p.type === 18 ? p.component.custom_id : []))),
      'a custom_id is repeated',
    ),
});
export type ModalBody = z.infer<typeof modalBody>;

const localized = { name_localizations: z.unknown().optional(), description_localizations: z.unknown().optional() };
const choices = z
  .array(z.strictObject({ ...localized, name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);
export const choicesBody = z.strictObject({ choices });

const name = z
  .string()
  .regex(/^[-_\p{L}\p{N}]{1,32}$/u)
  .refine((word) => word === word.toLowerCase(), 'must be lower case');
const named = { ...localized, name, description: text(100) };
const valueOption = z
  .strictObject({
    ...named,
    type: z.literal([3, 4, 5, 6, 7, 8, 10, 11]),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((o) => !(o.autocomplete && o.choices?.length), 'autocomplete cannot go with choices');
export type ValueOption = z.infer<typeof valueOption>;

function optionList<T extends { name: string; type: number; required?: boolean }>(
  option: z.ZodType<T>,
): z.ZodOptional<z.ZodType<T[]>> {
  return z
    .array(option)
    .max(25)
    .refine((all) => distinct(all.map((o) => o.name)), 'option names must differ')
    .refine((all) => all.every((o, i) => !o.required || i === 0 || all[i - 1]?.required), 'required options come first')
    .refine((all) => new Set(all.map((o) => o.type <= 2)).size < 2, 'subcommands cannot go with other options')
    .optional();
}
const branch = { ...named, required: z.literal(false).optional() };
const subcommand = z.strictObject({ ...branch, type: z.literal(1), options: optionList(valueOption) });
const group = z.strictObject({ ...branch, type: z.literal(2), options: optionList(subcommand) });

interface Described {
  name: string;
  description: string;
  options?: Described[];
  choices?: z.infer<typeof choices>;
}

function commandTexts(node: Described): unknown[] {
  const choiceTexts = node.choices?.flatMap((choice) => [choice.name, choice.value]) ?? [];
  return [node.name, node.description, ...choiceTexts, ...(node.options?.flatMap(commandTexts) ?? [])];
}

const command = z
  .strictObject({
    ...named,
    type: z.literal(1).optional(),
    options: optionList(z.discriminatedUnion('type', [subcommand, group, valueOption])),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: z.array(z.int()).nullish(),
    integration_types: z.array(z.int()).nullish(),
    nsfw: z.boolean().optional(),
  })
  .refine((c) => totalLength(commandTexts(c)) <= 8000, 'a command holds over 8000 characters');
export type Command = z.infer<typeof command>;
export const commandsBody = z
  .array(command)
  .max(100)
  .refine((all) => distinct(all.map((c) => c.name)), 'command names must differ');

export const threadBody = z.strictObject({
  name: visible(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  type: z.literal([11, 12]).optional(),
  invitable: z.boolean().optional(),
  rate_limit_per_user: z.int().nullish(),
});
export const threadEditBody = threadBody
  .partial()
  .extend({ archived: z.boolean().optional(), locked: z.boolean().optional() });
export const callbackBody = z.strictObject({ type: z.literal([4, 5, 6, 7, 8, 9]), data: z.unknown().optional() });
export const dmBody = z.strictObject({ recipient_id: z.string() });
export const historyQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: z.coerce.bigint().optional(),
  after: z.coerce.bigint().optional(),
});

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new DiscordError(
    'invalid',
    result.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('; '),
  );
}
