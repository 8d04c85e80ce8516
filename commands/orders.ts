import { gameInfo } from '../src/engine/find-games.ts';
import { Refused } from '../src/engine/refused.ts';
import { isOfKind } from '../src/engine/store/games/lists.ts';
import { gameForOrders } from '../src/games/campaign/screens/orders/commands.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { draftAndShow, ordersPanel } from '../src/games/hex/screens/orders/controls.ts';
import { phaseOption, planMeant } from '../src/games/hex/screens/orders/phase-option.ts';
import { action, type Command, text } from '../src/ui/command.ts';
import { gameOption } from '../src/ui/games/game-option.ts';
import { screensOf } from '../src/ui/games/module.ts';

export const orders: Command = {
  name: 'orders',
  ...action({
    description: 'Open your order panel',
    options: {
      lines: text('Orders to add, parted by semicolons: A1 move F3; A2 fire all B1', 6000),
      phase: phaseOption,
      game: gameOption(BATTLE.id),
    },
    async run(context, values) {
      const id = await gameForOrders(context, values.game);
      if (id !== null && !(await isOfKind(context, id, BATTLE.id))) {
        const other = await gameInfo(context, id);
        if (values.lines === undefined) return screensOf(other).panel(context, { id });
        throw new Refused('no-lines', `Game ${id} takes its orders from a panel, not from lines.`, id);
      }
      const game = await planMeant(context, values);
      return values.lines === undefined ? ordersPanel(context, game) : draftAndShow(context, game, values.lines);
    },
  }),
};
