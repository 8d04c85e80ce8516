import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/lib/package-path.ts';
import type { Sandbox } from '../../src/sandbox/sandbox.ts';

/** `hexfleet start`, as a process of its own that takes the sandbox for Discord. */
export class BotProcess {
  private child?: ChildProcess;
  /** Resolves when the present process has ended. */
  ended: Promise<unknown> = Promise.resolve();
  /** How many it has logged. */
  errors = 0;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly folder: string,
    private readonly settings: Record<string, string> = {},
  ) {}

  /** Resolves once the bot says that it is connected. */
  async start(): Promise<void> {
    const { sandbox, folder, settings } = this;
    const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API: sandbox.api, DATA_DIR: folder, LOG_LEVEL: 'error' };
    const profiling = process.execArgv.filter((flag) => flag.startsWith('--cpu-prof'));
    const child = spawn(process.execPath, [...profiling, packagePath('dist/src/hosts/cli/main.js'), 'start'], {
      cwd: folder,
      // Benchmarks play at machine speed.
      env: { ...env, LIMIT_SCALE: '1000', ...settings },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    child.stderr.on('data', (text: Buffer) => {
      this.errors += String(text).match(/"level":[56]0/g)?.length ?? 0;
      process.stderr.write(text);
    });
    this.child = child;
    this.ended = once(child, 'exit');
    await Promise.race([once(child.stdout, 'data'), this.ended]);
    if (child.exitCode !== null) throw new Error('The bot did not start.');
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && !this.child.killed;
  }

  /** Its peak resident memory and its processor time so far, as Linux tells them. */
  get usage(): { peakMb: number; cpuMs: number } {
    const read = (file: string): string => readFileSync(`/proc/${this.child?.pid}/${file}`, 'utf8');
    const [user, system] = read('stat').replace(/.*\) /, '').split(' ').slice(11).map(Number);
    const peakKib = Number(/VmHWM:\s*(\d+)/.exec(read('status'))?.[1]);
    return { peakMb: (peakKib * 1024) / 1e6, cpuMs: 10 * (Number(user) + Number(system)) };
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.child?.kill(signal);
    await this.ended;
  }
}
