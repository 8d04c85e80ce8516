import { channelLink, channelMention } from 'discord.js';
import type { GameInfo } from '../src/engine/game.ts';
import type { Caller } from '../src/engine/service.ts';
import { invitations, overdueGames, owedGoes, parkedGames, serversOf } from '../src/engine/store/games/lists.ts';
import { owedVotes } from '../src/engine/turn/motions.ts';
import { oneLine } from '../src/lib/wording.ts';
import { mapYielding } from '../src/lib/work-queue.ts';
import { action, type Command } from '../src/ui/command.ts';
import { buttons, linkButton, panelButton } from '../src/ui/control.ts';
import { motionText, voteButtons } from '../src/ui/games/game-posts.ts';
import { OVERDUE_ADVICE, OVERRUN_ADVICE } from '../src/ui/games/letters.ts';
import { homeOf, parkedText } from '../src/ui/games/notices.ts';
import { deadlineText, gameTitle } from '../src/ui/games/seats.ts';

const ROWS = [0, 5, 10, 15, 20];

const OVERDUE = 'a deadline has passed, and it waits for you as GM.';
const ROLES_UNSEEN = "-# What waits for a server's GM role is listed only by /todo in that server.";

const labelOf = ({ id, name }: GameInfo): string => `${id} · ${oneLine(name)}`;
const linkTo = (game: GameInfo) => linkButton(labelOf(game), channelLink(homeOf(game), game.serverId));
const titleOf = (game: GameInfo): string => `**${gameTitle(game)}** in ${channelMention(homeOf(game))}`;
const dueAt = ({ game, seat }: { game: GameInfo; seat: number }): number =>
  game.seats[seat]?.dueAt ?? game.endsAt ?? Number.MAX_VALUE;

export const todo: Command = {
  name: 'todo',
  inDms: true,
  ...action({
    description: 'Every game that is waiting for you: in this server or, in a DM, in all',
    options: {},
    async run(context) {
      const { inServer } = context;
      const callers = inServer
        ? [context]
        : (await serversOf(context)).map((serverId) => ({ ...context, serverId, managesServer: false, roleIds: [] }));
      const all = async <Item>(list: (caller: Caller) => Promise<Item[]>): Promise<Item[]> =>
        (await mapYielding(callers, list)).flat();
      const owed = (await all(owedGoes)).sort((a, b) => dueAt(a) - dueAt(b));
      const votes = await all(owedVotes);
      const invited = await all(invitations);
      const late = await all(overdueGames);
      const warnings = (await all(parkedGames)).map(parkedText);
      const footer = inServer ? undefined : ROLES_UNSEEN;
      const waiting = [...owed.map(({ game }) => game), ...late, ...votes.map(({ game }) => game), ...invited];
      if (waiting.length === 0)
        return { text: `No game in ${inServer ? 'this' : 'any'} server is waiting for you.`, body: warnings, footer };
      const opens = owed.map(({ game }) => panelButton(labelOf(game), game.id));
      const ballots = votes.flatMap(({ game, ballot }) => voteButtons(game, ballot, `${game.id} · `));
      // A game is played only in its server, so a DM can but lead there.
      const links = waiting.filter(({ id }, nth) => waiting.findIndex((game) => game.id === id) === nth).map(linkTo);
      const controls = inServer ? [...opens, ...ballots, ...invited.map(linkTo)] : links;
      return {
        text: '### Waiting for you',
        body: [
          ...owed.map(({ game, seat }) => `${titleOf(game)} · ${deadlineText(game, seat) || 'no deadline'}`),
          ...late.map((game) => `${titleOf(game)} · ${OVERDUE} ${game.module.timer ? OVERRUN_ADVICE : OVERDUE_ADVICE}`),
          ...votes.map(({ game, motion }) => `**${gameTitle(game)}** · you are asked to ${motionText(game, motion)}`),
          ...invited.map((game) => `${titleOf(game)} · you are invited`),
          ...warnings,
        ],
        rows: ROWS.map((first) => buttons(...controls.slice(first, first + 5))),
        footer,
      };
    },
  }),
};
