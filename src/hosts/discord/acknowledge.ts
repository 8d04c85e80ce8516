import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import { yieldToOthers } from '../../lib/work-queue.ts';

function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Whether Discord has given up on an interaction, so that no answer can reach its user. */
export function hasExpired(error: unknown): boolean {
  const { UnknownInteraction, UnknownWebhook, InvalidWebhookToken } = RESTJSONErrorCodes;
  return hasCode(error, UnknownInteraction, UnknownWebhook, InvalidWebhookToken);
}

/**
 * Waits for a defer, and then for a turn to do the work. If Discord took the defer and the answer was lost, discord.js
 * tries again and is told so: that is no fault.
 */
export async function acknowledged(interaction: { deferred: boolean }, defer: Promise<unknown>): Promise<void> {
  try {
    await defer;
  } catch (error) {
    if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    interaction.deferred = true;
  }
  await yieldToOthers();
}
