// Makes a checkout ready to run: installs, generates and builds whatever is missing or stale.
// It has no dependencies, and prints only to stderr, so that a command's own output stays clean.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// Generating the client does not use Prisma's engine, but downloads it unless some file is named in its place.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** Runs `work` unless `stamp` shows that it has been done for these very inputs. */
function whenStale(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

function run(doing, command) {
  console.error(`hexfleet: ${doing}…`);
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\nhexfleet: "${command}" failed.`);
  process.exit(1);
}

// `npm install` runs this script last. It has left out the compiler if it was global, or told to omit it.
const justInstalled = ['install', 'ci'].includes(process.env.npm_command) && existsSync('node_modules/typescript');
whenStale('node_modules/.hexfleet-stamp', ['package-lock.json'], () => {
  // The npm that runs this script passes its own options down, so those that would do harm are undone.
  if (!justInstalled) run('installing packages', 'npm ci --include=dev --ignore-scripts --no-global --no-dry-run');
});
whenStale(
  'src/engine/store/generated/.stamp',
  ['package-lock.json', 'prisma/schema.prisma', 'scripts/setup.mjs'],
  () => {
    const derived = readFileSync('prisma/schema.prisma', 'utf8')
      .replace('"sqlite"', '"postgresql"')
      .replace('"../src/engine/store/generated"', '"../../src/engine/store/generated/postgresql"');
    writeFileSync('prisma/postgresql/schema.prisma', `// Derived from ../schema.prisma. Edit that one.\n${derived}`);
    rmSync('src/engine/store/generated', { recursive: true, force: true });
    const generate = 'node node_modules/prisma/build/index.js generate --schema';
    run('generating the SQLite client', `${generate} prisma/schema.prisma`);
    run('generating the PostgreSQL client', `${generate} prisma/postgresql/schema.prisma`);
  },
);
whenStale('dist/.stamp', ['tsconfig.json', 'scripts', 'src', 'commands', 'bench'], () => {
  rmSync('dist', { recursive: true, force: true });
  // This target turns object spread into Object.assign. Node 20 gives each spread copy that gains a field a shape of its
  // own, so a battle's view takes five times as long, and a captain an eighth longer. It makes `#fields` slow, so
  // classes use `private`.
  run('building', 'node node_modules/typescript/bin/tsc --noCheck --target es2017');
  run('bundling the boards', 'node scripts/bundle.mjs');
});
