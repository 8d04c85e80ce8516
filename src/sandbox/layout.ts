// Components V2: the tree that such a message is, and what can be read from it.
import { DiscordError } from './errors.ts';
import type { Embed, Layout, Part } from './limits.ts';
import type { Attachment, Message } from './model.ts';

const MOST_COMPONENTS = 40;
const MOST_CHARACTERS = 4000;

/** Every component, nested ones included, in reading order. */
function partsIn(parts: Part[]): Part[] {
  return parts.flatMap((part) => [part, ...('components' in part ? partsIn(part.components) : [])]);
}

export const textsIn = (parts: Part[]): string[] =>
  partsIn(parts).flatMap((part) => (part.type === 10 ? [part.content] : []));

interface Media {
  url: string;
  isPicture: boolean;
}

function mediaIn(parts: Part[]): Media[] {
  return partsIn(parts).flatMap((part): Media[] => {
    if (part.type === 12) return part.items.map(({ media }) => ({ url: media.url, isPicture: true }));
    return part.type === 13 ? [{ url: part.file.url, isPicture: false }] : [];
  });
}

const isNamedBy = (url: string, { filename }: Attachment): boolean => url === `attachment://${filename}`;

function faultIn(layout: Layout, attachments: Attachment[]): string | undefined {
  const parts = partsIn(layout);
  if (parts.length > MOST_COMPONENTS) return `a message holds at most ${MOST_COMPONENTS} components`;
  if (textsIn(layout).join('').length > MOST_CHARACTERS) return `texts hold over ${MOST_CHARACTERS} characters in all`;
  const ids = parts.flatMap((part) => [part.id || [], ('custom_id' in part && part.custom_id) || []].flat());
  if (new Set(ids).size < ids.length) return 'an id or a custom_id is repeated';
  const media = mediaIn(layout).filter(({ url }) => url.startsWith('attachment:'));
  for (const { url, isPicture } of media) {
    const [file, namesake] = attachments.filter((each) => isNamedBy(url, each));
    if (!file || namesake) return `${url} must name one of the message's files`;
    if (!/^[\w.-]+$/.test(file.filename)) return `${url} may hold only ASCII letters, digits, _, - and .`;
    if (isPicture && !file.content_type.startsWith('image/')) return `${url} is not a picture`;
  }
  // Discord would take the file, and show it to nobody.
  const hidden = attachments.find((file) => !media.some(({ url }) => isNamedBy(url, file)));
  return hidden && `no component shows ${hidden.filename}`;
}

export function checkLayout(layout: Layout, attachments: Attachment[]): void {
  const fault = faultIn(layout, attachments);
  if (fault) throw new DiscordError('invalid', fault);
}

/** Its texts as they read, with a clickable command as its name. */
const wordsIn = (parts: Part[]): string =>
  textsIn(parts)
    .join('\n')
    .replace(/```[\s\S]*?```|<(\/[\w -]+):\d+>/g, (found, name = found) => name);

/** The same message in classic fields, for programs that read the sandbox. A container is an embed. */
export function classicOf(layout: Layout): Pick<Message, 'content' | 'embeds' | 'components'> {
  const embeds = layout
    .filter((part) => part.type === 17)
    .map((box): Embed => {
      const picture = mediaIn([box]).find(({ isPicture }) => isPicture);
      return {
        description: wordsIn([box]) || undefined,
        color: box.accent_color ?? undefined,
        image: picture && { url: picture.url },
      };
    });
  const components = partsIn(layout).filter((part) => part.type === 1);
  const content = wordsIn(layout.filter((part) => part.type !== 17));
  return { content: content.trim(), embeds, components };
}

/** The tree as Discord sends it: every component has an id, and every file an address. */
export function wireLayout(layout: Layout, files: (Attachment & { url: string })[]): object[] {
  const taken = new Set(partsIn(layout).map(({ id }) => id));
  let last = 0;
  const nextId = (): number => (taken.has(++last) ? nextId() : last);
  const fileAt = ({ url }: { url: string }): (typeof files)[number] | undefined =>
    files.find((file) => isNamedBy(url, file));
  const unfurled = (media: { url: string }): object => {
    const { id, url = media.url, content_type } = fileAt(media) ?? {};
    return { url, proxy_url: url, content_type, attachment_id: id };
  };
  const wired = (part: Part): object => ({
    ...part,
    id: part.id || nextId(),
    ...('components' in part && { components: part.components.map(wired) }),
    ...(part.type === 12 && { items: part.items.map((item) => ({ ...item, media: unfurled(item.media) })) }),
    ...(part.type === 13 && {
      file: unfurled(part.file),
      name: fileAt(part.file)?.filename,
      size: fileAt(part.file)?.size,
    }),
  });
  return layout.map(wired);
}
