import { readdir, readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Router } from 'express';
import { packagePath } from '../../lib/package-path.ts';
import { fingerprint } from '../../ui/control.ts';

/** Serves the bundled pages, each under its game's id. They are read once, so no request ever reaches the disk. */
export async function pageFiles(): Promise<Router> {
  const files = new Map<string, { name: string; etag: string; plain: Buffer; zipped: Buffer }>();
  for (const name of await readdir(packagePath('dist', 'board'))) {
    const plain = await readFile(packagePath('dist', 'board', name));
    const etag = `W/"${fingerprint(plain.toString('base64'))}"`;
    files.set(name.replace(/\.html$/, ''), { name, etag, plain, zipped: await promisify(gzip)(plain, { level: 9 }) });
  }
  return Router({ strict: true }).get('/:name', (request, response, next) => {
    const file = files.get(request.params.name);
    if (!file) return next();
    const mayZip = request.acceptsEncodings('gzip') !== false;
    response.type(file.name).set({ etag: file.etag, 'cache-control': 'no-cache', vary: 'accept-encoding' });
    if (mayZip) response.set('content-encoding', 'gzip');
    response.send(mayZip ? file.zipped : file.plain);
  });
}
