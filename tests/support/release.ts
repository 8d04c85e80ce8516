// Plays on what a release stored, through commands and controls alone.
import { expect } from 'vitest';
import { blankMessage } from '../../src/sandbox/messages.ts';

/** Two players hold more open games in the stored database than a server would allow them. */
export const ROOMY = { games: { user: 100, server: 100 } };

/** A table is of the first edition, unless its service is given this. */
export const AS_SHIPPED = { edition: undefined };

export const isRefusal = ({ text }) => text.startsWith('⚠️');
export const accepted = (reply) => (isRefusal(reply) ? expect.fail(reply.text) : reply);

/** Gives commands in one game, and fails if one is refused. */
export const atGame =
  (id) =>
  async (who, name, options = {}) =>
    accepted(await who.command(name, { ...options, game: String(id) }));

/** Makes the choice that a quick battle waits for, taking the last ships on offer. */
export async function chooseInQuick(who, id) {
  const panel = accepted(await who.forge(`panel:${id}:`));
  const [{ options, min_values: least = 1 }] = panel.selects;
  const ships = options.slice(-least).map(({ value }) => value);
  return accepted(await who.choose(panel, 0, ships));
}

/** Presses a kept control or, with `fields`, sends a kept form, from a copy of the message that it was on. */
export function pressAgain({ sandbox: { world }, players }, { userId, customId, values, fields, message: kept }) {
  const who = players.find(({ id }) => id === userId);
  const message = world.put('messages', blankMessage(world, kept.channelId, kept));
  if (!fields) return who.forge(customId, { message, values });
  const components = Object.keys(fields).map((id) => ({ type: 18, label: id, component: { type: 4, custom_id: id } }));
  const form = { custom_id: customId, title: customId, components, channelId: kept.channelId, messageId: message.id };
  return who.submit(form, fields);
}
