import { logPage } from '../../engine/records/page.ts';
import type { Context } from '../context.ts';
import { type Button, button, buttons } from '../control.ts';
import { screensOf } from '../games/module.ts';
import { gameTitle } from '../games/seats.ts';
import { lines, type Message } from '../message.ts';
import { actLine } from '../text/acts.ts';

const LEAP = 5;

export async function logMessage(context: Context, id: number, wanted?: number): Promise<Message> {
  const page = await logPage(context, id, wanted);
  const { game, step, after, opens, rolledBack, acts } = page;
  const { picture, body = [] } = await screensOf(game).scene(page);
  // The label keeps apart two buttons for one page, as Discord asks.
  const turn = (label: string, to: number): Button => {
    const within = Math.min(Math.max(to, 1), game.step);
    return { ...button(label, { control: 'log', game: { id }, args: [within, label] }), disabled: within === step };
  };
  return {
    text: lines(
      `### ${after ? `After: ${after}` : opens}`,
      rolledBack && '↩️ **This was rolled back, and does not count.**',
      `-# ${gameTitle(game)} · page ${step} of ${game.step}${after && opens ? ` · next: ${opens}` : ''}`,
    ),
    picture,
    body: [...body, ...acts.map((act) => actLine(act, true))],
    rows: [
      buttons(turn('Earlier', step - 1), turn('Later', step + 1)),
      buttons(turn('First', 1), turn(`−${LEAP}`, step - LEAP), turn(`+${LEAP}`, step + LEAP), turn('Last', game.step)),
    ],
  };
}
