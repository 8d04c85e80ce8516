import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { recordText } from '../../src/engine/records/format.ts';
import { readOddsFile } from '../../src/games/quick/content/odds-file.ts';
import { newQuickBattle, quickBattle } from '../../src/games/quick/rules/rules.ts';
import { secretDice, secretHash } from '../../src/lib/dice/secret.ts';

/** Saves a quick battle's record in a new folder. `name` is its title, its first ship's, and a secret narration. */
export function saveQuickRecord(name) {
  const { forces } = readOddsFile(readFileSync('examples/quick-battle.yaml', 'utf8'));
  forces[0].ships[0].name = name;
  const secret = 'ab'.repeat(32);
  const [state, input] = [newQuickBattle(forces, [true, true]), { type: 'pass', seat: 0 }];
  const act = { deed: { type: 'narrate', text: name }, reason: '', secret: true, by: 'gm' };
  const log = [
    { step: 1, state },
    { step: 1, act },
    { step: 2, input, ...quickBattle.apply(state, input, secretDice(secret)) },
  ].map((entry, number) => ({ number, rulesVersion: quickBattle.version, ...entry }));
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game-1.json');
  writeFileSync(
    file,
    recordText(
      { kind: 'quick', title: name, hash: secretHash(secret), secret },
      log.map((entry) => JSON.stringify(entry)),
    ),
  );
  return { folder, file };
}
