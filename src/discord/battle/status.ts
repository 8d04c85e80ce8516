import { shipLine } from '../../render/sheet.ts';
import { plain, verdict } from '../../render/text.ts';
import { isNeutral, shipsOf } from '../../rules/battle/field.ts';
import { stepName } from '../../rules/battle/rules.ts';
import { BATTLE } from '../../service/battle/kind.ts';
import { gameInfo } from '../../service/find-games.ts';
import { look } from '../../service/look.ts';
import type { Context } from '../context.ts';
import { button, buttons } from '../control.ts';
import { lobbyStatus } from '../lobby-posts.ts';
import { lines, type Message } from '../message.ts';
import { parkedText } from '../notices.ts';
import { deadlineText, gameTitle, NEUTRAL_LABEL, seatLabel, waitingFor } from '../seats.ts';
import { LOBBY } from './lobby-panel.ts';

export async function battleStatus(context: Context, id: number): Promise<Message> {
  const info = await gameInfo(context, id);
  if (info.status === 'lobby') return lobbyStatus(info, LOBBY);
  const { game, view, seat } = await look(context, BATTLE, id);
  const now = view.result
    ? `${plain(verdict(view, view.result).sentence)}.`
    : `**${stepName(view)}**; the last turn is ${view.scenario.turns}. ${waitingFor(game, view.awaited)}`;
  return {
    text: lines(`### ${gameTitle(game)}`, now, deadlineText(game, ...view.awaited), parkedText(game)),
    body: view.sides.flatMap(({ navy, conceded }, side) => [
      isNeutral(view, side)
        ? NEUTRAL_LABEL
        : `${seatLabel(game, side)} · ${plain(navy.name)}${conceded ? ' · conceded' : ''}`,
      ...shipsOf(view, side).map((ship) => shipLine(view, ship.id)),
    ]),
    rows: [buttons(seat !== null && !view.result && button('Orders', { control: 'orders', game: { id } }, 'main'))],
  };
}
