import { controlElement } from './controls.js';
import { h, openDialog } from './dom.js';
import { inline, linkTo, markdown } from './markdown.js';
import { addressOf, tables, view } from './state.js';

const LOADING = 128;
const DISCORD_EPOCH = 1_420_070_400_000;

const urlOf = (file) => `files/${file.id}/${encodeURIComponent(file.filename)}`;
const isPicture = (file) => file.content_type.startsWith('image/');

function picture(file, kind = 'image', alt = file?.description) {
  if (!file) return undefined;
  const image = () => h('img', { src: urlOf(file), alt: alt ?? file.filename });
  const onclick = () =>
    openDialog('picture', file.filename, image(), h('a', { href: urlOf(file), target: '_blank' }, 'Open at full size'));
  return h(`button.${kind}`, { type: 'button', title: 'Enlarge', onclick }, image());
}

function download(file) {
  const size = h('small', {}, `${Math.ceil(file.size / 1024)} KB`);
  return h('div.file', {}, h('a', { href: urlOf(file), download: file.filename }, file.filename), size);
}

function edged(box, colour) {
  if (typeof colour === 'number') box.style.borderLeftColor = `#${colour.toString(16).padStart(6, '0')}`;
  return box;
}

function embedBox({ author, title, url, description, fields = [], image, thumbnail, footer, color }, fileAt) {
  const field = ({ name, value, inline: beside }) =>
    h(`div.field${beside ? '.beside' : ''}`, {}, h('b', {}, inline(name)), h('div.text', {}, markdown(value)));
  const box = h(
    'div.embed',
    {},
    picture(fileAt(thumbnail), 'thumbnail'),
    author && h('b', {}, author.name),
    title && h('b.title', {}, url?.startsWith('http') ? h('a', linkTo(url), inline(title)) : inline(title)),
    description && h('div.text', {}, markdown(description)),
    fields.length > 0 && h('div.fields', {}, fields.map(field)),
    picture(fileAt(image)),
    footer && h('small', {}, footer.text),
  );
  return edged(box, color);
}

function partElement(part, message, fileAt) {
  const draw = (child) => partElement(child, message, fileAt);
  const shown = (item) => picture(fileAt(item.media), 'image', item.description);
  switch (part.type) {
    case 1:
      return h('div.row', {}, part.components.map(draw));
    case 10:
      return h('div.text', {}, markdown(part.content));
    case 12:
      return h(part.items.length > 1 ? 'div.gallery.tiles' : 'div.gallery', {}, part.items.map(shown));
    case 13:
      return download(fileAt(part.file));
    case 17:
      return edged(h('div.container', {}, part.components.map(draw)), part.accent_color);
    default:
      return controlElement(message, part);
  }
}

export function messageElement(message, dismiss) {
  const { id, cause, layout, attachments } = message;
  const loose = new Set(attachments);
  const fileAt = (reference) => {
    const file = attachments.find(({ filename }) => reference?.url === `attachment://${filename}`);
    loose.delete(file);
    return file;
  };
  const content = !layout && message.content;
  const embeds = !layout && message.embeds.map((embed) => embedBox(embed, fileAt));
  const parts = (layout ?? message.components).map((part) => partElement(part, message, fileAt));
  const sent = new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH);
  const today = sent.toDateString() === new Date().toDateString();
  const thread = tables.channels.get(id);
  const loading = (message.flags & LOADING) !== 0;
  const pinged = message.pinged.includes(view.seatId) || message.pinged.includes('everyone');
  return h(
    `article${message.onlyFor ? '.private' : pinged ? '.pinged' : ''}`,
    { id },
    cause?.command &&
      h('small.cause', {}, `${tables.seats.get(cause.seatId)?.name} used `, h('span.mention', {}, `/${cause.command}`)),
    h(
      'div.byline',
      {},
      h('img.avatar', { src: 'icon.svg', alt: '' }),
      h('b', {}, 'hexfleet'),
      h('span.badge', {}, 'APP'),
      h('small', {}, sent.toLocaleString([], { dateStyle: today ? undefined : 'medium', timeStyle: 'short' })),
      message.editedAt && h('small', {}, '(edited)'),
    ),
    loading && h('div.thinking', {}, 'hexfleet is thinking…'),
    content && h('div.text', {}, markdown(content)),
    [...loose].map((file) => (isPicture(file) ? picture(file) : download(file))),
    embeds,
    parts,
    thread &&
      h('a.thread', { href: addressOf({ channelId: id }) }, h('b', {}, thread.name), h('span', {}, 'Open thread ›')),
    message.onlyFor &&
      h('small', {}, 'Only you can see this · ', h('button.link', { type: 'button', onclick: dismiss }, 'Dismiss')),
  );
}
