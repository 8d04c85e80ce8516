import type { Clock } from '../service/time/clock.ts';
import { choice } from './command.ts';

const MINUTES = {
  none: null,
  '2m': 2,
  '5m': 5,
  '10m': 10,
  '30m': 30,
  '1h': 60,
  '4h': 240,
  '12h': 720,
  '1d': 1440,
  '2d': 2880,
  '3d': 4320,
  '1w': 10_080,
} as const;
export type Deadline = keyof typeof MINUTES;

export function spanText(minutes: number): string {
  const [unit, size] = (
    [
      ['week', 10_080],
      ['day', 1440],
      ['hour', 60],
    ] as const
  ).find(([, each]) => minutes % each === 0) ?? ['minute', 1];
  return `${minutes / size} ${unit}${minutes === size ? '' : 's'}`;
}

const labels = Object.entries(MINUTES).map(([value, minutes]) => [
  value,
  minutes === null ? 'None' : spanText(minutes),
]);

export const deadlineOption = choice<Deadline>("The time for a player's go", Object.fromEntries(labels));

export function minutesOf(deadline: Deadline): number | null {
  return MINUTES[deadline];
}

export function clockText({ minutes, weekendsOff }: Clock): string {
  if (minutes === null) return 'There is no deadline.';
  return `Each go has ${spanText(minutes)}${weekendsOff ? ', not counting weekends' : ''}.`;
}
