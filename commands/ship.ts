import { drawSheet } from '../src/games/hex/pictures/sheet/sheet.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { shipMeant, shipOption, viewMeant } from '../src/games/hex/screens/ship-option.ts';
import { shipSheet } from '../src/games/hex/text/sheet.ts';
import { action, type Command, required } from '../src/ui/command.ts';
import { gameOption } from '../src/ui/games/game-option.ts';

export const ship: Command = {
  name: 'ship',
  ...action({
    description: "A ship's sheet, as far as you know it",
    options: { ship: required(shipOption('Any ship in the battle')), game: gameOption(BATTLE.id) },
    async run(context, values) {
      const view = await viewMeant(context, values);
      const id = shipMeant(view, values.ship);
      const [heading = '', ...sheet] = shipSheet(view, id);
      return { text: heading, picture: await drawSheet(view, id), body: sheet };
    },
  }),
};
