import type { Figures } from '../benchmark.ts';
import { median, percentile, rounded } from '../rig/stats.ts';
import type { Timing } from './crowd.ts';
import type { Host } from './host.ts';

const LATE_MS = 3000;

/** What players met with, and the most memory that the bot's processes have held. */
export function serviceOf({ bot }: Host, timings: Timing[]): Figures {
  const [acks, answers] = [timings.map(({ ackMs }) => ackMs), timings.map(({ answerMs }) => answerMs)];
  const { bot: own, drawing } = bot.usage;
  return {
    interactions: timings.length,
    shed: timings.filter(({ isShed }) => isShed).length,
    late: acks.filter((ms) => ms > LATE_MS).length,
    ackMedianMs: rounded(median(acks)),
    ackP99Ms: rounded(percentile(acks, 99)),
    answerMedianMs: rounded(median(answers)),
    answerP99Ms: rounded(percentile(answers, 99)),
    rssMb: Math.round(own.peakMb + drawing.peakMb),
    drawingRssMb: Math.round(drawing.peakMb),
  };
}

/** Fails the run if there are any. */
export function countFaults(faults: string[]): number {
  for (const fault of new Set(faults)) console.error(`Fault: ${fault.split('\n')[0]}`);
  if (faults.length > 0) process.exitCode = 1;
  return faults.length;
}
