import { type ChildProcess, fork } from 'node:child_process';
import type { Call } from './painting.ts';

// A process, since node-canvas crashes in a worker thread.

/** A job is given up once this many processes have died with it in hand, since it may be the cause. */
const MOST_DEATHS = 3;

/** `print` is given the picture that `paint` gives, before its own arguments. */
export interface Job {
  id: number;
  paint: Call;
  print: Call;
}

export type Outcome = { id: number; value?: unknown; error?: unknown };

interface InHand extends Job {
  deaths: number;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Starts with its first job. If it dies, or says nothing for `patienceMs`, a new one is given the jobs that it had. */
export class DrawingProcess {
  private child: ChildProcess | undefined;
  private watch: NodeJS.Timeout | undefined;
  private lastId = 0;
  private readonly inHand = new Map<number, InHand>();

  constructor(private readonly patienceMs = 60_000) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  run(paint: Call, print: Call): Promise<unknown> {
    return new Promise((resolve, reject) => this.send({ id: ++this.lastId, paint, print, deaths: 0, resolve, reject }));
  }

  private send(job: InHand): void {
    const { id, paint, print } = job;
    try {
      this.child ??= this.start();
      // One that could not be started has no channel, and reports its error in a moment.
      this.child.send?.({ id, paint, print } satisfies Job, () => {});
    } catch (error) {
      job.reject(error);
      return;
    }
    this.inHand.set(id, job);
    if (this.inHand.size === 1) this.keepWatch();
  }

  private start(): ChildProcess {
    const child = fork(new URL('./studio.js', import.meta.url), {
      // A larger young heap draws a little faster, but takes too much memory. One thread collects it most cheaply.
      execArgv: ['--max-semi-space-size=8', '--heap-growing-percent=50', '--single-threaded-gc'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    // While it has jobs, the watch keeps this process alive.
    child.unref();
    child.channel?.unref();
    child.on('message', ({ id, value, error }: Outcome) => {
      const job = this.inHand.get(id);
      this.inHand.delete(id);
      this.keepWatch();
      if (error) job?.reject(error);
      else job?.resolve(value);
    });
    child.on('error', ({ message }) => this.replace(child, message));
    child.on('close', (status, signal) => this.replace(child, signal ?? `status ${status}`));
    return child;
  }

  private keepWatch(): void {
    clearTimeout(this.watch);
    const child = this.child;
    if (child && this.inHand.size > 0) this.watch = setTimeout(() => child.kill('SIGKILL'), this.patienceMs);
  }

  private replace(child: ChildProcess, cause: string): void {
    if (child !== this.child) return;
    this.child = undefined;
    const jobs = [...this.inHand.values()];
    this.inHand.clear();
    this.keepWatch();
    // It works in order, so only the first can be to blame.
    if (jobs[0]) jobs[0].deaths++;
    for (const job of jobs) {
      if (job.deaths < MOST_DEATHS) this.send(job);
      else job.reject(new Error(`The drawing process ended ${MOST_DEATHS} times over one picture (${cause})`));
    }
  }
}

export const drawingProcess = new DrawingProcess();
