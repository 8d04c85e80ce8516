import { packagePath } from '../package-path.ts';
import { deployMigrations } from './deploy-migrations.ts';

/** Brings the database up to date. Never through Prisma's command line, which an installed package does not have. */
export function migrate(url: string): Promise<void> {
  return deployMigrations(url, packagePath('prisma', 'migrations'));
}
