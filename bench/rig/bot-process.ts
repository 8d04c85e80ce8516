import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../src/package-path.ts';
import type { Sandbox } from '../../src/sandbox/sandbox.ts';

/** `hexfleet start`, as a process of its own that takes the sandbox for Discord. */
export class BotProcess {
  private child?: ChildProcess;
  /** Resolves when the present process has ended. */
  ended: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly folder: string,
    private readonly settings: Record<string, string> = {},
  ) {}

  /** Resolves once the bot says that it is connected. */
  async start(): Promise<void> {
    const { sandbox, folder, settings } = this;
    const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API: sandbox.api, DATA_DIR: folder, LOG_LEVEL: 'error' };
    const child = spawn(process.execPath, [packagePath('dist', 'src', 'cli', 'main.js'), 'start'], {
      cwd: folder,
      // Benchmarks play at machine speed.
      env: { ...env, LIMIT_SCALE: '1000', ...settings },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    this.ended = once(child, 'exit');
    await Promise.race([once(child.stdout, 'data'), this.ended]);
    if (child.exitCode !== null) throw new Error('The bot did not start.');
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && !this.child.killed;
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.child?.kill(signal);
    await this.ended;
  }
}
