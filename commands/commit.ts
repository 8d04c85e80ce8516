import { asSent } from '../src/engine/turn/as-sent.ts';
import { campaignHere } from '../src/games/campaign/screens/orders/commands.ts';
import { commitTurn } from '../src/games/campaign/screens/orders/receipt.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { commitAndConfirm } from '../src/games/hex/screens/orders/receipt.ts';
import { action, type Command, yesNo } from '../src/ui/command.ts';
import { gameMeant, gameOption } from '../src/ui/games/game-option.ts';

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
      const campaign = await campaignHere(context, values);
      if (campaign) {
        const doubt = 'Your draft is empty, so nothing was committed.';
        return asSent(context, campaign, (ref) =>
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
