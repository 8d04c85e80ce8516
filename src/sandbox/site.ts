import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { grouped } from '../lib/grouped.ts';
import { packagePath } from '../lib/package-path.ts';
import type { Action } from './actions.ts';
import { SeatError } from './errors.ts';
import type { Gateway } from './gateway.ts';
import { type Reply, readBody } from './http.ts';
import type { Interactions } from './interactions.ts';
import { modalBody, parseBody } from './limits.ts';
import type { Change, Upload } from './model.ts';
import { offeredCommands } from './slash.ts';
import type { World } from './world.ts';

const PAGE = packagePath('src', 'sandbox', 'page');
const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
/** How long the page shows a control as busy: a bot need not follow a defer with anything. */
const PATIENCE_MS = 10_000;
const NOT_FOUND = { status: 404, body: { message: 'Not found' } };

const where = { seatId: z.string(), channelId: z.string() };
const strings = z.array(z.string());
const actionBody = z.discriminatedUnion('kind', [
  z.object({
    ...where,
    kind: z.literal('command'),
    name: z.string(),
    options: z.record(z.string(), z.string()),
    focused: z.string().optional(),
  }),
  z.object({
    ...where,
    kind: z.literal('control'),
    messageId: z.string(),
    customId: z.string(),
    componentType: z.int(),
    values: strings.optional(),
  }),
  z.object({
    ...where,
    kind: z.literal('submit'),
    modal: modalBody.extend({ channelId: z.string(), messageId: z.string().optional() }),
    fields: z.record(z.string(), z.union([z.string(), strings, z.boolean()])),
  }),
]);

/** A file is sent under the name of its option or field. Several for one field add `#0`, `#1` and so on. */
function withFiles(action: Action, files: Map<string, Upload>): Action {
  if (action.kind === 'command') return { ...action, options: { ...action.options, ...Object.fromEntries(files) } };
  if (action.kind !== 'submit') return action;
  const fields = { ...action.fields };
  for (const [id, named] of grouped([...files], ([name]) => name.replace(/#\d+$/, '')))
    fields[id] = named.map(([, file]) => file);
  return { ...action, fields };
}

/** Serves the web page, what it asks for, and attachments. */
export class Site {
  private readonly pageFiles = new Set(readdirSync(PAGE));

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly interactions: Interactions,
  ) {}

  async handle(request: IncomingMessage, { pathname, searchParams }: URL): Promise<Reply> {
    const [, name, id = ''] = pathname.split('/');
    if (name === 'act' && request.method === 'POST') return this.act(request);
    if (name === 'files') return this.attachment(id);
    if (name === 'commands') {
      const seat = this.world.seats.get(searchParams.get('seat') ?? '');
      const channel = this.world.channels.get(searchParams.get('channel') ?? '');
      return seat && channel ? { status: 200, body: offeredCommands(this.world, seat, channel) } : NOT_FOUND;
    }
    const file = name || 'index.html';
    if (!this.pageFiles.has(file)) return NOT_FOUND;
    const headers = {
      'content-type': `${PAGE_TYPES[extname(file)]}; charset=utf-8`,
      'content-security-policy': "default-src 'self'; frame-ancestors 'none'",
      'cache-control': 'no-cache',
    };
    return { status: 200, headers, body: await readFile(`${PAGE}/${file}`) };
  }

  /** Sends the page every row, then each change as it happens. */
  stream(response: ServerResponse): void {
    const emit = (event: string, data: unknown): boolean =>
      response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
    const onChange = (change: Change): boolean => emit('change', change);
    const onPresence = (): boolean => emit('presence', this.gateway.online);
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    emit('rows', this.world.rows());
    onPresence();
    this.world.on('change', onChange);
    this.gateway.on('presence', onPresence);
    response.on('close', () => {
      this.world.off('change', onChange);
      this.gateway.off('presence', onPresence);
    });
  }

  private async act(request: IncomingMessage): Promise<Reply> {
    const { body, files } = await readBody(request, this.world.limits.requestBytes);
    const action = withFiles(parseBody(actionBody, body), files);
    try {
      const { answered } = this.interactions.begin(action);
      return { status: 200, body: await Promise.race([answered, setTimeout(PATIENCE_MS, {}, { ref: false })]) };
    } catch (error) {
      if (error instanceof SeatError) return { status: 422, body: { message: error.message } };
      throw error;
    }
  }

  private attachment(id: string): Reply {
    const file = this.world.file(id);
    if (!file) return NOT_FOUND;
    const headers = {
      'content-type': file.attachment.content_type,
      'content-security-policy': 'sandbox',
      'cache-control': 'max-age=86400',
    };
    return { status: 200, headers, body: file.bytes };
  }
}
