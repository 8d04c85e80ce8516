import { userMention } from 'discord.js';
import { action, integer, type Option, user } from '../../../../ui/command.ts';
import { lines } from '../../../../ui/message.ts';
import { setCommander } from '../../play/commander.ts';
import { commanderOf } from '../../play/forces.ts';
import { STATS, type Stat } from '../../rules/fleet.ts';
import { STAT_POINTS, STAT_RANGE } from '../../rules/limits.ts';
import { tellOwner } from './tell.ts';
import { affected, statsText } from './text.ts';

const USES: Record<Stat, string> = {
  tactics: 'Wins the first strike',
  intelligence: 'Keeps a fleet from retreating',
  ranged: 'Makes shots hit',
  close: 'The strength of drop pods',
  strength: 'The strength of other weapons',
  survivability: 'Saves against hits',
};

const { player: own, gm } = STAT_RANGE;
const stats = Object.fromEntries(
  STATS.map((stat) => [stat, integer(`${USES[stat]}. ${own.least} to ${own.most}`, gm.least, gm.most)]),
) as Record<Stat, Option<number | undefined>>;

export const commander = action({
  description: "Show or set your commander's six stats",
  options: { ...stats, player: user(`Whose commander. A GM may set anyone's stats from ${gm.least} to ${gm.most}`) },
  async run(context, { player, ...values }) {
    const userId = player ?? context.userId;
    const title = `### Commander ${userMention(userId)}`;
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    if (given.length === 0) {
      const current = await commanderOf(context.service.db, context.serverId, userId);
      return {
        text: lines(
          title,
          `-# Spread up to ${STAT_POINTS} points, ${own.least} to ${own.most} each, as in \`/quick commander ranged:7 close:3\`.`,
        ),
        body: STATS.map((stat) => `**${current[stat]}** ${stat} · ${USES[stat]}`),
      };
    }
    const change = await setCommander(context, Object.fromEntries(given), player);
    const now = statsText(change.after.commander);
    const body = affected(change);
    const told = await tellOwner(context, userId, { text: lines("a GM has set your commander's stats.", now), body });
    return { text: lines(title, now, '-# Saved. Battles under way keep the stats that they began with.', told), body };
  },
});
