import { look } from '../../../engine/log/look.ts';
import { action, yesNo } from '../../../ui/command.ts';
import { gameMeant, gameOption } from '../../../ui/games/game-option.ts';
import { gameTitle } from '../../../ui/games/seats.ts';
import { drawSystem } from '../pictures/map.ts';
import { systemText } from '../pictures/words.ts';
import { CAMPAIGN } from '../play/kind.ts';
import { orderSheet } from '../play/order-sheet.ts';

export const map = action({
  description: 'The star system as you see it, with your planned moves',
  options: {
    text: yesNo('Places, lanes and task forces in words, in place of the picture'),
    game: gameOption(CAMPAIGN.id),
  },
  async run(context, values) {
    const { game, seat, view } = await look(context, CAMPAIGN, (await gameMeant(context, values, CAMPAIGN.id)).id);
    const { planned } =
      seat === null || game.status === 'over' ? { planned: view } : await orderSheet(context, { id: game.id });
    const text = `**${gameTitle(game)}** · ${seat === null ? 'The public map' : 'Your map'}`;
    if (values.text) return { text, body: systemText(view, planned) };
    return { text, picture: await drawSystem({ view, planned }) };
  },
});
