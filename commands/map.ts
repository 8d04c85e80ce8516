import { shipMeant, shipOption } from '../src/discord/battle/ship-option.ts';
import { action, type Command, choice, yesNo } from '../src/discord/command.ts';
import type { Context } from '../src/discord/context.ts';
import { gameMeant, gameOption } from '../src/discord/game-option.ts';
import type { Message } from '../src/discord/message.ts';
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

interface Wanted {
  focus?: string;
  zoom?: keyof typeof ZOOMS;
  text?: boolean;
}

async function mapMessage(context: Context, id: number, wanted: Wanted = {}): Promise<Message> {
  const { game, view } = await look(context, BATTLE, id);
  const focus = wanted.focus === undefined ? undefined : focusMeant(view, wanted.focus);
  const ship = typeof focus === 'string' ? focus : undefined;
  const text = `**${gameTitle(game)}** · ${stepName(view)}`;
  if (wanted.text) return { text, body: rangesAndBearings(view, ship) };
  const zoom = wanted.zoom && ZOOMS[wanted.zoom];
  const events = ship ? undefined : await eventsBefore(context.service, BATTLE, game);
  return { text, picture: await drawMap({ view, events, focus, zoom }) };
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
    run: async (context, values) => mapMessage(context, (await gameMeant(context, values, BATTLE.id)).id, values),
  }),
  controls: { map: { run: (context, { game }) => mapMessage(context, game.id) } },
};
