// Small games, played through the bot.
import { writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { simpleOrders } from '../../support/simple-orders.ts';
import { waitForPost } from '../../support/table.ts';

export const keep = (name, text) => process.env.WRITE_EXAMPLES && writeFileSync(`examples/${name}-record.json`, text);

export const exported = async (who, options = {}, command = 'game export') => {
  const reply = await who.command(command, options);
  return reply.files[0]?.bytes.toString() ?? expect.fail(reply.text);
};

export const openDuel = (table, options = {}) =>
  table.battle({ scenario: 'duel', fleets: [undefined, undefined], orders: 'sealed', ...options });

/** Plays so many steps, or to the end. */
export async function playSteps(table, { id, seats }, steps = Infinity) {
  for (let played = 0; played < steps; played++) {
    const { result, awaited } = await table.viewOf(seats[0], id);
    if (result) return;
    for (const who of awaited.map((seat) => seats[seat])) {
      const lines = simpleOrders(await table.viewOf(who, id));
      if (lines.length > 0) await who.command('orders', { lines: lines.join('; ') });
      await who.command('commit', { rest: true });
    }
  }
}

export async function playQuick({ sandbox, players: [blue, red] }) {
  await blue.command('quick challenge', { opponent: red.id, choices: 'defaults' });
  await red.press(await waitForPost(sandbox, sandbox.channelId, /challenges/), 'Accept: use defaults');
}
