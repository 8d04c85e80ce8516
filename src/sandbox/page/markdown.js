// Discord's markdown, as DOM nodes.
import { h } from './dom.js';
import { addressOf, rolesHere, tables } from './state.js';

const TIME_STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const UNITS = Object.entries({ year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 });

export function relativeTime(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.98) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

function timestamp(seconds, style = 'f') {
  const date = new Date(seconds * 1000);
  const text = style === 'R' ? relativeTime(date) : date.toLocaleString([], TIME_STYLES[style]);
  const title = date.toLocaleString([], TIME_STYLES.F);
  return h(`time.stamp.${style === 'R' ? 'relative' : 'fixed'}`, { dateTime: date.toISOString(), title }, text);
}

const mention = (text) => h('span.mention', {}, text);

/** With a wrong id it looks the same, and does nothing. */
function commandLink(name, id) {
  if (tables.commands.get(id)?.name !== name.split(' ')[0]) return mention(`/${name}`);
  const onclick = () => document.dispatchEvent(new CustomEvent('pickcommand', { detail: name }));
  return h('button.mention', { type: 'button', onclick }, `/${name}`);
}

function channelLink(channelId) {
  const channel = tables.channels.get(channelId);
  return channel ? h('a.mention', { href: addressOf({ channelId }) }, `#${channel.name}`) : mention('#unknown');
}

/** A link to a channel on Discord leads to that channel here. */
export function linkTo(url) {
  const channelId = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];
  return channelId ? { href: addressOf({ channelId }) } : { href: url, target: '_blank', rel: 'noreferrer' };
}

const wrap = (tag) => (text) => h(tag, {}, inline(text));

// Tried in order at each position.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)([^`][\s\S]*?)\1(?!`)/y, (_, code) => h('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/y, wrap('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrap('em')],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, (text) => h('span.spoiler', { tabIndex: 0 }, inline(text))],
  [/<@!?(\d+)>/y, (id) => mention(`@${tables.seats.get(id)?.name ?? 'unknown-user'}`)],
  [/<@&(\d+)>/y, (id) => mention(`@${rolesHere().find((role) => role.id === id)?.name ?? 'unknown-role'}`)],
  [/<#(\d+)>/y, channelLink],
  [/<\/([^:<>\n]+):(\d+)>/y, commandLink],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, timestamp],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y, (text, url) => h('a', linkTo(url), inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => h('a', linkTo(url), url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => h('a', linkTo(url), url)],
  [/(\p{RGI_Emoji})/vy, (emoji) => h('span.emoji', {}, emoji)],
  [/([\s\S][^\\`*_~|<[h\p{Extended_Pictographic}]*)/uy, (text) => text],
];

function scan(text, rules) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      nodes.push(build(...match.slice(1)));
      break;
    }
  }
  return nodes;
}

export const inline = (text) => scan(text, INLINE);

function listItem(indent, marker, text) {
  const bullet = /\d/.test(marker) ? marker : indent ? '◦' : '•';
  return h(
    `div.item${indent ? '.nested' : ''}`,
    {},
    h('span', { ariaHidden: 'true' }, bullet),
    h('div', {}, inline(text)),
  );
}

const BLOCKS = [
  [/```(?:[\w+-]*\n)?([\s\S]*?)\n?```\n?/y, (code) => h('pre', {}, code)],
  [/>>> ([\s\S]*)/y, (text) => h('blockquote', {}, blocks(text))],
  [/((?:> .*\n?)+)/y, (text) => h('blockquote', {}, blocks(text.replace(/^> /gm, '')))],
  [/(#{1,3}) +(.+)\n?/y, (marks, text) => h(`h${marks.length + 1}`, {}, inline(text))],
  [/-# +(.+)\n?/y, wrap('div.subtext')],
  [/( *)([-*]|\d+\.) +(.+)\n?/y, listItem],
  // A paragraph runs up to the next code fence, or line that starts a block.
  [/([\s\S]+?(?:\n(?=> |>>> |#{1,3} |-# | *(?:[-*]|\d+\.) )|(?=```)|$))/y, wrap('div')],
];

const blocks = (text) => scan(text, BLOCKS);

/** Discord's clients draw this many elements of one text, and drop the rest without a sign. */
const MOST_ELEMENTS = 199;
const ELEMENTS = 'strong, em, u, s, code, pre, a, time, .spoiler, .mention, .emoji';

export function markdown(text) {
  const whole = h('div', {}, blocks(text));
  const firstLost = whole.querySelectorAll(ELEMENTS)[MOST_ELEMENTS];
  if (firstLost) {
    const lost = new Range();
    lost.selectNodeContents(whole);
    lost.setStartBefore(firstLost);
    lost.deleteContents();
  }
  return [...whole.childNodes];
}
