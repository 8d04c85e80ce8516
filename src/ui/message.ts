import {
  type APIActionRowComponent,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIMediaGalleryComponent,
  type APIMessageTopLevelComponent,
  type APITextDisplayComponent,
  AttachmentBuilder,
  type BaseMessageOptions,
  type Client,
  ComponentType,
  MessageFlags,
} from 'discord.js';
import { withCommandLinks } from './text/command-links.ts';
import { fitted, type Room } from './text/fit.ts';

const MOST_COMPONENTS = 40;
const MOST_CHARACTERS = 4000;
const MOST_FILES = 10;
const PROMPT: Room = { characters: 1500, texts: 1 };
const ALT_LIMIT = 1024;
const BOX_COLOUR = 0x2b4c7e;
const MORE = '*The rest is in the attached file.*';
const ANIMATION = { name: 'replay.gif', alt: 'An animated replay of the game' };
/** The file that has all the lines of a message that could not show them. */
export const IN_FULL = 'in-full.md';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A picture that Discord has. */
export interface Shown {
  id: string;
  name: string;
  alt?: string;
}

export interface Picture {
  png: Buffer;
  alt: string;
  name?: string;
  /** Shown under this picture, before the next. */
  lines?: string[];
}

/**
 * Anything that the bot says, in the order that it is shown. All text is Markdown, so users' text must have been through
 * `plain`. Lines may be of any number.
 */
export interface Message {
  text: string;
  picture?: Picture;
  /** Further pictures. Where there is no room for all, the last are shown. */
  pictures?: Picture[];
  /** A picture that the panel already has, and keeps. `afresh` stands in for it, if another tap has just replaced it. */
  keeps?: Shown & { afresh?(): Promise<Partial<Message>> };
  /** Why a panel lacks its picture. It goes with the footer. */
  noPicture?: string;
  body?: string[];
  /** A GIF. */
  animation?: Buffer;
  files?: { name: string; data: Buffer }[];
  /** What to do next. It stands by the controls, where a phone shows it, and lines are cut before it is. */
  prompt?: string;
  rows?: Row[];
  /** A short last line, which is never cut. */
  footer?: string;
  /** The only users that this message may ping. */
  ping?: string[];
  pingRoles?: string[];
}

export type Payload = Pick<BaseMessageOptions, 'files' | 'allowedMentions'> & {
  components: APIMessageTopLevelComponent[];
  flags: MessageFlags.IsComponentsV2;
};

export function clip(text: string, limit: number): string {
  // Never ends on half of a surrogate pair.
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const textPart = (content: string): APITextDisplayComponent => ({ type: ComponentType.TextDisplay, content });

function gallery({ name, alt }: Omit<Shown, 'id'>): APIMediaGalleryComponent {
  const description = alt ? clip(alt, ALT_LIMIT) : undefined;
  return { type: ComponentType.MediaGallery, items: [{ media: { url: `attachment://${name}` }, description }] };
}

function box(components: APIComponentInContainer[]): APIMessageTopLevelComponent[] {
  return components.length > 0 ? [{ type: ComponentType.Container, accent_color: BOX_COLOUR, components }] : [];
}

/** A menu needs a row to itself. */
function rowsOf(row: Row): Row[] {
  if (row.components[0]?.type === ComponentType.Button) return [row];
  return row.components.map((select) => ({ ...row, components: [select] }));
}

/** The texts of each passage, up to the first line that there is no room for. Each passage has room for its box too. */
function fittedAll(passages: string[], { characters, texts: slots }: Room): { shown: string[][]; whole: boolean } {
  const shown: string[][] = [];
  for (const passage of passages) {
    const { texts, whole } = fitted(passage, { characters, texts: slots - 1 });
    shown.push(texts);
    if (!whole) return { shown, whole };
    characters -= texts.join('').length;
    if (texts.length > 0) slots -= texts.length + 1;
  }
  return { shown, whole: true };
}

/**
 * Lays a message out in Components V2, within Discord's limits. Lines that cannot all be shown are also attached whole.
 * Given the bot's client, the commands that it names are clickable.
 */
export function payloadOf(message: Message, client?: Client): Payload {
  const { text, picture, keeps, animation, ping = [] } = message;
  const footer = lines(message.noPicture, message.footer);
  const rows = (message.rows ?? []).flatMap(rowsOf);
  // A component can name only a file whose name is plain ASCII.
  const files = (message.files ?? []).map(({ name, data }) => ({ name: name.replace(/[^\w.-]/g, '_'), data }));
  const all = [...(picture ? [picture] : []), ...(message.pictures ?? [])].map((each, index) => ({
    ...each,
    name: each.name ?? (index === 0 ? 'map.png' : `map-${index + 1}.png`),
  }));
  const otherFiles = files.length + (keeps ? 1 : 0) + (animation ? 1 : 0);
  const controls = rows.reduce((sum, row) => sum + 1 + row.components.length, 0);
  const link = (markdown: string): string => (client ? withCommandLinks(client, markdown) : markdown);
  const asked = fitted(link(message.prompt ?? ''), PROMPT);
  const prompt = asked.whole ? asked.texts : [];
  const body = [...(message.body ?? []), ...(asked.whole ? [] : [message.prompt])];
  const free = MOST_COMPONENTS - prompt.length - controls - otherFiles - (footer ? 1 : 0) - (animation ? 1 : 0);
  // Room is kept for the text, and for a cut: its note, the note's box, and the file.
  const pictures = all.slice(-Math.max(1, Math.min(MOST_FILES - otherFiles - 1, free - 5)));
  const room = { characters: MOST_CHARACTERS - prompt.join('').length - footer.length, texts: free - pictures.length };

  const passages = [text, ...[...all.map((each) => each.lines ?? []), body].map((each) => each.join('\n'))];
  const linked = passages.map(link);
  const uncut = fittedAll(linked, room);
  const { shown } = uncut.whole
    ? uncut
    : fittedAll(linked, { characters: room.characters - MORE.length, texts: room.texts - 3 });
  const [top = [], ...under] = shown.map((texts) => texts.map(textPart));
  if (!uncut.whole) {
    const inFull = passages.slice(shown.length > 1 ? 1 : 0).filter(Boolean);
    files.push({ name: IN_FULL, data: Buffer.from(inFull.join('\n')) });
  }
  return {
    flags: MessageFlags.IsComponentsV2,
    components: [
      ...top,
      ...(keeps ? [gallery(keeps)] : []),
      ...all.flatMap((each, index) => [
        ...(pictures.includes(each) ? [gallery(each)] : []),
        ...box(under[index] ?? []),
      ]),
      ...box([
        ...(under[all.length] ?? []),
        ...(uncut.whole ? [] : [textPart(MORE)]),
        ...(animation ? [gallery(ANIMATION)] : []),
      ]),
      ...files.map(({ name }) => ({ type: ComponentType.File, file: { url: `attachment://${name}` } }) as const),
      ...prompt.map(textPart),
      ...rows,
      ...(footer ? [textPart(footer)] : []),
    ],
    files: [
      ...pictures.map(({ png, name, alt }) => new AttachmentBuilder(png, { name, description: clip(alt, ALT_LIMIT) })),
      ...(animation ? [new AttachmentBuilder(animation, { name: ANIMATION.name, description: ANIMATION.alt })] : []),
      ...files.map(({ name, data }) => new AttachmentBuilder(data, { name })),
    ],
    allowedMentions: { parse: [], users: [...new Set(ping)], roles: message.pingRoles },
  };
}

/** Joins lines of text, leaving out those that are empty or do not apply. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** A user's text in a code block. A zero-width space keeps it from closing the block, or mentioning anyone. */
export const fenced = (text: string): string => `\`\`\`\n${text.replace(/`(?=`)|@/g, '$&\u200b')}\n\`\`\``;
