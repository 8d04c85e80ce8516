import { Refused } from '../src/engine/refused.ts';
import { campaignHere } from '../src/games/campaign/screens/orders/commands.ts';
import { campaignPanel } from '../src/games/campaign/screens/panel.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { draftAndShow, ordersPanel } from '../src/games/hex/screens/orders/controls.ts';
import { phaseOption, planMeant } from '../src/games/hex/screens/orders/phase-option.ts';
import { action, type Command, text } from '../src/ui/command.ts';
import { gameOption } from '../src/ui/games/game-option.ts';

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
      const campaign = await campaignHere(context, values);
      if (campaign && values.lines !== undefined)
        throw new Refused('no-lines', 'A campaign takes its orders from a panel, not from lines.', campaign.id);
      if (campaign) return campaignPanel(context, campaign);
      const game = await planMeant(context, values);
      return values.lines === undefined ? ordersPanel(context, game) : draftAndShow(context, game, values.lines);
    },
  }),
};
