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
  ['London, England', 'Europe/London'],
  ['Glasgow, Scotland', 'Europe/London'],
  ['Cardiff, Wales, UK', 'Europe/London'],
  ['Toronto, ON', 'America/Toronto'],
  ['London, ON', 'America/Toronto'],
  ['Sydney, NSW', 'Australia/Sydney'],
  ['Sydney, NS', 'America/Glace_Bay'],
  ['Norfolk, VA', 'America/New_York'],
  ['Roma, Australia', 'Australia/Brisbane'],
  ['Vancouver', 'America/Vancouver'],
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

test('a name that may mean another place is asked about, and no hint is a wild guess', () => {
  expect(() => zoneNamed('Norfolk')).toThrow(/Virginia.*Pacific\/Norfolk/);
  expect(() => zoneNamed('San Juan')).toThrow(/Puerto Rico.*Argentina/);
  expect(() => zoneNamed('Roma')).toThrow(/Queensland.*English name/);
  expect(() => zoneNamed('India')).toThrow('a country, with cities such as Mumbai');
  for (const typed of ['München', 'Köln', 'NYC', 'Bombay'])
    expect(() => zoneNamed(typed)).toThrow('that I know. Type a large city near you, by its English name');
});
