import { shipMeant, shipOption } from '../src/discord/battle/ship-option.ts';
import { action, type Command } from '../src/discord/command.ts';
import { gameMeant, gameOption } from '../src/discord/game-option.ts';
import { gameTitle } from '../src/discord/seats.ts';
import { drawMap } from '../src/render/map/map.ts';
import { stepName } from '../src/rules/battle/rules.ts';
import { BATTLE } from '../src/service/battle/kind.ts';
import { eventsBefore, look } from '../src/service/look.ts';

export const map: Command = {
  name: 'map',
  ...action({
    description: 'The board as you see it',
    options: { focus: shipOption('A ship to centre on, with its arcs and ranges'), game: gameOption(BATTLE.id) },
    async run(context, values) {
      const { game, view } = await look(context, BATTLE, (await gameMeant(context, values, BATTLE.id)).id);
      const focus = values.focus === undefined ? undefined : shipMeant(view, values.focus);
      const events = focus ? undefined : await eventsBefore(context.service, BATTLE, game);
      return { text: `**${gameTitle(game)}** · ${stepName(view)}`, picture: await drawMap({ view, events, focus }) };
    },
  }),
};
