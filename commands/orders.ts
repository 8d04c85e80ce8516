import { draftAndShow, ordersControls, ordersPanel } from '../src/discord/battle/orders-panel.ts';
import { action, type Command, text } from '../src/discord/command.ts';
import { gameMeant, gameOption } from '../src/discord/game-option.ts';
import { BATTLE } from '../src/service/battle/kind.ts';

export const orders: Command = {
  name: 'orders',
  controls: ordersControls,
  ...action({
    description: 'See and change your draft',
    options: {
      lines: text('Orders to add, parted by semicolons: A1 move F3; A2 fire all B1', 6000),
      game: gameOption(BATTLE.id),
    },
    async run(context, values) {
      const game = await gameMeant(context, values, BATTLE.id);
      return values.lines === undefined ? ordersPanel(context, game) : draftAndShow(context, game, values.lines);
    },
  }),
};
