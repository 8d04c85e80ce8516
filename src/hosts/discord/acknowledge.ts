import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import { waitForTurn } from '../../lib/work-queue.ts';
import { panelOf, replacing, showAnswer } from '../../ui/context.ts';
import { type Message, payloadOf } from '../../ui/message.ts';
import { inTime } from './slow-forms.ts';

export type ControlInteraction = MessageComponentInteraction | ModalSubmitInteraction;
export type Answerable = Interaction & (ChatInputCommandInteraction | ControlInteraction);

export const PRIVATE = { flags: MessageFlags.Ephemeral } as const;
/** How long quick work has to give its answer, before the interaction is deferred after all. */
const GRACE_MS = 20;
/** An interaction that was longer on its way may be about to expire, so nothing is done for it until it is deferred. */
const FRESH_MS = 500;

function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Whether Discord has given up on an interaction, so that no answer can reach its user. */
export function hasExpired(error: unknown): boolean {
  const { UnknownInteraction, UnknownWebhook, InvalidWebhookToken } = RESTJSONErrorCodes;
  return hasCode(error, UnknownInteraction, UnknownWebhook, InvalidWebhookToken);
}

/** If Discord took the defer and the answer was lost, discord.js tries again and is told so: that is no fault. */
export async function defer(interaction: Answerable): Promise<void> {
  try {
    await ('deferUpdate' in interaction && panelOf(interaction)
      ? interaction.deferUpdate()
      : interaction.deferReply(PRIVATE));
  } catch (error) {
    if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    interaction.deferred = true;
  }
}

/** Defers, and then does the work in its turn. */
export async function deferred(interaction: Answerable, work: () => Promise<Message>): Promise<Message> {
  await defer(interaction);
  await waitForTurn();
  return work();
}

/** Gives the answer as the first response, and says whether that worked. An upload could take too long for one. */
async function sayAtOnce(interaction: Answerable, message: Message): Promise<boolean> {
  const payload = payloadOf(message, interaction.client);
  if (payload.files?.length) return false;
  const sent =
    'update' in interaction && panelOf(interaction)
      ? interaction.update({ ...replacing(interaction, message), ...payload })
      : interaction.reply({ ...payload, flags: [payload.flags, PRIVATE.flags] });
  return sent.then(
    () => true,
    () => false,
  );
}

/** Does the work and shows its answer: in one request to Discord if that is ready at once, and otherwise after a defer. */
export async function answerQuickly(interaction: Answerable, work: () => Promise<Message>): Promise<void> {
  if (Date.now() - interaction.createdTimestamp > FRESH_MS)
    return showAnswer(interaction, await deferred(interaction, work));
  const answer = waitForTurn().then(work);
  const ready = await inTime(answer, GRACE_MS);
  if (ready && (await sayAtOnce(interaction, ready))) return;
  await defer(interaction);
  await showAnswer(interaction, await answer);
}
