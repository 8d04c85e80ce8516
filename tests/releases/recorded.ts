// Reads tests/fixtures/VERSION/games and second-edition.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'libsql';
import { migrate } from '../../src/engine/store/migrate.ts';
import { packagePath } from '../../src/lib/package-path.ts';
import { freshPostgres, scratchFolder } from '../support/database.ts';
import { POSTGRES } from '../support/postgresql.ts';

export const RELEASES = readdirSync(packagePath('tests', 'fixtures')).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

/** A PostgreSQL database with the rows of a SQLite file, and only the migrations that the file has had. */
async function asPostgres(file) {
  const source = new Database(file);
  const rows = (query) => source.prepare(query).all();
  const url = await freshPostgres({ migrated: false });
  const migrations = scratchFolder();
  for (const { migration_name: name } of rows('SELECT migration_name FROM _prisma_migrations'))
    cpSync(packagePath('prisma', 'postgresql', 'migrations', name), join(migrations, name), { recursive: true });
  await migrate(url, { migrations });

  const target = new (await import('pg')).Client(url);
  await target.connect();
  // The other tables refer to Game.
  const tables = rows(
    `SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*' ORDER BY name != 'Game'`,
  );
  for (const { name } of tables)
    await target.query(`INSERT INTO "${name}" SELECT * FROM json_populate_recordset(NULL::"${name}", $1)`, [
      JSON.stringify(rows(`SELECT * FROM "${name}"`)),
    ]);
  for (const { name, seq } of rows('SELECT name, seq FROM sqlite_sequence'))
    await target.query(`SELECT setval(pg_get_serial_sequence('"${name}"', 'id'), ${seq})`);
  await target.end();
  source.close();
  return url;
}

export function recordedBy(release, set = 'games') {
  const folder = packagePath('tests', 'fixtures', release, set);
  const unpacked = (name) => gunzipSync(readFileSync(join(folder, `${name}.gz`)));
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.json\.gz$/.exec(file)?.[1] ?? []);
  return {
    ...JSON.parse(readFileSync(join(folder, 'contents.json'), 'utf8')),
    /** The text of each finished game's export. */
    records: Object.fromEntries(names.map((name) => [name, unpacked(`${name}.json`).toString()])),
    /** The address of a migrated copy of its database: on PostgreSQL, where the tests have been given a server. */
    async database() {
      const file = join(scratchFolder(), 'hexfleet.db');
      writeFileSync(file, unpacked('hexfleet.db'));
      const url = POSTGRES ? await asPostgres(file) : `file:${file}`;
      await migrate(url, { backups: scratchFolder() });
      return url;
    },
  };
}
