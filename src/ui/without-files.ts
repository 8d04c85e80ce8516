import { type Client, DiscordAPIError } from 'discord.js';
import type { DrawnMap } from './canvas/picture.ts';
import { clip, lines, type Message, type Payload, payloadOf } from './message.ts';
import { plain } from './text/text.ts';

const UPLOADS_LIMITED = 400_001;
const CAUSE = 'Discord has limited uploads in this server';
const CUT = '*The rest does not fit in one message.*';
/** Leaves room for a note and a footer. */
const TEXT_LIMIT = 3500;

/** As many lines of the body as can be shown, since the rest cannot be attached. */
function cutToFit(message: Message, body: string[], client?: Client): Message {
  const upTo = (count: number): Message => ({
    ...message,
    body: count < body.length ? [...body.slice(0, count), CUT] : body,
  });
  const fits = (count: number): boolean => payloadOf(upTo(count), client).files?.length === 0;
  if (fits(body.length)) return upTo(body.length);
  let [most, tooMany] = [0, body.length];
  while (tooMany - most > 1) {
    const middle = (most + tooMany) >> 1;
    if (fits(middle)) most = middle;
    else tooMany = middle;
  }
  return upTo(most);
}

/** The message for a server that takes no files. Its last picture is told in words, after all its other lines. */
export function withoutFiles(message: Message, client?: Client): Message {
  const { picture, pictures = [], animation, files = [], body = [], ...rest } = message;
  if (files.length > 0) {
    const names = new Intl.ListFormat('en').format(files.map(({ name }) => plain(name)));
    return { ...rest, text: `⚠️ I cannot send ${names}, because ${CAUSE}. Ask again once that is lifted.` };
  }
  const all = [...(picture ? [picture] : []), ...pictures];
  const last: DrawnMap | undefined = all.at(-1);
  const losses = [last && 'pictures come as text', animation && 'there is no replay'].filter(Boolean).join(' and ');
  const text = lines(clip(message.text, TEXT_LIMIT), `-# ${CAUSE}, so ${losses || 'nothing can be attached'}.`);
  const told = [
    ...all.flatMap((each) => each.lines ?? []),
    ...body,
    ...(last ? (last.words?.() ?? [plain(last.alt)]) : []),
  ];
  return cutToFit({ ...rest, text }, told, client);
}

/** Sends a message and, if the server's uploads are limited, sends it again without its files. */
export async function sendAnyhow<Sent>(
  message: Message,
  client: Client,
  send: (payload: Payload) => Promise<Sent>,
): Promise<Sent> {
  try {
    return await send(payloadOf(message, client));
  } catch (error) {
    if (error instanceof DiscordAPIError && error.code === UPLOADS_LIMITED)
      return send(payloadOf(withoutFiles(message, client), client));
    throw error;
  }
}
