import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../lib/refusal.ts';
import { READERS, type Readers } from './readers.ts';

// The reading thread's program. See read-aside.ts.

parentPort?.on('message', ({ reader, args }: { reader: keyof Readers; args: unknown[] }) => {
  const value: unknown = Reflect.apply(READERS[reader], null, args);
  parentPort?.postMessage(value instanceof Refusal ? { refusal: value } : { value });
});
