// Done once before the tests, and again before each run in watch mode.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/lib/package-path.ts';

const build = () => execFileSync(process.execPath, [packagePath('scripts/setup.mjs')], { stdio: 'inherit' });

/** Builds the source, and migrates a database for the tests to copy. */
export default async function setup(project) {
  build();
  // A new clone has no generated client until it is built.
  const { migrate } = await import('../../src/engine/store/migrate.ts');
  const { createPostgres, POSTGRES } = await import('./postgresql.ts');
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  let template: Awaited<ReturnType<typeof createPostgres>> | undefined;

  async function makeTemplates() {
    const file = join(mkdtempSync(join(folder, 'run-')), 'migrated.db');
    await migrate(`file:${file}`);
    project.provide('migratedDatabase', file);
    await template?.drop();
    template = POSTGRES ? await createPostgres() : undefined;
    if (template) await migrate(template.url);
    project.provide('postgresTemplate', template?.name);
  }

  await makeTemplates();
  project.onTestsRerun(async () => {
    try {
      build();
      await makeTemplates();
    } catch (error) {
      // The watch goes on, and its tests fail rather than pass on an old build.
      console.error(error.message);
      rmSync(packagePath('dist'), { recursive: true, force: true });
    }
  });
  return async () => {
    rmSync(folder, { recursive: true });
    await template?.drop();
  };
}
