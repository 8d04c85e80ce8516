import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Change } from './model.ts';

const HEADER = JSON.stringify({ format: 1 });

/** The sandbox's folder: a line for each change, and a file for each attachment. */
export class Journal {
  private readonly log: string;
  private readonly files: string;

  constructor(folder: string) {
    this.log = join(folder, 'journal.jsonl');
    this.files = join(folder, 'files');
    mkdirSync(this.files, { recursive: true });
  }

  read(): Change[] {
    if (!existsSync(this.log)) return [];
    // What follows the last newline is a write that was cut short.
    const [header, ...lines] = readFileSync(this.log, 'utf8').split('\n').slice(0, -1);
    if (header !== HEADER)
      throw new Error(`${this.log} is not in this version's format. Move it away to start afresh.`);
    return lines.map((line) => JSON.parse(line));
  }

  /** Keeps only these rows, and their files. */
  compact(rows: Change[]): void {
    writeFileSync(`${this.log}.new`, `${[HEADER, ...rows.map((row) => JSON.stringify(row))].join('\n')}\n`);
    renameSync(`${this.log}.new`, this.log);
    const kept = new Set(rows.flatMap((c) => (c.table === 'messages' ? c.row.attachments.map((file) => file.id) : [])));
    for (const id of readdirSync(this.files)) if (!kept.has(id)) rmSync(join(this.files, id));
  }

  append(change: Change): void {
    appendFileSync(this.log, `${JSON.stringify(change)}\n`);
  }

  writeFile(id: string, bytes: Buffer): void {
    writeFileSync(join(this.files, id), bytes);
  }

  readFile(id: string): Buffer {
    return readFileSync(join(this.files, id));
  }
}
