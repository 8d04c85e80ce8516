import { expect } from 'vitest';
import { look } from '../../../../src/engine/log/look.ts';
import { childrenOf } from '../../../../src/engine/store/games/children.ts';
import { LEAGUE } from '../../../../src/games/league/play/kind.ts';
import { undecided } from '../../../../src/games/league/rules/state.ts';
import { said } from '../../../support/hexfleet.ts';
import { player, waitForPost, waitForThread } from '../../../support/table.ts';

const NAMES = ['Ann', 'Bao', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal'];

/** Opens a league at a table, with `size` new members in it. Each one's seat is their place in `members`. */
export async function openLeague(table, size, options) {
  const { sandbox } = table;
  const member = (name) => player(sandbox, sandbox.world.addSeat(name));
  const members = Array.from({ length: size }, (_, nth) => member(NAMES[nth] ?? `Member ${nth + 1}`));
  const opened = await members[0].command('league new', { name: 'Winter Cup', game: 'quick', ...options });
  const id = Number(/Game (\d+) is open/.exec(opened.text)?.[1] ?? expect.fail(opened.text));
  const thread = await waitForThread(sandbox, new RegExp(`^${id} `));
  for (const each of members.slice(1)) await each.command('league join');
  const league = {
    ...{ id, members, member, threadId: thread.id },
    gm: player(sandbox, sandbox.seats[4], thread.id),
    post: (wanted) => waitForPost(sandbox, thread.id, (message) => wanted.test(said(message))),
    state: async () => (await look(table.caller(members[0]), LEAGUE, id)).view,
    open: async () => undecided(await league.state()),
    gameOf: async ({ number }) => (await childrenOf(table.service, id)).get(number),
    /** Red gives up, unless another side is named. */
    async concede(match, side = 1) {
      const { id: game, kind } = await league.gameOf(match);
      const loser = members[match.seats[side]];
      await loser.press(await loser.command(`${kind} concede`, { game: `${game}` }), 'Concede');
    },
  };
  return league;
}
