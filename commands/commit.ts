import { commitAndConfirm } from '../src/discord/battle/orders-panel.ts';
import { action, type Command, yesNo } from '../src/discord/command.ts';
import { gameMeant, gameOption } from '../src/discord/game-option.ts';
import { BATTLE } from '../src/service/battle/kind.ts';

export const commit: Command = {
  name: 'commit',
  ...action({
    description: 'Commit your draft',
    options: {
      rest: yesNo('Every ship without an order holds. Needed to commit an empty draft'),
      game: gameOption(BATTLE.id),
    },
    run: async (context, values) =>
      commitAndConfirm(context, await gameMeant(context, values, BATTLE.id), values.rest ?? false),
  }),
};
