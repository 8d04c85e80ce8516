import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

/** A battle makes much short-lived garbage, which costs less when it is swept seldom. */
const ROOMY = { maxYoungGenerationSizeMb: 192 };

/** Threads that each call the default export of one module. They keep the process alive only while they work. */
export function poolOf<Job, Result>(
  module: URL,
  threads: number,
): (jobs: Job[], done?: () => void) => Promise<Result[]> {
  const workers = Array.from(
    { length: Math.ceil(threads) },
    () => new Worker(new URL(import.meta.url), { workerData: module.href, resourceLimits: ROOMY }),
  );
  for (const worker of workers) worker.unref();
  return async (jobs, done) => {
    const results: Result[] = [];
    const queue = jobs.entries();
    await Promise.all(
      workers.map(async (worker) => {
        for (const [at, job] of queue) {
          worker.postMessage(job);
          [results[at]] = await once(worker, 'message');
          done?.();
        }
      }),
    );
    return results;
  };
}

if (!isMainThread) {
  const { default: work } = await import(workerData);
  parentPort?.on('message', (job) => parentPort?.postMessage(work(job)));
}
