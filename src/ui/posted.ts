// Reads back a message of the bot's. Those of the first release have content and embeds, and later ones components.
import { type APIMessage, type APIMessageTopLevelComponent, ComponentType, type Message as Posted } from 'discord.js';
import type { Shown } from './message.ts';

const partsOf = (message: Posted): APIMessageTopLevelComponent[] =>
  message.components.map((part) => part.toJSON() as APIMessageTopLevelComponent);

const textsIn = (parts: APIMessageTopLevelComponent[]): string[] =>
  parts.flatMap((part) => (part.type === ComponentType.TextDisplay ? [part.content] : []));

export function endsWith({ content, components = [] }: APIMessage, footer: string): boolean {
  return (textsIn(components).at(-1) ?? content).endsWith(footer);
}

export function bodyOf(message: Posted): string {
  const boxed = partsOf(message).flatMap((part) => (part.type === ComponentType.Container ? part.components : []));
  return [...message.embeds.map(({ description }) => description), ...textsIn(boxed)].join('\n');
}

/** The pictures that an edit can keep. Discord leaves them out of the message's `attachments`. */
export function picturesOn(message: Posted): Shown[] {
  return partsOf(message)
    .flatMap((part) => (part.type === ComponentType.MediaGallery ? part.items : []))
    .flatMap(({ media: { attachment_id: id, url }, description }) =>
      id ? [{ id, name: new URL(url).pathname.split('/').at(-1) ?? '', alt: description ?? undefined }] : [],
    );
}
