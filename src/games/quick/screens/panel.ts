import { gameInfo } from '../../../engine/find-games.ts';
import { type GameInfo, type GameRef, requireSeat } from '../../../engine/game.ts';
import { look } from '../../../engine/log/look.ts';
import { counted } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons, type Control, type Controls, fingerprint, menu, type Press } from '../../../ui/control.ts';
import { gameLine } from '../../../ui/games/game-line.ts';
import { parkedText } from '../../../ui/games/notices.ts';
import { awaitedSeats, deadlineText, gameTitle, waitingFor } from '../../../ui/games/seats.ts';
import { lines, type Message, type Row } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { drawRound } from '../pictures/picture.ts';
import { hasSeatFor } from '../play/challenge.ts';
import { answer, declare, leaveToDefaults, questionNumber } from '../play/choices.ts';
import { QUICK } from '../play/kind.ts';
import { defaultAnswer, type Question, questionFor } from '../rules/choices.ts';
import { saveNumber } from '../rules/rolls.ts';
import { type QuickBattle, type QuickShip, type QuickSide, sideOf } from '../rules/state.ts';
import { hitsOn } from '../rules/volley.ts';
import { armament, quickVerdict, shipName, structureText, weaponName } from '../rules/words.ts';
import { roundSoFar } from '../text/report.ts';
import { answerRows, chooseButton, fleetsBody } from './posts.ts';
import { hasFought, roundsButton } from './rounds.ts';

/** What bears on picking a ship. */
function merits(question: Question, { commander }: QuickSide, ship: QuickShip): string {
  if (question.type === 'strike') return `${structureText(ship)} · ${armament(ship)}`;
  const { volley, salvo } = question;
  const taken = volley.salvos.reduce((sum, each) => sum + hitsOn(volley, each, ship.id), 0);
  return `${structureText(ship)} · saves under ${saveNumber(commander, ship.hull, salvo.strength)} · has ${counted(taken, 'hit')} coming`;
}

function ask(question: Question, side: QuickSide, game: GameRef): { text: string; rows: Row[] } {
  const striking = question.type === 'strike';
  const count = striking ? 1 : question.extras;
  const number = questionNumber(question);
  const options = question.ships.map((ship) => ({
    label: shipName(ship),
    value: ship.id,
    description: merits(question, side, ship),
  }));
  const several = !striking && question.volley.salvos.filter(({ extras }) => extras === null).length > 1;
  return {
    text: striking
      ? 'You have the initiative. **Which ship strikes first?**'
      : `${plain(weaponName(question.salvo.weapon))} scored ${counted(question.salvo.hits, 'hit')} on ${counted(options.length, 'ship')}. **Who takes the ${count === 1 ? 'extra hit' : `${count} extra hits, one each`}?**`,
    rows: [
      menu(`Pick ${counted(count, 'ship')}`, { control: 'quick-pick', game, args: [number] }, options, count),
      buttons(
        button(
          `Default: ${defaultAnswer(question).join(', ')}`,
          { control: 'quick-pick', game, args: [number, 'default', fingerprint(defaultAnswer(question))] },
          'main',
        ),
        several && button('Defaults for this volley', { control: 'quick-pass', game }),
      ),
    ],
  };
}

function stateText(game: GameInfo, battle: QuickBattle): string {
  if (battle.result) return `🏁 **${quickVerdict(battle, battle.result)}.**`;
  return `**${QUICK.rules.stepName(battle)}.** ${waitingFor(game, awaitedSeats(game))}`;
}

/** Where a player makes their choices. */
export async function choicePanel(context: Context, { id }: GameRef): Promise<Message> {
  const { game, view: battle } = await look(context, QUICK, id);
  const seat = requireSeat(game, context.userId);
  const title = `### ${gameTitle(game)}`;
  if (battle.result)
    return { text: lines(title, stateText(game, battle)), rows: [buttons(hasFought(battle) && roundsButton(id))] };
  const side = sideOf(battle, seat);
  const question = questionFor(battle, seat);
  const asked = question && ask(question, side, { id, step: game.step });
  const handover = side.defaults
    ? button('Make my own choices', { control: 'quick-defaults', game: { id }, args: ['off'] })
    : button('Leave my choices to the defaults', { control: 'quick-defaults', game: { id }, args: ['on'] });
  return {
    text: lines(title, stateText(game, battle), deadlineText(game, seat)),
    // The question goes last, so that a phone shows it beside its menu.
    body: [...roundSoFar(battle, battle.round), ...(asked ? ['', asked.text] : [])],
    rows: [
      ...(asked?.rows ?? []),
      buttons(handover, hasFought(battle) && roundsButton(id, 'Last round', battle.round.number - 1)),
    ],
  };
}

export async function quickStatus(context: Context, id: number): Promise<Message> {
  const info = await gameInfo(context, id, QUICK.id);
  if (info.status === 'lobby')
    return {
      text: lines(gameLine(info), parkedText(info)),
      rows: hasSeatFor(info, context.userId) ? answerRows(info) : [],
    };
  const { game, view: battle, seat } = await look(context, QUICK, id);
  return {
    text: lines(
      `### ${gameTitle(game)}`,
      stateText(game, battle),
      deadlineText(game, ...awaitedSeats(game)),
      parkedText(game),
    ),
    picture: await drawRound(battle, null),
    body: fleetsBody(game, battle),
    rows: [buttons(seat !== null && !battle.result && chooseButton(id), hasFought(battle) && roundsButton(id))],
  };
}

function thenPanel(act: (context: Context, press: Press) => Promise<void>): Control {
  return {
    async run(context, press) {
      await act(context, press);
      return choicePanel(context, press.game);
    },
  };
}

export const choiceControls: Controls = {
  'quick-pick': thenPanel((context, { game, args: [number, , shown], values }) =>
    answer(context, game, Number(number), values, (ships) => shown === undefined || shown === fingerprint(ships)),
  ),
  'quick-pass': thenPanel((context, { game }) => declare(context, game, 'pass')),
  'quick-defaults': thenPanel((context, { game, args }) => leaveToDefaults(context, game.id, args[0] === 'on')),
  'quick-concede': thenPanel((context, { game }) => declare(context, game, 'concede')),
};
