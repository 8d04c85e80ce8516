import { MessageChannel } from 'node:worker_threads';

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Frees memory at once, by sending it nowhere. Left to the collector, pixels force a full collection every few maps. */
export function release({ buffer }: ArrayBufferView): void {
  nowhere.postMessage(null, [buffer as ArrayBuffer]);
}
