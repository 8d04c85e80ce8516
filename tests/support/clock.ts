import { openTable } from './hexfleet.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A table whose clock moves only when it is told to. It starts on a Monday, at noon UTC. */
export async function openTimedTable({ start = '2027-03-01T12:00Z', service = {}, ...options } = {}) {
  let time = Date.parse(start);
  const table = await openTable({ ...options, service: { now: () => new Date(time), ...service } });
  const settle = async () => {
    await table.delivered();
    await table.bot().tick();
    await table.delivered();
    await table.bot().tick();
  };
  return {
    ...table,
    now: () => time,
    /** Time goes by with the bot up, and all that falls due is dealt with. */
    async pass(ms) {
      // The bot shares this thread, so a write here could never outwait one of its transactions.
      await table.bot().tick();
      await table.delivered();
      await table.db.pulse.updateMany({ data: { at: time + ms } });
      time += ms;
      await settle();
    },
    /** Time goes by with the bot down. */
    async outage(ms) {
      await table.delivered();
      await table.restart(async () => {
        time += ms;
      });
      await settle();
    },
  };
}
