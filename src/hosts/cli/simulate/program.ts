import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as after } from 'node:timers/promises';
import { BadInput } from '../bad-input.ts';

const PATIENCE_MS = 30_000;
/** How long a program has to finish by itself once its input has ended. */
const GRACE_MS = 2000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** Where it can, the program leads a process group, so that ending it ends whatever its shell started. */
const HAS_GROUPS = process.platform !== 'win32';

/** The result, or null if it is late. */
async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | null> {
  const timer = new AbortController();
  try {
    return await Promise.race([work, after(ms, null, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

/** A user's command, which answers each line that it is sent with a line. Its standard error is ours. */
export class Program {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly answers: AsyncIterator<string>;
  private readonly exited: Promise<string>;

  constructor(
    private readonly command: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    this.child = spawn(command, { shell: true, detached: HAS_GROUPS, stdio: ['pipe', 'pipe', 'inherit'] });
    this.exited = once(this.child, 'exit').then(
      ([status, signal]) => (signal ? `was ended by ${signal}` : `exited with status ${status}`),
      (error: Error) => `could not be started (${error.message})`,
    );
    // A program that has stopped reading is found out by its silence.
    this.child.stdin.on('error', () => {});
    this.answers = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    for (const signal of SIGNALS) process.once(signal, this.interrupt);
  }

  /** `when` says what was being asked, for the error if no answer comes. */
  async ask(line: string, when: string): Promise<string> {
    this.child.stdin.write(`${line}\n`);
    const answer = await within(this.patienceMs, this.answers.next());
    if (answer && !answer.done) return answer.value;
    const fate = answer
      ? ((await within(GRACE_MS, this.exited)) ?? 'closed its output')
      : `was silent for ${this.patienceMs / 1000} seconds`;
    throw new BadInput(
      `The program "${this.command}" ${fate} (${when}). It must answer each line that it reads with one line, flush its output, and run until its input ends.`,
    );
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await within(GRACE_MS, this.exited);
    this.kill();
  }

  private kill(): void {
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    const { pid, stdout } = this.child;
    stdout.destroy();
    try {
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch (error) {
      // All of it has ended already.
      if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }

  /** A terminal's Ctrl-C does not reach another process group. */
  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.kill();
    process.kill(process.pid, signal);
  };
}
