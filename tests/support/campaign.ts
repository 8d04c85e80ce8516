// A campaign at a sandbox table.

import { expect } from 'vitest';
import { formatsOf } from '../../src/engine/log/formats.ts';
import { look } from '../../src/engine/log/look.ts';
import { decodeState } from '../../src/engine/store/states.ts';
import { playSeat } from '../../src/engine/turn/rights.ts';
import { CAMPAIGN } from '../../src/games/campaign/play/kind.ts';
import { said } from './hexfleet.ts';
import { waitForPost, waitForThread } from './table.ts';

/** Opens a campaign with a player for each of `fleets`, and starts it. The rest are options of `/campaign new`. */
export async function openCampaign(table, { fleets = ['Home Squadron', 'Dawn Flight'], ...options } = {}) {
  const { sandbox, players, db } = table;
  const navies = fleets.length + (options.computers ?? 0);
  const opened = await players[0].command('campaign new', { players: navies, ...options, fleet: fleets[0] });
  const id = Number(/Game (\d+) is open/.exec(opened.text)?.[1] ?? expect.fail(opened.text));
  const thread = await waitForThread(sandbox, new RegExp(`^${id} `));
  const post = (wanted) => waitForPost(sandbox, thread.id, (message) => wanted.test(said(message)));
  await post(/brings/);
  const seats = fleets.map((_, seat) => players[seat].in(thread.id));
  for (let seat = 1; seat < seats.length; seat++) await seats[seat].command('campaign join', { fleet: fleets[seat] });
  if (seats.length > 1) expect((await seats[0].command('campaign start')).text).toMatch(/has started/);
  await post(/SHA-256/);
  const state = async () => decodeState(db, CAMPAIGN.rules, (await db.game.findUnique({ where: { id } })).state);
  return {
    ...{ id, threadId: thread.id, seats, blue: seats[0], red: seats[1], post },
    /** The war without its fog. */
    state,
    viewOf: async (who) => (await look(table.caller(who), CAMPAIGN, id)).view,
    /** Commits orders through the service, for a test that is not about the panel. */
    commit: (who, orders = []) =>
      playSeat(table.caller(who), CAMPAIGN, { id }, async (play, seat) =>
        play.submit({ type: 'commit', seat, orders }),
      ),
    /** Sets a scene by changing the war in place. Its log then no longer replays. */
    async arrange(change) {
      const war = structuredClone(await state());
      change(war);
      await db.game.update({ where: { id }, data: { state: formatsOf(CAMPAIGN.rules).state.encode(war) } });
    },
  };
}

/** Puts every task force at one place, so that they meet when the turn resolves. */
export const gatherAt =
  (place, doctrine = {}) =>
  (war) => {
    for (const force of war.forces) Object.assign(force, { at: place, from: force.at });
    for (const realm of war.realms) Object.assign(realm.doctrine, doctrine);
  };
