import { exportGame } from '../../engine/records/export.ts';
import { type Action, action, integer } from '../command.ts';
import type { Controls } from '../control.ts';
import { lines } from '../message.ts';
import { diceMessage } from './dice.ts';
import { logMessage } from './log.ts';
import { FILE_BYTES, meant, startedOption } from './started.ts';

const game = startedOption();

/** Subcommands for a game of any kind, finished or not. */
export const recordActions: Record<string, Action> = {
  log: action({
    description: "Page through a game's earlier steps",
    options: { page: integer('By default, the latest', 1, 1_000_000), game },
    run: async (context, values) => logMessage(context, await meant(context, values.game), values.page),
  }),
  export: action({
    description: "A game's record as a file, which anyone can check once it is over",
    options: { game },
    async run(context, values) {
      const id = await meant(context, values.game);
      const { name, data, finished } = await exportGame(context, id, FILE_BYTES);
      const text = finished
        ? lines(
            `All of game ${id}, with its dice secret. To check it, with the hash that was posted at the start:`,
            `\`hexfleet verify ${name} --hash HASH\``,
          )
        : `Game ${id} so far, as you know it. Keep it from your opponents. After the end, the export holds everything.`;
      return { text, files: [{ name, data }] };
    },
  }),
};

export const recordControls: Controls = {
  log: { run: (context, { game: { id }, args: [page] }) => logMessage(context, id, Number(page)) },
  dice: {
    run: (context, { game: { id }, args: [first, last, page] }) =>
      diceMessage(context, id, Number(first), Number(last), Number(page)),
  },
};
