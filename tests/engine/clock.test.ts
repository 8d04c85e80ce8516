import { expect, test } from 'vitest';
import { after, HOUR_MS, NO_DEADLINE, pastWeekend } from '../../src/engine/clock/clock.ts';
import { reminderFor } from '../../src/engine/clock/go.ts';
import { quietSpell } from '../../src/engine/store/people/profile.ts';

const at = Date.parse;
const weekdays = { ...NO_DEADLINE, weekendsOff: 'Europe/Berlin' };
const sleeper = { zone: 'America/New_York', quietFrom: 22, quietTo: 8, notices: 'mention' };

test.each([
  ['2027-03-04T12:00+01:00', 24, '2027-03-05T12:00+01:00'],
  ['2027-03-05T12:00+01:00', 24, '2027-03-08T12:00+01:00'],
  ['2027-03-06T12:00+01:00', 1, '2027-03-08T01:00+01:00'],
  ['2027-03-26T12:00+01:00', 24, '2027-03-29T12:00+02:00'],
  ['2027-03-01T12:00+01:00', 168, '2027-03-10T12:00+01:00'],
])('without weekends, from %s, %i hours end at %s', (from, hours, end) => {
  expect(after(weekdays, at(from), hours * HOUR_MS)).toBe(at(end));
});

test('a deadline that has been pushed into a weekend falls on Monday', () => {
  expect(pastWeekend(weekdays, at('2027-03-06T15:00+01:00'))).toBe(at('2027-03-08T15:00+01:00'));
  expect(pastWeekend(weekdays, at('2027-03-06T00:00+01:00'))).toBe(at('2027-03-06T00:00+01:00'));
});

test.each([
  ['2027-03-14T01:30-05:00', '2027-03-14T08:00-04:00'],
  ['2027-11-06T23:00-04:00', '2027-11-07T08:00-05:00'],
  ['2027-11-07T01:30-05:00', '2027-11-07T08:00-05:00'],
  ['2027-06-01T22:00-04:00', '2027-06-02T08:00-04:00'],
])('quiet hours at %s last until %s', (now, end) => {
  expect(quietSpell(sleeper, at(now)).to).toBe(at(end));
  expect(quietSpell(sleeper, at(end))).toBeNull();
});

test.each([
  ['2027-06-02T20:00-04:00', '2027-06-02T14:00-04:00'],
  ['2027-06-02T11:00-04:00', '2027-06-02T08:00-04:00'],
  ['2027-06-02T07:00-04:00', '2027-06-01T21:30-04:00'],
])('the reminder of a deadline at %s comes at %s, while the player is awake', (due, reminder) => {
  expect(reminderFor(sleeper, at(due) - 24 * HOUR_MS, at(due))).toBe(at(reminder));
});
