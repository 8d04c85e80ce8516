import { userMention } from 'discord.js';
import { DAY_MS, HOUR_MS } from '../../engine/clock/clock.ts';
import { type Bid, seek } from '../../engine/club/queue.ts';
import type { Suggestion } from '../command.ts';
import type { Context } from '../context.ts';
import { button, buttons, panelButton } from '../control.ts';
import type { GameModule } from '../games/module.ts';
import { moment } from '../games/seats.ts';
import { lines, type Message } from '../message.ts';
import { requirePermissions } from '../permissions.ts';
import { plain } from '../text/text.ts';

export const QUEUE_PACES = {
  daily: 'Daily: a day for each go, at either pace below',
  turn: 'A turn a day: plan whole turns',
  phase: 'A phase a day: sealed orders',
  live: 'Live: ten minutes for each go',
};
export type QueuePace = keyof typeof QUEUE_PACES;

/** How a kind of game is found by `/play`. */
export interface Queue {
  fleets(context: Context): Promise<Suggestion[]>;
  /** With no fleet named, the caller's likeliest. */
  bid(context: Context, pace: QueuePace, fleet?: string): Promise<Bid & { fleet: string }>;
}

export async function joinQueue(
  context: Context,
  module: GameModule,
  pace: QueuePace,
  fleet?: string,
): Promise<Message> {
  const { queue, panelLabel } = module.screens;
  if (!queue) throw new Error(`A ${module.id} has no queue`);
  requirePermissions(context);
  const bid = await queue.bid(context, pace, fleet);
  // Someone who asked for a live game has soon gone.
  const waitMs = pace === 'live' ? HOUR_MS : 7 * DAY_MS;
  const { threadsAllowed: thread, hasLeft, canSee } = context;
  const sought = await seek(context, module, bid, { waitMs, thread, hasLeft, canSee });
  const bringing = `**${plain(bid.fleet)}**`;
  if (sought.type === 'matched')
    return {
      text: `Game ${sought.id} has started, and is rated. You play ${userMention(sought.opponentId)}, and bring ${bringing}.`,
      rows: [buttons(panelButton(panelLabel, sought.id))],
    };
  return {
    text: lines(
      `You are in the queue for ${module.results?.title.toLowerCase()} (${pace}), with ${bringing}, until ${moment(sought.until)}.`,
      'The game starts as soon as someone fits.',
      sought.isHidden &&
        'Someone who fits cannot see this channel. To play them now, use /play in one that all can see.',
      sought.others.length > 0 && `Others are waiting at another pace: ${sought.others.join(', ')}.`,
    ),
    rows: [buttons(button('Withdraw', { control: 'unqueue', args: [module.id] }))],
  };
}
