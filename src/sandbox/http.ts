import type { IncomingMessage, ServerResponse } from 'node:http';
import { DiscordError } from './errors.ts';
import type { ApiRequest } from './rest.ts';

/** A body that is not a Buffer is sent as JSON. */
export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** Reads JSON, or a multipart form of `payload_json` and `files[n]`. */
export async function readBody(
  request: IncomingMessage,
  maxBytes: number,
): Promise<Pick<ApiRequest, 'body' | 'files'>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  if (size > maxBytes) throw new DiscordError('tooLarge');
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  const files: ApiRequest['files'] = new Map();
  try {
    if (!type.startsWith('multipart/')) return { body: size ? JSON.parse(String(bytes)) : undefined, files };
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    for (const [field, part] of form) {
      if (typeof part === 'string') continue;
      files.set(field.replace(/^files\[(.*)\]$/, '$1'), {
        name: part.name,
        bytes: Buffer.from(await part.arrayBuffer()),
      });
    }
    return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), files };
  } catch {
    throw new DiscordError('badJson');
  }
}

export function send(response: ServerResponse, { status, headers, body }: Reply): void {
  const isJson = body !== undefined && !Buffer.isBuffer(body);
  response.writeHead(status, {
    'x-content-type-options': 'nosniff',
    ...(isJson && { 'content-type': 'application/json' }),
    ...headers,
  });
  response.end(isJson ? JSON.stringify(body) : body);
}

export function errorReply(error: unknown): Reply {
  if (error instanceof DiscordError)
    return { status: error.status, body: { code: error.code, message: error.message } };
  return { status: 500, body: { code: 0, message: String(error) } };
}
