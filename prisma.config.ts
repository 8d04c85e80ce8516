import { defineConfig } from 'prisma/config';

const url = process.env.DATABASE_URL ?? 'file:data/hexfleet.db';
// scripts/setup.mjs derives PostgreSQL's schema from SQLite's.
const folder = url.startsWith('postgres') ? 'prisma/postgresql' : 'prisma';

export default defineConfig({
  schema: `${folder}/schema.prisma`,
  migrations: { path: `${folder}/migrations` },
  datasource: { url },
});
