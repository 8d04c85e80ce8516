/** The sandbox's rows, kept current by its event stream. */
export const tables = {
  servers: new Map(),
  seats: new Map(),
  channels: new Map(),
  commands: new Map(),
  messages: new Map(),
};

/** Who is looking, and where. It lives in the address, so a reload keeps it and two tabs can be two seats. */
export const view = { seatId: '', channelId: '' };

export function canSee(channel, seatId = view.seatId) {
  if (channel.private) return channel.memberIds.includes(seatId) || tables.seats.get(seatId).managesServer;
  return !channel.recipientId || channel.recipientId === seatId;
}

export const isShown = (message, seatId = view.seatId) => !message.onlyFor || message.onlyFor === seatId;

export function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  view.seatId = tables.seats.has(address.get('seat')) ? address.get('seat') : tables.seats.keys().next().value;
  const channel = tables.channels.get(address.get('channel'));
  view.channelId = channel && canSee(channel) ? channel.id : tables.channels.keys().next().value;
}

export function addressOf({ seatId = view.seatId, channelId = view.channelId }) {
  return `#seat=${seatId}&channel=${channelId}`;
}

export function rolesHere() {
  return tables.servers.get(tables.channels.get(view.channelId)?.serverId)?.roles ?? [];
}

/** Sends an action as the current seat, and gives the bot's answer. */
export async function request(action, files = {}) {
  const body = new FormData();
  body.set('payload_json', JSON.stringify({ ...view, ...action }));
  for (const [name, file] of Object.entries(files)) body.set(`files[${name}]`, file);
  const response = await fetch('act', { method: 'POST', body }).catch(() => {
    throw new Error('The sandbox is not running. Start it again, and this page will reconnect.');
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}
