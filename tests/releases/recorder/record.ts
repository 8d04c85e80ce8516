// Writes tests/fixtures/VERSION/games. Once a version is released, that folder never changes.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { backUp, storeAt } from '../../../src/engine/store/upkeep/backup.ts';
import { packagePath } from '../../../src/lib/package-path.ts';
import { exported } from '../../engine/records/games.ts';
import { scratchFolder } from '../../support/database.ts';
import { pressEachKind, showPanels, watchControls } from './controls.ts';
import { halfPlayGames, storeBelongings } from './open-games.ts';
import { openStudio } from './studio.ts';
import { playWholeGames } from './whole-games.ts';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const folder = packagePath('tests', 'fixtures', version, 'games');
const keep = (name, data) => writeFileSync(join(folder, `${name}.gz`), gzipSync(data, { level: 9 }));

test('games', { timeout: 600_000 }, async () => {
  const studio = await openStudio();
  const { games, players, sandbox } = studio;
  const met = watchControls(studio);
  await storeBelongings(studio);
  await playWholeGames(studio);
  await halfPlayGames(studio);

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const { id } of await studio.db.game.findMany({ where: { status: 'over', entries: { gt: 0 } } })) {
    const name = Object.keys(games).find((each) => games[each] === id) ?? `war-battle-${id}`;
    games[name] = id;
    keep(`${name}.json`, await exported(players[0], { game: String(id) }));
  }
  const copy = join(scratchFolder(), 'hexfleet.db');
  await backUp(storeAt(studio.databaseUrl), copy);
  keep('hexfleet.db', readFileSync(copy));

  // The posts that were waiting have controls too.
  sandbox.intercept = undefined;
  await studio.pass(20_000);
  await studio.delivered();
  await showPanels(studio);
  const threads = [...sandbox.world.channels.values()].filter(({ kind }) => kind === 'thread');
  const controls = await pressEachKind(studio, met);
  writeFileSync(
    join(folder, 'contents.json'),
    `${JSON.stringify({ madeAt: studio.now(), games, threads, controls }, null, 1)}\n`,
  );
});
