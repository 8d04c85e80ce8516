import { loadCommands } from './composer.js';
import { byId, h, notify, redraw } from './dom.js';
import { relativeTime } from './markdown.js';
import { messageElement } from './message.js';
import { addressOf, canSee, isShown, readAddress, tables, view } from './state.js';

const PAGE_SIZE = 50;

let shownCount = PAGE_SIZE;
/** The elements on show, by message id, so that an update redraws only its own message. */
const drawn = new Map();
const dismissed = new Set();
/** `seat channel` for each channel with news for a seat, and whether the news pinged it. */
const unread = new Map();

function drawMessages() {
  const all = [...tables.messages.values()].filter(
    (m) => m.channelId === view.channelId && isShown(m) && !dismissed.has(m.id),
  );
  const redrawAfter = (change) => () => {
    change();
    drawMessages();
  };
  const elements = all.slice(-shownCount).map((message) => {
    if (!drawn.has(message.id))
      drawn.set(
        message.id,
        messageElement(
          message,
          redrawAfter(() => dismissed.add(message.id)),
        ),
      );
    return drawn.get(message.id);
  });
  const earlier = h(
    'button.link',
    { type: 'button', onclick: redrawAfter(() => (shownCount += PAGE_SIZE)) },
    'Show earlier messages',
  );
  const start = `This is the start of ${byId('title').textContent}. Type / below to use a command.`;
  const wanted = [h('p.start', {}, all.length > shownCount ? earlier : start), ...elements];
  const log = byId('messages');
  for (const child of [...log.children]) if (!wanted.includes(child)) child.remove();
  for (const [index, element] of wanted.entries()) {
    if (log.children[index] !== element) log.insertBefore(element, log.children[index] ?? null);
  }
}

const SIGNS = { text: '#', announcement: '📣', voice: '🔊', forum: '💬', thread: '↳', dm: '@' };

function channelLink({ id, kind, name, archived, private: isPrivate }) {
  const news = unread.get(`${view.seatId} ${id}`);
  const classes = [kind === 'thread' && 'nested', news && 'unread', archived && 'archived'].filter(Boolean);
  const props = {
    href: addressOf({ channelId: id }),
    ariaCurrent: id === view.channelId ? 'page' : undefined,
    onclick: () => showMenu(false),
  };
  const sign = h('i', { ariaHidden: 'true' }, isPrivate ? '🔒' : SIGNS[kind]);
  return h(
    ['a', ...classes].join('.'),
    props,
    sign,
    h('span', {}, name),
    news && h(`span.dot.${news}`, { title: 'Unread' }),
  );
}

function drawFrame() {
  unread.delete(`${view.seatId} ${view.channelId}`);
  const channels = [...tables.channels.values()].filter((channel) => canSee(channel));
  const withThreads = (parent) => [parent, ...channels.filter((channel) => channel.parentId === parent.id)];
  const dms = channels.filter((channel) => channel.kind === 'dm');
  redraw(
    byId('channels'),
    ...[...tables.servers.values()].flatMap((server) => [
      h('h2.section', {}, server.name),
      ...channels
        .filter((c) => c.serverId === server.id && c.kind !== 'thread')
        .flatMap(withThreads)
        .map(channelLink),
    ]),
    ...(dms.length ? [h('h2.section', {}, 'Direct messages'), ...dms.map(channelLink)] : []),
  );
  const here = tables.channels.get(view.channelId);
  byId('title').textContent = here ? `${here.kind === 'dm' ? '@' : '#'}${here.name}` : '';
  const newsFor = (seatId) => [...unread].filter(([key]) => key.startsWith(`${seatId} `)).map(([, news]) => news);
  byId('menu').classList.toggle('news', newsFor(view.seatId).length > 0);
  redraw(
    byId('seats'),
    ...[...tables.seats.values()].map(({ id, name }) => {
      const props = {
        type: 'button',
        ariaLabel: name,
        ariaPressed: String(id === view.seatId),
        onclick: () => location.assign(addressOf({ seatId: id })),
      };
      return h(`button${newsFor(id).includes('ping') ? '.news' : ''}`, props, name);
    }),
  );
}

function drawAll() {
  readAddress();
  drawn.clear();
  drawFrame();
  drawMessages();
  loadCommands();
}

function showMenu(open) {
  document.body.classList.toggle('menu-open', open);
  byId('menu').ariaExpanded = String(open);
}

function markUnread(message) {
  const channel = tables.channels.get(message.channelId);
  for (const seatId of tables.seats.keys()) {
    if (!canSee(channel, seatId)) continue;
    const key = `${seatId} ${message.channelId}`;
    if (channel.recipientId || message.pinged.includes(seatId)) unread.set(key, 'ping');
    else if (!unread.has(key)) unread.set(key, 'post');
  }
}

function apply({ table, row, removed }) {
  const isNew = !tables[table].has(row.id);
  if (removed) tables[table].delete(row.id);
  else tables[table].set(row.id, row);
  if (table === 'commands') return loadCommands();
  if (table !== 'messages') return drawAll();
  if (isNew && !row.onlyFor) {
    markUnread(row);
    drawFrame();
  }
  drawn.delete(row.id);
  if (row.channelId === view.channelId) drawMessages();
}

function showPresence(text, online) {
  Object.assign(byId('presence'), { textContent: text, className: online ? 'online' : '' });
}

const events = new EventSource('events');
events.addEventListener('rows', ({ data }) => {
  for (const table of Object.values(tables)) table.clear();
  for (const { table, row } of JSON.parse(data)) tables[table].set(row.id, row);
  drawAll();
});
events.addEventListener('change', ({ data }) => apply(JSON.parse(data)));
events.addEventListener('presence', ({ data }) =>
  showPresence(`hexfleet is ${data === 'true' ? 'online' : 'offline'}`, data === 'true'),
);
events.onerror = () => showPresence('Reconnecting to the sandbox…', false);

window.onhashchange = () => {
  shownCount = PAGE_SIZE;
  notify();
  drawAll();
  byId('scroller').scrollTop = 0;
};
byId('menu').onclick = () => showMenu(true);
byId('sidebar').onclick = (event) => {
  if (event.target === byId('sidebar')) showMenu(false);
};
setInterval(() => {
  for (const time of document.querySelectorAll('time.relative'))
    time.textContent = relativeTime(new Date(time.dateTime));
}, 20_000);
