// A board's page without its browser.

import { expect, onTestFinished } from 'vitest';
import { Connection } from '../../src/ui/web/connection.ts';

/** The address behind a message's link to the board. */
export const linkOf = (message, label = 'Open board') =>
  message.buttons.find((button) => button.label === label)?.url ?? expect.fail(`No ${label} on: ${message.text}`);

/** One request, as a page makes it. With a `body`, it is a POST. */
export function ask(link, path, { body, headers = {}, ...init } = {}) {
  return fetch(new URL(`api/${path}`, link), {
    ...init,
    ...(body !== undefined && { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) }),
    headers: { authorization: `Bearer ${new URL(link).hash.slice(1)}`, 'content-type': 'application/json', ...headers },
  });
}

export async function answerTo(link, path, init) {
  const response = await ask(link, path, init);
  return { status: response.status, ...(await response.json()) };
}

/** Sends an act as a page would that showed `seen`: by default, the game as it stands. */
export async function act(link, wanted, seen) {
  const { step, version } = seen ?? (await answerTo(link, 'state'));
  return answerTo(link, 'act', { body: { step, version, act: wanted } });
}

/** All that a link's stream of changes has carried so far. It stays open until the test ends, or `close`. */
export async function listen(link, headers) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const response = await ask(link, 'changes', { signal: stop.signal, headers });
  const heard = { status: response.status, text: '', close: () => stop.abort() };
  (async () => {
    for await (const part of response.body) heard.text += Buffer.from(part);
  })().catch(() => {});
  await expect.poll(() => heard.text).not.toBe('');
  return heard;
}

/** The page's own connection, once it has the game. `why` is its latest trouble. */
export async function connect(link) {
  const line = new Connection(link, { show() {}, trouble: (why) => Object.assign(line, { why }) });
  onTestFinished(() => line.close());
  line.open();
  await eventually(() => line.state).not.toBeNull();
  return line;
}

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
