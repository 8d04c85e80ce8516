import { ApplicationCommandOptionType, roleMention } from 'discord.js';
import { NO_DEADLINE } from '../../engine/clock/clock.ts';
import { setUp } from '../../engine/store/people/setup.ts';
import { action, type Option, yesNo } from '../command.ts';
import { clockOptions, minutesOf, spanText, USUAL_MINUTES } from '../games/clock-options.ts';

const role: Option<string | undefined> = {
  definition: { type: ApplicationCommandOptionType.Role, description: 'Its holders are GMs in this server' },
  read: (given) => given && String(given.value),
};

export const setupAction = action({
  description: "Show or set this server's GM role, and the defaults for new games",
  options: {
    role,
    ...clockOptions,
    fog: yesNo('Whether battles have fog'),
    reset: yesNo('Forget the role and the defaults first'),
  },
  async run(context, { role, reset, deadline, ...given }) {
    const wanted = { ...given, minutes: deadline && minutesOf(deadline) };
    const { roleId, defaults } = await setUp(context, { roleId: role, reset, defaults: wanted });
    const { minutes = USUAL_MINUTES, weekends = true, late, misses = NO_DEADLINE.misses, fog = true } = defaults;
    return {
      text: "### This server's GMs and defaults",
      body: [
        `**GMs:** ${roleId ? `${roleMention(roleId)}, and ` : ''}anyone with Manage Server`,
        `**Deadline:** ${minutes === null ? 'none' : spanText(minutes)}, ${weekends ? '' : 'not '}counting weekends`,
        `**When it is missed:** ${late === 'gm' ? 'the game waits for the GM' : 'the captain steps in'}`,
        `**Misses in a row that open a seat:** ${misses}`,
        `**Fog:** ${fog ? 'on' : 'off'}`,
      ],
    };
  },
});
