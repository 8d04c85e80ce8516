import { Refused } from '../src/engine/refused.ts';
import { profileMessage, replayMessage } from '../src/ui/club/profile.ts';
import { action, type Command, person } from '../src/ui/command.ts';

export const profile: Command = {
  name: 'profile',
  ...action({
    description: "A player's record, ratings, navies and recent games",
    options: { player: person('Whose. By default, yours') },
    async run(context, { player }) {
      if (player?.bot) throw new Refused('player', 'A bot has no record. Name a person, or nobody for your own.');
      return profileMessage(context, player?.id ?? context.userId);
    },
  }),
  controls: {
    profile: { run: (context, { args: [userId = context.userId] }) => profileMessage(context, userId) },
    replay: {
      run: (context, { args: [userId = context.userId], values: [id] }) =>
        replayMessage(context, Number(id) | 0, userId),
    },
  },
};
