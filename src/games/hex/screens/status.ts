import { gameInfo } from '../../../engine/find-games.ts';
import { look } from '../../../engine/log/look.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons } from '../../../ui/control.ts';
import { lobbyStatus } from '../../../ui/games/lobby-posts.ts';
import { parkedText } from '../../../ui/games/notices.ts';
import { deadlineText, gameTitle, NEUTRAL_LABEL, seatLabel, waitingFor } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { watchButton } from '../../../ui/web/board.ts';
import { BATTLE } from '../play/kind.ts';
import { isNeutral, shipsOf } from '../rules/field.ts';
import { stepName } from '../rules/rules.ts';
import { verdict } from '../rules/verdict.ts';
import { brokenLines, howToWin, scoreLine } from '../text/score.ts';
import { shipLine } from '../text/sheet.ts';
import { LOBBY } from './lobby-panel.ts';

export async function battleStatus(context: Context, id: number): Promise<Message> {
  const info = await gameInfo(context, id, BATTLE.id);
  if (info.status === 'lobby') return lobbyStatus(info, LOBBY);
  const { game, view, seat } = await look(context, BATTLE, id);
  const now = view.result
    ? `${plain(verdict(view, view.result).sentence)}.`
    : `**${stepName(view)}**; the last turn is ${view.scenario.turns}. ${waitingFor(game, view.awaited)}`;
  return {
    text: lines(
      `### ${gameTitle(game)}`,
      now,
      scoreLine(view),
      ...brokenLines(view),
      deadlineText(game, ...view.awaited),
      parkedText(game),
      !view.result && `-# ${howToWin(view)}`,
    ),
    body: view.sides.flatMap(({ navy, conceded }, side) => [
      isNeutral(view, side)
        ? NEUTRAL_LABEL
        : `${seatLabel(game, side)} · ${plain(navy.name)}${conceded ? ' · conceded' : ''}`,
      ...shipsOf(view, side).map((ship) => shipLine(view, ship.id)),
    ]),
    rows: [
      buttons(
        seat !== null && !view.result && button('Orders', { control: 'orders', game: { id } }, 'main'),
        watchButton(game),
      ),
    ],
  };
}
