import { CAMPAIGN } from '../../service/campaign/kind.ts';
import type { GameRef } from '../../service/game.ts';
import { look } from '../../service/look.ts';
import type { Context } from '../context.ts';
import type { Message } from '../message.ts';
import { gameTitle } from '../seats.ts';

export async function warPanel(context: Context, { id }: GameRef): Promise<Message> {
  const { game, view } = await look(context, CAMPAIGN, id);
  return { text: `### ${gameTitle(game)} · ${CAMPAIGN.rules.stepName(view)}` };
}
