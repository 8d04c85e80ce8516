import { shipMeant, shipOption } from '../src/discord/battle/ship-option.ts';
import { action, type Command, required } from '../src/discord/command.ts';
import { gameMeant, gameOption } from '../src/discord/game-option.ts';
import { drawRecord } from '../src/render/record/record.ts';
import { shipSheet } from '../src/render/sheet.ts';
import { BATTLE } from '../src/service/battle/kind.ts';
import { look } from '../src/service/look.ts';

export const ship: Command = {
  name: 'ship',
  ...action({
    description: "A ship's sheet, as far as you know it",
    options: { ship: required(shipOption('Any ship in the battle')), game: gameOption(BATTLE.id) },
    async run(context, values) {
      const { view } = await look(context, BATTLE, (await gameMeant(context, values, BATTLE.id)).id);
      const id = shipMeant(view, values.ship);
      const [heading = '', ...sheet] = shipSheet(view, id);
      return { text: heading, picture: await drawRecord(view, id), body: sheet };
    },
  }),
};
