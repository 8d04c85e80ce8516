import { look } from '../../../engine/log/look.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Context } from '../../../ui/context.ts';
import { type Button, button, buttons, type Controls, MENU_LIMIT, menu } from '../../../ui/control.ts';
import { gameTitle } from '../../../ui/games/seats.ts';
import type { Message } from '../../../ui/message.ts';
import { drawRound } from '../pictures/picture.ts';
import { foughtRounds } from '../play/choices.ts';
import { QUICK } from '../play/kind.ts';
import type { QuickBattle } from '../rules/state.ts';
import { roundReport } from '../text/report.ts';

/** Whether any round has been fought to its end. */
export function hasFought({ round, result }: QuickBattle): boolean {
  return round.number > 1 || (result !== null && result.by !== 'concession' && result.by !== 'ruling');
}

export function roundsButton(id: number, label = 'Rounds', number = 1): Button {
  return button(label, { control: 'quick-round', game: { id }, args: [number] });
}

async function roundPage(context: Context, id: number, number: number): Promise<Message> {
  const { game, view } = await look(context, QUICK, id);
  const rounds = await foughtRounds(context.service, id);
  const round = rounds[number - 1];
  if (!round) throw new Refused('no-round', `Game ${id} has not fought that round to its end.`);
  const near = rounds.slice(Math.max(0, number - Math.ceil(MENU_LIMIT / 2))).slice(0, MENU_LIMIT);
  const options = near.map((each) => ({ label: `Round ${each.number}`, value: String(each.number) }));
  return {
    text: `### Round ${number} of ${rounds.length} · ${gameTitle(game)}`,
    picture: await drawRound(view, round),
    body: roundReport(view, round),
    rows: [
      buttons(
        number > 1 && roundsButton(id, 'Previous', number - 1),
        number < rounds.length && roundsButton(id, 'Next', number + 1),
      ),
      menu('Go to a round', { control: 'quick-round', game: { id } }, rounds.length > 3 ? options : []),
    ],
  };
}

export const roundControls: Controls = {
  'quick-round': {
    run: (context, { game, args, values }) => roundPage(context, game.id, Number(values[0] ?? args[0])),
  },
};
