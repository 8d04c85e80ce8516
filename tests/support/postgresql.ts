import { randomBytes } from 'node:crypto';

/** A server on which tests may create databases. .ci/with-postgresql starts one. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

async function run(sql) {
  const client = new (await import('pg')).Client(POSTGRES);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function createPostgres(template = 'template0') {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await run(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  return { name, url: new URL(name, POSTGRES).href, drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}
