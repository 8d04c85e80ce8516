import { commitAndConfirm } from '../src/discord/battle/orders/receipt.ts';
import { campaignHere } from '../src/discord/campaign/orders/commands.ts';
import { commitTurn } from '../src/discord/campaign/orders/receipt.ts';
import { action, type Command, yesNo } from '../src/discord/command.ts';
import { gameMeant, gameOption } from '../src/discord/game-option.ts';
import { asSent } from '../src/service/as-sent.ts';
import { BATTLE } from '../src/service/battle/kind.ts';

export const commit: Command = {
  name: 'commit',
  ...action({
    description: 'Commit your draft',
    options: {
      rest: yesNo('Ships without an order follow standing orders, or hold. Needed to pass a phase unasked'),
      turn: yesNo('Also commit what you have planned for the rest of the turn'),
      game: gameOption(BATTLE.id),
    },
    async run(context, values) {
      const war = await campaignHere(context, values);
      if (war) {
        const doubt = 'Your draft is empty, so nothing was committed.';
        return asSent(context, war, (ref) =>
          commitTurn(context, ref, ({ orders }) => orders.length > 0 || values.rest === true, doubt),
        );
      }
      const extent = values.turn ? 'turn' : values.rest ? 'step' : 'draft';
      return asSent(context, await gameMeant(context, values, BATTLE.id), (ref) =>
        commitAndConfirm(context, ref, extent, { mayIdle: values.rest === true }),
      );
    },
  }),
};
