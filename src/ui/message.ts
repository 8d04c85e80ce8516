import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  AttachmentBuilder,
  type BaseMessageOptions,
} from 'discord.js';

const CONTENT_LIMIT = 2000;
const EMBED_LIMIT = 4096;
const ALL_EMBEDS_LIMIT = 6000;
const EMBED_COLOUR = 0x2b4c7e;
const MORE = '*The rest is in the attached file.*';
const ANIMATION = { name: 'replay.gif', description: 'An animated replay of the game' };

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Anything that the bot says. All text is Markdown, so users' text must have been through `plain`. */
export interface Message {
  text: string;
  picture?: { png: Buffer; alt: string; name?: string };
  /** The name of a picture that the panel already has, and keeps. */
  keeps?: string;
  /** Lines shown under the picture. They may be of any number. */
  body?: string[];
  /** A GIF, shown last. */
  animation?: Buffer;
  files?: { name: string; data: Buffer }[];
  rows?: Row[];
  /** The only users that this message may ping. */
  ping?: string[];
  pingRoles?: string[];
}

export function clip(text: string, limit: number): string {
  // Never ends on half of a surrogate pair.
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Splits lines into as many as fit in `limit` characters, and the rest. */
function take(lines: string[], limit: number): [fitting: string, rest: string[]] {
  let length = -1;
  const over = lines.findIndex((line) => {
    length += line.length + 1;
    return length > limit;
  });
  return over < 0 ? [lines.join('\n'), []] : [lines.slice(0, over).join('\n'), lines.slice(over)];
}

function embedsOf(body: string[]): { embeds: APIEmbed[]; whole: boolean } {
  const [first, afterFirst] = take(body, EMBED_LIMIT);
  const [second, rest] = take(afterFirst, Math.min(EMBED_LIMIT, ALL_EMBEDS_LIMIT - first.length) - MORE.length - 1);
  const whole = rest.length === 0;
  const embeds = [first, whole ? second : `${second}\n${MORE}`]
    .filter((description) => description.trim() !== '')
    .map((description) => ({ description, color: EMBED_COLOUR }));
  return { embeds, whole };
}

/** Fits a message to Discord's limits: a body too long to show is also attached whole. */
export function payloadOf(message: Message): BaseMessageOptions {
  const { text, picture, body = [], animation, files = [], rows = [], ping = [] } = message;
  const { embeds, whole } = embedsOf(body);
  const attached = whole ? files : [...files, { name: 'in-full.md', data: Buffer.from(body.join('\n')) }];
  return {
    content: clip(text, CONTENT_LIMIT),
    // Beside the picture, both would be cropped to tiles.
    embeds: animation ? [...embeds, { image: { url: `attachment://${ANIMATION.name}` }, color: EMBED_COLOUR }] : embeds,
    components: rows.filter((row) => row.components.length > 0),
    files: [
      ...(picture
        ? [new AttachmentBuilder(picture.png, { name: picture.name ?? 'map.png', description: picture.alt })]
        : []),
      ...(animation ? [new AttachmentBuilder(animation, ANIMATION)] : []),
      ...attached.map(({ name, data }) => new AttachmentBuilder(data, { name })),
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
