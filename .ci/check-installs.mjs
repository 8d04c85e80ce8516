// Installs the last commit as a host would, from a tarball and from a git URL, and plays a phase on each.
// `node .ci/check-installs.mjs PROGRAM` plays on a hexfleet that is already installed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const PATIENCE_MS = 60_000;
/** Root can write anywhere, so it has nobody run the bot. */
const HOST = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

const scratch = mkdtempSync(join(tmpdir(), 'hexfleet-installs-'));
chmodSync(scratch, 0o755);

const run = (command, args, options) =>
  execFileSync(command, args, { cwd: scratch, encoding: 'utf8', stdio: 'pipe', timeout: 600_000, ...options });

function openFolder() {
  const folder = mkdtempSync(join(scratch, 'host-'));
  chmodSync(folder, 0o777);
  return folder;
}

const listing = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);

async function get(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, url);
  return Buffer.from(await response.arrayBuffer());
}

/** Reads the sandbox as its page does, until a row of the table fits. */
async function find(url, table, fits) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(200)) {
    const input = Readable.fromWeb((await fetch(`${url}/events`)).body);
    for await (const line of createInterface({ input })) {
      if (!line.startsWith('data: ')) continue;
      const found = JSON.parse(line.slice(6)).find((change) => change.table === table && fits(change.row));
      input.destroy();
      if (found) return found.row;
      break;
    }
  }
  assert.fail(`None of the ${table} fits ${fits}`);
}

async function playAPhase(url) {
  const page = String(await get(url));
  const parts = [...page.matchAll(/(?:src|href)="([^"#]+)"/g)];
  assert.ok(parts.length > 0, 'The page names no script or style.');
  for (const [, part] of parts) await get(new URL(part, url));

  const act = async (player, action) => {
    const seat = await find(url, 'seats', ({ name }) => name === player);
    const body = JSON.stringify({ seatId: seat.id, ...action });
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${url}/act`, { method: 'POST', headers, body });
    const answer = await response.text();
    assert.equal(response.status, 200, answer);
    return answer;
  };
  const says = (pattern) => (message) => pattern.test(JSON.stringify(message));

  const { id: messageId, channelId, components } = await find(url, 'messages', says(/Start a battle/));
  const rules = { kind: 'command', channelId, name: 'rules', options: { topic: 'quick battle' } };
  assert.match(await act('Player 1', rules), /"default":true/);
  const customId = components[0].components.find(({ label }) => label === 'Start a battle').custom_id;
  await act('Player 1', { kind: 'control', channelId, messageId, customId, componentType: 2 });
  const opening = await find(url, 'messages', says(/Next: \W*Turn 1, phase 1/));
  for (const player of ['Player 1', 'Player 2'])
    await act(player, { kind: 'command', channelId: opening.channelId, name: 'commit', options: { rest: 'true' } });
  const { attachments } = await find(url, 'messages', says(/Next: \W*Turn 1, phase 2/));
  const map = await get(`${url}/files/${attachments[0].id}`);
  assert.deepEqual([map.toString('latin1', 1, 4), map.readUInt32BE(16)], ['PNG', 1920]);
}

async function check(program) {
  const root = join(realpathSync(program), '../../../../..');
  const before = listing(root);
  const [cwd, HOME, DATA_DIR] = [openFolder(), openFolder(), openFolder()];
  const options = { ...HOST, cwd, env: { PATH: process.env.PATH, HOME, DATA_DIR, PORT: '0', LOG_LEVEL: 'warn' } };

  const bot = spawn(program, ['start'], { ...options, stdio: ['ignore', 'pipe', 'inherit'], timeout: 5 * PATIENCE_MS });
  const ended = once(bot, 'exit');
  try {
    const printed = String(await Promise.race([once(bot.stdout, 'data'), ended]));
    await playAPhase(/http:\S+/.exec(printed)?.[0] ?? assert.fail(`It did not start: ${printed}`));
  } finally {
    bot.kill('SIGTERM');
    await ended;
  }
  assert.equal(bot.exitCode, 0);
  run(program, ['verify', join(root, 'examples/battle-record.json')], options);

  assert.ok(existsSync(join(DATA_DIR, 'sandbox/hexfleet.db')));
  assert.deepEqual([...listing(cwd), ...listing(HOME)], [], 'Something was written outside DATA_DIR.');
  assert.deepEqual(listing(root), before, 'Something was written in the package.');
  const inside = { ...options, env: { ...options.env, DATA_DIR: join(root, 'data') }, timeout: PATIENCE_MS };
  assert.throws(() => run(program, ['start'], inside), /Set DATA_DIR to a folder outside/);

  for (const folder of ['schemas', 'examples', 'content'])
    assert.deepEqual(readdirSync(join(root, folder)), readdirSync(join(CHECKOUT, folder)));
  assert.ok(existsSync(join(root, 'dist/board/battle.js')), 'The board was not bundled.');
  const migrations = (from) =>
    readdirSync(join(from, 'prisma'), { recursive: true })
      .filter((name) => name.endsWith('.sql'))
      .sort();
  assert.deepEqual(migrations(root), migrations(CHECKOUT));
  // Prisma's engines are downloaded on first use.
  for (const spare of ['tests', 'dist/bench', 'docs/images', 'node_modules/@prisma/engines', 'node_modules/sharp'])
    assert.ok(!existsSync(join(root, spare)), `${spare} need not ship.`);
}

async function checkInstall(name, ...what) {
  const prefix = join(scratch, name);
  run('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--prefer-offline', ...what]);
  run('chmod', ['-R', 'a-w', prefix]);
  await check(join(prefix, 'bin/hexfleet'));
  console.log(`Installed from ${name}: played a phase, and wrote only in DATA_DIR.`);
}

try {
  if (process.argv[2]) await check(process.argv[2]);
  else {
    const clone = join(scratch, 'clone');
    run('git', ['clone', '--quiet', CHECKOUT, clone]);
    run('npm', ['install', '--no-audit', '--prefer-offline'], { cwd: clone });
    const [{ filename }] = Object.values(JSON.parse(run('npm', ['pack', '--json'], { cwd: clone })));
    await checkInstall('tarball', '--ignore-scripts', join(clone, filename));
    await checkInstall('git', '--install-links', `git+${pathToFileURL(clone)}`);
  }
} finally {
  run('chmod', ['-R', 'u+w', scratch]);
  rmSync(scratch, { recursive: true });
}
