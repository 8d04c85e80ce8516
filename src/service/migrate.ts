import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { packagePath } from '../package-path.ts';

function shippedMigrations(): string[] {
  const entries = readdirSync(packagePath('prisma', 'migrations'), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

async function appliedMigrations(url: string): Promise<string[]> {
  const client = new PrismaLibSql({ url }).createClient({ url });
  try {
    const tables = await client.execute("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'");
    if (tables.rows.length === 0) return [];
    const { rows } = await client.execute('SELECT migration_name FROM _prisma_migrations WHERE finished_at NOT NULL');
    return rows.map((row) => String(row.migration_name));
  } finally {
    client.close();
  }
}

/** Brings the database up to date. Call it before opening: Prisma cannot migrate a file that is in use. */
export async function migrate(url: string): Promise<void> {
  const applied = await appliedMigrations(url);
  if (shippedMigrations().every((name) => applied.includes(name))) return;
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  const command = [prisma, 'migrate', 'deploy', '--config', packagePath('prisma.config.ts')];
  await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, DATABASE_URL: url, CHECKPOINT_DISABLE: '1' },
  });
}
