import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/lib/package-path.ts';
import type { Sandbox } from '../../src/sandbox/sandbox.ts';

export interface Usage {
  peakMb: number;
  nowMb: number;
  cpuMs: number;
}

/** The fields after a process's name, or none if it has ended. */
function statOf(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
  } catch {
    return [];
  }
}

function usageOf(pids: number[]): Usage {
  const usage = { peakMb: 0, nowMb: 0, cpuMs: 0 };
  for (const pid of pids) {
    const [user, system] = statOf(pid).slice(11);
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const mb = (field: RegExp): number => (Number(field.exec(status)?.[1]) * 1024) / 1e6;
    usage.peakMb += mb(/VmHWM:\s*(\d+)/);
    usage.nowMb += mb(/VmRSS:\s*(\d+)/);
    usage.cpuMs += 10 * (Number(user) + Number(system));
  }
  return usage;
}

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
  async start(more: Record<string, string> = {}): Promise<void> {
    const { sandbox, folder, settings } = this;
    const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API: sandbox.api, DATA_DIR: folder, LOG_LEVEL: 'error' };
    const profiling = process.execArgv.filter((flag) => flag.startsWith('--cpu-prof'));
    const child = spawn(process.execPath, [...profiling, packagePath('dist/src/hosts/cli/main.js'), 'start'], {
      cwd: folder,
      // Benchmarks play at machine speed.
      env: { ...env, LIMIT_SCALE: '1000', ...settings, ...more },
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

  /** The ids of the processes that it has started. */
  get children(): number[] {
    const isChild = (pid: number): boolean => Number(statOf(pid)[1]) === this.child?.pid;
    return readdirSync('/proc').map(Number).filter(isChild);
  }

  /** Resident memory and processor time so far: its own, and those of the process that draws for it. */
  get usage(): { bot: Usage; drawing: Usage } {
    return { bot: usageOf([this.child?.pid ?? 0]), drawing: usageOf(this.children) };
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.child?.kill(signal);
    await this.ended;
  }
}
