import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../lib/refusal.ts';

// The reading thread's program. See read-aside.ts.

parentPort?.on('message', async ({ module, name, args }: { module: string; name: string; args: unknown[] }) => {
  const value: unknown = await (await import(module))[name](...args);
  parentPort?.postMessage(value instanceof Refusal ? { refusal: value } : { value });
});
