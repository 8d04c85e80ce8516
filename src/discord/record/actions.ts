import { oneLine } from '../../render/text.ts';
import { findGame, startedGames } from '../../service/find-games.ts';
import { seatOf } from '../../service/game.ts';
import { exportGame } from '../../service/record/export.ts';
import { Refused } from '../../service/refused.ts';
import { type Action, action, integer, suggested } from '../command.ts';
import type { Context } from '../context.ts';
import type { Controls } from '../control.ts';
import { lines } from '../message.ts';
import { logMessage } from './log.ts';

/** Discord's limit on a file, in a server with no boosts. */
const FILE_BYTES = 10 * 2 ** 20;

const game = suggested("The game's number, if you are not in its thread. It may be over", async (context) =>
  (await startedGames(context)).map(({ id, name, status }) => ({
    value: String(id),
    detail: `${oneLine(name)} (${status})`,
  })),
);

/** As for any command or, with no game open here, the caller's latest in this channel. */
function meant(context: Context, named?: string): Promise<number> {
  return findGame(context, { named }).catch(async (error: unknown) => {
    if (!(error instanceof Refused) || error.code !== 'no-game' || named !== undefined) throw error;
    const started = await startedGames(context);
    const latest = started.find(
      (each) => each.channelId === context.channelId && seatOf(each, context.userId) !== null,
    );
    if (latest) return latest.id;
    throw new Refused(
      'no-game',
      "Use this in a game's thread, or set its game option, which lists finished games too.",
    );
  });
}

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
};
