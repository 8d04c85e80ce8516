import { packagePath } from '../../../lib/package-path.ts';
import { isPostgres } from '../database-url.ts';
import { isChecksumOf, migrationsIn } from '../deploy-migrations.ts';
import { type Migration, StoreError, UnusableStore } from './store.ts';

export function migrationsFolder(url: string): string {
  return packagePath(isPostgres(url) ? 'prisma/postgresql' : 'prisma', 'migrations');
}

/** The migrations that a database or a backup lacks. Throws if this version must not touch it. */
export function pendingMigrations(name: string, applied: Migration[], folder: string): string[] {
  const shipped = migrationsIn(folder);
  const unknown = applied.find((migration) => !shipped.includes(migration.name));
  if (unknown)
    throw new StoreError(
      `${name} is from a newer hexfleet (migration ${unknown.name}), and has not been touched. Upgrade hexfleet, or restore a backup from before that upgrade.`,
    );
  const broken = applied.find(({ finished }) => !finished);
  if (broken)
    throw new UnusableStore(
      `Migration ${broken.name} of ${name} has not finished.`,
      'Unless it is running now, bring back the before-migration backup with `hexfleet restore`.',
    );
  const edited = applied.find((migration) => !isChecksumOf(folder, migration.name, migration.checksum));
  if (edited)
    throw new StoreError(
      `${name} had a different migration ${edited.name} from the one in ${folder}, and has not been touched. Undo any edit to that file, or install hexfleet again.`,
    );
  return shipped.filter((each) => !applied.some((migration) => migration.name === each));
}
