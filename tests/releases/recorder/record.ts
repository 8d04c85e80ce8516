// Writes tests/fixtures/VERSION/games and second-edition. Once a version is released, they never change.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { backUp, storeAt } from '../../../src/engine/store/upkeep/backup.ts';
import { packagePath } from '../../../src/lib/package-path.ts';
import { exported } from '../../engine/records/games.ts';
import { scratchFolder } from '../../support/database.ts';
import { AS_SHIPPED } from '../../support/release.ts';
import { pressEachKind, showPanels, watchControls } from './controls.ts';
import { halfPlayGames, storeBelongings } from './open-games.ts';
import { halfPlaySecondEdition, playSecondEdition, showClubPanels } from './second-edition.ts';
import { openStudio } from './studio.ts';
import { playWholeGames } from './whole-games.ts';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

/** Keeps the finished games and the database that `play` leaves, and the controls that it and `show` bring up. */
async function record(set, studio, play, show) {
  const folder = packagePath('tests', 'fixtures', version, set);
  const keep = (name, data) => writeFileSync(join(folder, `${name}.gz`), gzipSync(data, { level: 9 }));
  const { games, players, sandbox } = studio;
  const met = watchControls(studio);
  for (const each of play) await each(studio);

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
  const shown = await show(studio);
  const threads = [...sandbox.world.channels.values()].filter(({ kind }) => kind === 'thread');
  const controls = await pressEachKind(studio, met);
  writeFileSync(
    join(folder, 'contents.json'),
    `${JSON.stringify({ madeAt: studio.now(), games, threads, controls, ...shown }, null, 1)}\n`,
  );
}

test('games', { timeout: 600_000 }, async () =>
  record('games', await openStudio(), [storeBelongings, playWholeGames, halfPlayGames], showPanels),
);

test('second edition', { timeout: 600_000 }, async () =>
  record('second-edition', await openStudio(AS_SHIPPED), [playSecondEdition, halfPlaySecondEdition], showClubPanels),
);
