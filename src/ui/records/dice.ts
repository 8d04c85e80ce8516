import { type LogPage, logPage } from '../../engine/records/page.ts';
import type { Context } from '../context.ts';
import { type Button, button, buttons } from '../control.ts';
import { screensOf } from '../games/module.ts';
import { gameTitle } from '../games/seats.ts';
import { lines, type Message } from '../message.ts';

/** The characters of a page: about two screens of a phone. */
const PAGE = 2000;
/** No post tells of more steps than a turn has. */
const MOST_STEPS = 5;

/** Opens every die that led to the steps from `first` to `last`. The log keeps them, so it works for ever. */
export function diceButton(id: number, first: number, last = first, label = 'Every die', page = 0): Button {
  return button(label, { control: 'dice', game: { id }, args: [first, last, page] });
}

/** Details stay with the line that they belong to, unless together they are more than a page. */
function paged(all: string[]): string[][] {
  const blocks = all
    .join('\n')
    .split(/\n(?![- ↳])/)
    .flatMap((block) => (block.length > PAGE ? block.split('\n') : block));
  const pages: string[][] = [[]];
  for (const block of blocks) {
    const page = pages.at(-1) as string[];
    if (page.length > 0 && [...page, block].join('\n').length > PAGE) pages.push(block.split('\n'));
    else page.push(...block.split('\n'));
  }
  return pages;
}

export async function diceMessage(
  context: Context,
  id: number,
  first: number,
  last: number,
  wanted: number,
): Promise<Message> {
  const steps = [await logPage(context, id, first)];
  for (let step = first + 1; step <= Math.min(last, first + MOST_STEPS - 1); step++)
    steps.push(await logPage(context, id, step));
  const { game } = steps[0] as LogPage;
  const pages = paged(
    steps.flatMap((step) => [
      `### ${step.after ?? step.opens ?? 'The end'}${step.rolledBack ? ' (rolled back)' : ''}`,
      ...(screensOf(game).dice?.(step) ?? []),
    ]),
  );
  const page = pages[wanted] ? wanted : 0;
  const undone = steps.filter(({ rolledBack }) => rolledBack);
  const what = undone.length === steps.length ? 'This' : `From ${undone[0]?.after} on, this`;
  return {
    text: lines(
      `🎲 **Every die** · ${gameTitle(game)}${pages.length > 1 ? ` · page ${page + 1} of ${pages.length}` : ''}`,
      undone.length > 0 && `↩️ **${what} was rolled back, and does not count.**`,
    ),
    body: pages[page],
    rows: [
      buttons(
        page > 0 && diceButton(id, first, last, 'Previous', page - 1),
        page < pages.length - 1 && diceButton(id, first, last, 'Next', page + 1),
      ),
    ],
  };
}
