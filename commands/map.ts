import { shipMeant, shipOption } from '../src/discord/battle/ship-option.ts';
import { action, type Command, choice, yesNo } from '../src/discord/command.ts';
import { gameMeant, gameOption } from '../src/discord/game-option.ts';
import { gameTitle } from '../src/discord/seats.ts';
import { rangesAndBearings } from '../src/render/bearings.ts';
import { drawMap } from '../src/render/map/map.ts';
import { stepName } from '../src/rules/battle/rules.ts';
import type { BattleView } from '../src/rules/battle/state.ts';
import { type Hex, isOnBoard, parseHex } from '../src/rules/hex/hex.ts';
import { BATTLE } from '../src/service/battle/kind.ts';
import { eventsBefore, look } from '../src/service/look.ts';

const ZOOMS = { wide: 0.6, close: 1.5, closest: 2.5 };

function focusMeant(view: BattleView, typed: string): string | Hex {
  const hex = parseHex(typed.trim());
  return hex && isOnBoard(hex, view.scenario.board) ? hex : shipMeant(view, typed);
}

export const map: Command = {
  name: 'map',
  ...action({
    description: 'The board as you see it',
    options: {
      focus: shipOption('A hex to centre on, or a ship, with its arcs and ranges'),
      zoom: choice('How close to look', { wide: 'Wide', close: 'Close', closest: 'Closest' }),
      text: yesNo('Ranges and bearings in words, in place of the picture'),
      game: gameOption(BATTLE.id),
    },
    async run(context, values) {
      const { game, view } = await look(context, BATTLE, (await gameMeant(context, values, BATTLE.id)).id);
      const focus = values.focus === undefined ? undefined : focusMeant(view, values.focus);
      const ship = typeof focus === 'string' ? focus : undefined;
      const text = `**${gameTitle(game)}** · ${stepName(view)}`;
      if (values.text) return { text, body: rangesAndBearings(view, ship) };
      const zoom = values.zoom && ZOOMS[values.zoom];
      const events = ship ? undefined : await eventsBefore(context.service, BATTLE, game);
      return { text, picture: await drawMap({ view, events, focus, zoom }) };
    },
  }),
};
