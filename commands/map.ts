import { eventsBefore, look } from '../src/engine/log/look.ts';
import { rangesAndBearings } from '../src/games/hex/pictures/bearings.ts';
import { drawMap } from '../src/games/hex/pictures/map/map.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { type Hex, isOnBoard, parseHex } from '../src/games/hex/rules/board/hex.ts';
import { stepName } from '../src/games/hex/rules/rules.ts';
import type { BattleView } from '../src/games/hex/rules/state.ts';
import { shipMeant, shipOption } from '../src/games/hex/screens/ship-option.ts';
import { action, type Command, choice, yesNo } from '../src/ui/command.ts';
import type { Context } from '../src/ui/context.ts';
import { gameMeant, gameOption } from '../src/ui/games/game-option.ts';
import { gameTitle } from '../src/ui/games/seats.ts';
import type { Message } from '../src/ui/message.ts';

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
