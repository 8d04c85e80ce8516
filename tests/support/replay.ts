import { formatsOf } from '../../src/engine/log/formats.ts';
import { decodeState } from '../../src/engine/store/states.ts';
import { hexBattle } from '../../src/games/hex/rules/rules.ts';
import { secretDice } from '../../src/lib/dice/secret.ts';

/** The state that a game's log gives when played again from its first entry, and the state that is stored. */
export async function replay(db, id, rules = hexBattle) {
  const {
    log,
    secret,
    state: stored,
  } = await db.game.findUnique({ where: { id }, include: { log: { orderBy: { number: 'asc' } } } });
  let state = await decodeState(db, rules, log[0].snapshot);
  for (const entry of log.slice(1))
    ({ state } = rules.apply(
      state,
      formatsOf(rules).input.decode(entry.input),
      secretDice(secret),
      entry.rulesVersion,
    ));
  return { replayed: state, stored: await decodeState(db, rules, stored) };
}
