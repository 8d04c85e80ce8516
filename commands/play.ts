import { withdraw } from '../src/engine/club/queue.ts';
import { joinQueue, QUEUE_PACES } from '../src/ui/club/queue.ts';
import { action, type Command, choice, suggested, yesNo } from '../src/ui/command.ts';
import { kindOption, RATED } from './options/rated.ts';

const WITHDRAWN = { text: 'You have left the queue.' };

export const play: Command = {
  name: 'play',
  ...action({
    description: "Join this server's queue, and get a rated game as soon as someone fits",
    options: {
      game: kindOption,
      pace: choice('How fast it is played. By default, daily', QUEUE_PACES),
      fleet: suggested(
        'Your fleet. By default, your newest that fills the points, or a ready one',
        async (context, { game }) => RATED[game === 'quick' ? game : 'hex'].screens.queue?.fleets(context) ?? [],
      ),
      withdraw: yesNo('Leave the queue'),
    },
    async run(context, values) {
      const { game, pace = 'daily', fleet } = values;
      if (!values.withdraw) return joinQueue(context, RATED[game ?? 'hex'], pace, fleet);
      await withdraw(context, game && RATED[game].id);
      return WITHDRAWN;
    },
  }),
  controls: {
    unqueue: {
      async run(context, { args: [kind] }) {
        await withdraw(context, kind);
        return WITHDRAWN;
      },
    },
  },
};
