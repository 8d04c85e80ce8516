import { type Clock, NO_DEADLINE } from '../../engine/clock/clock.ts';
import { profileOf } from '../../engine/store/people/profile.ts';
import { setupOf } from '../../engine/store/people/setup.ts';
import { spanText } from '../../lib/wording.ts';
import { choice, integer, type Option, type Values, yesNo } from '../command.ts';
import type { Context } from '../context.ts';

const MINUTES = {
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
};
type Span = keyof typeof MINUTES;
export type Deadline = Span | 'none';

const spans = Object.entries(MINUTES).map(([span, minutes]) => [span, spanText(minutes)]);
const SPANS: Record<Span, string> = Object.fromEntries(spans);

export const spanOption = choice<Span>('How much', SPANS);

export function minutesOf(deadline: Deadline): number | null {
  return deadline === 'none' ? null : MINUTES[deadline];
}

export const DEADLINES: Record<Deadline, string> = { ...SPANS, none: 'None' };

export const WHEN_LATE: Record<Clock['whenLate'], string> = {
  captain: 'The captain completes the orders',
  gm: 'The game waits for the GM',
};

export const MOST_MISSES = 10;

export function deadlineOption(description: string): Option<Deadline | undefined> {
  return choice<Deadline>(description, DEADLINES);
}

/** For any command that opens a game. */
export const clockOptions = {
  deadline: deadlineOption("The time for a player's go"),
  weekends: yesNo('Whether Saturday and Sunday count, in your time zone. By default they do'),
  late: choice<Clock['whenLate']>('What a missed deadline does', WHEN_LATE),
  misses: integer(
    `Missed deadlines in a row that open a seat to a substitute. By default ${NO_DEADLINE.misses}`,
    1,
    MOST_MISSES,
  ),
};

export const USUAL_MINUTES = MINUTES['1d'];

/** What the opener chose, then the server's defaults. `implied` is the deadline that their other choices call for. */
export async function clockFrom(
  { service, serverId, userId }: Context,
  values: Partial<Values<typeof clockOptions>>,
  implied?: Deadline,
): Promise<Clock> {
  const { minutes = USUAL_MINUTES, weekends, late, misses } = (await setupOf(service.db, serverId)).defaults;
  const deadline = values.deadline ?? implied;
  return {
    minutes: deadline ? minutesOf(deadline) : minutes,
    weekendsOff: (values.weekends ?? weekends) === false ? (await profileOf(service.db, userId)).zone : null,
    whenLate: values.late ?? late ?? NO_DEADLINE.whenLate,
    misses: values.misses ?? misses ?? NO_DEADLINE.misses,
  };
}

export function clockText({ minutes, weekendsOff, whenLate }: Clock, cover = 'the captain steps in'): string {
  if (minutes === null) return 'There is no deadline.';
  const then = whenLate === 'gm' ? 'the game waits for the GM' : cover;
  return `Each go has ${spanText(minutes)}${weekendsOff ? `, not counting weekends (\`${weekendsOff}\`)` : ''}; then ${then}.`;
}
