// The drawing process. It ends with the bot, and not before: a bot that is told to stop still finishes its posts.
import type { Job, Outcome } from './drawing-process.ts';

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());

async function outcomeOf({ id, paint, print }: Job): Promise<Outcome> {
  try {
    const [painters, printers] = await Promise.all([import(paint.module), import(print.module)]);
    return { id, value: printers[print.name](painters[paint.name](...paint.args), ...print.args) };
  } catch (error) {
    return { id, error };
  }
}

// Each outcome is sent before the next job begins, so the job that a death interrupts is known.
let last: Promise<unknown> = Promise.resolve();
process.on('message', (job: Job) => {
  last = last.then(() => outcomeOf(job)).then((outcome) => new Promise((sent) => process.send?.(outcome, sent)));
});
