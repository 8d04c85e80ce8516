import { cityMapping } from 'city-timezones';
import { expect, test } from 'vitest';
import { zoneNamed, zoneOffers } from '../../src/engine/clock/zones.ts';

test.each([
  ['Mumbai', 'Asia/Kolkata'],
  [' kyiv ', 'Europe/Kyiv'],
  ['Kiev', 'Europe/Kiev'],
  ['Seattle', 'America/Los_Angeles'],
  ['San Francisco', 'America/Los_Angeles'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['New York City', 'America/New_York'],
  ['Krakow', 'Europe/Warsaw'],
  ['Lodz', 'Europe/Warsaw'],
  ['Washington DC', 'America/New_York'],
  ['Saint Petersburg, Russia', 'Europe/Moscow'],
  ['Portland, OR', 'America/Los_Angeles'],
  ['portland maine', 'America/New_York'],
  ['Birmingham, UK', 'Europe/London'],
  ['London', 'Europe/London'],
  ['London, Ontario', 'America/Toronto'],
  ['US/Pacific', 'US/Pacific'],
])('%s is in %s', (typed, zone) => expect(zoneNamed(typed)).toBe(zone));

test('a name in two zones, an unknown one and a bare offset are refused with the cause', () => {
  expect(() => zoneNamed('Hyderabad')).toThrow(/more than one time zone: .*India; .*Pakistan\. Add its state/);
  expect(() => zoneNamed('Mumbay')).toThrow('Did you mean Mumbai?');
  expect(() => zoneNamed('Mumbai, France')).toThrow('not a time zone');
  expect(() => zoneNamed('')).toThrow('not a time zone');
  expect(() => zoneNamed('UTC+2')).toThrow('when your clocks change');
});

test('every city that is offered gives the zone that is shown beside it', () => {
  const offers = [...'abcdefghijklmnopqrstuvwxyz'].flatMap(zoneOffers).filter(({ detail }) => detail);
  expect(offers.length).toBeGreaterThan(7000);
  expect(offers.filter(({ value, detail }) => zoneNamed(value).replaceAll('_', ' ') !== detail)).toEqual([]);
  const zones = new Set(cityMapping.flatMap(({ timezone }) => timezone ?? []));
  for (const zone of zones) expect(zoneNamed(zone)).toBe(zone);
});
