import { createRequire } from 'node:module';
import type { CityData } from 'city-timezones';
import { distance } from 'fastest-levenshtein';
import { iso31662 } from 'iso-3166';
import { grouped } from '../../lib/grouped.ts';
import { quoted } from '../../lib/names.ts';
import { Refused } from '../refused.ts';
import { zoned } from './clock.ts';

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

/** Such as UTC+2 or EST, which would put quiet hours an hour out for half of the year. */
const FIXED_OFFSET = /^(UTC|GMT)?_?[+-]_?\d|^[a-z]{1,2}[sd]t$/i;
const PICK_A_CITY = 'Type a large city near you, by its English name, and pick from the list.';
/** The prompt asks for a large city, so a namesake that is this many times smaller is not meant. */
const DWARFED = 20;
const MOST_NAMESAKES = 5;
/** The data has only English names, so a smaller town may be the namesake of a city that it lacks: Roma, Queensland. */
const LARGE = 100_000;
/** Only so large a city is worth guessing at from a misspelling. */
const FAMOUS = 1_000_000;

/** A place's name without accents or punctuation, which the data and its readers spell in many ways. */
function placeKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}.'’]/gu, '')
    .replace(/[^\p{L}\d+]+/gu, ' ')
    .replace(/\bsaint\b/g, 'st')
    .trim();
}

let byName: Map<string, CityData[]> | undefined;

/** Cities by their names' keys, largest first. They are from the city-timezones package, and read at first use. */
function cities(): Map<string, CityData[]> {
  if (byName) return byName;
  const { cityMapping }: { cityMapping: CityData[] } = createRequire(import.meta.url)('city-timezones');
  const known = cityMapping.filter(({ timezone }) => timezone).sort((a, b) => b.pop - a.pop);
  byName = grouped(known, ({ city }) => placeKey(city.replace(/,.*/, '')));
  return byName;
}

function fullName({ city, province, country }: CityData): string {
  return [city, province !== city && province, country].filter(Boolean).join(', ');
}

/**
 * Whether this is a name or code that ISO 3166-2 gives to the city's province. The data names no wider region, such as
 * Scotland, so any part of a country with one zone will do.
 */
function isInRegion({ iso2, province, timezone }: CityData, region: string): boolean {
  const regions = iso31662.filter(({ code }) => code.startsWith(`${iso2}-`));
  const named = regions.filter(({ code, name }) =>
    [code.slice(3), name.replace(/ [[(].*/, '')].map(placeKey).includes(region),
  );
  if (named.some(({ name }) => placeKey(name) === placeKey(province ?? ''))) return true;
  return (
    named.some(({ code }) => placeKey(code.slice(3)) !== region) &&
    citiesOf(iso2).every((city) => city.timezone === timezone)
  );
}

const citiesOf = (iso2: CityData['iso2']): CityData[] =>
  [...cities().values()].flat().filter((city) => city.iso2 === iso2);

/** Whether words that follow a city's name, such as "oregon" or "or usa", say where this one is. */
function isIn(place: CityData, words: string[]): boolean {
  const codes = [place.state_ansi, place.iso2, place.iso3, place.iso2 === 'GB' && 'UK'].filter(Boolean);
  const known = placeKey([fullName(place), 'city', ...codes].join(' ')).split(' ');
  const unknown = words.filter((word) => !known.includes(word));
  return unknown.length === 0 || [words, unknown].some((region) => isInRegion(place, region.join(' ')));
}

/** The cities that a name may mean, largest first. Its province or country may follow it. */
function citiesNamed(typed: string): CityData[] {
  const key = placeKey(typed);
  const words = key.split(' ');
  for (let length = words.length; length > 0; length--) {
    const namesakes = cities().get(words.slice(0, length).join(' ')) ?? [];
    const exact = namesakes.find((city) => placeKey(fullName(city)) === key);
    const found = exact ? [exact] : namesakes.filter((city) => isIn(city, words.slice(length)));
    if (found.length > 0) return found;
  }
  return [];
}

/** A wrong hint is worse than none, so there is one only for a country, or for a great city with one letter wrong. */
function hintFor(typed: string): string {
  const key = placeKey(typed);
  const largest = [...cities().values()].flat().sort((a, b) => b.pop - a.pop);
  const inCountry = largest.find(({ country }) => placeKey(country) === key);
  if (inCountry) return ` It is a country, with cities such as ${inCountry.city}.`;
  const near = key.length > 5 && largest.find(({ city, pop }) => pop >= FAMOUS && distance(placeKey(city), key) === 1);
  return near ? ` Did you mean ${near.city}?` : '';
}

const canonical = (timeZone: string): string => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

/** `namedFor` is a zone that bears the name. It is taken unless the largest city of that name is elsewhere. */
function zoneOfCity(typed: string, namedFor?: string): string {
  const [largest, ...others] = citiesNamed(typed);
  if (namedFor && (!largest || canonical(largest.timezone) === canonical(namedFor))) return namedFor;
  if (!largest)
    throw new Refused(
      'no-zone',
      `${quoted(typed)} is not a time zone, or a city that I know.${hintFor(typed)} ${PICK_A_CITY}`,
    );
  const rivals = others.filter(({ timezone, pop }) => timezone !== largest.timezone && pop * DWARFED > largest.pop);
  const listed = [largest, ...rivals].slice(0, MOST_NAMESAKES).map(fullName);
  if (namedFor && !rivals.some(({ timezone }) => timezone === namedFor)) listed.push(spaced(namedFor));
  if (listed.length > 1)
    throw new Refused(
      'no-zone',
      `There is a ${quoted(typed)} in more than one time zone: ${listed.join('; ')}. Add its state or country, or pick from the list.`,
    );
  if (largest.pop >= LARGE || !cities().has(placeKey(typed))) return largest.timezone;
  throw new Refused(
    'no-zone',
    `Do you mean the town of ${fullName(largest)}? If so, add its state or country. ${PICK_A_CITY}`,
  );
}

const spaced = (zone: string): string => zone.replaceAll('_', ' ');

/** A zone by its full name, by the city that it is named for, or else by any city in it. */
export function zoneNamed(typed: string): string {
  const wanted = typed.trim().replaceAll(' ', '_');
  if (FIXED_OFFSET.test(wanted))
    throw new Refused('no-zone', `${quoted(typed)} does not say when your clocks change. ${PICK_A_CITY}`);
  const namedFor = ZONES.find((zone) => zone.toLowerCase().endsWith(`/${wanted.toLowerCase()}`));
  if (namedFor) return zoneOfCity(typed, namedFor);
  try {
    return zoned(0, wanted).timeZoneId;
  } catch {
    return zoneOfCity(typed);
  }
}

/** Names that `zoneNamed` takes: the cities that start with what is typed, largest first, and then every zone. */
export function zoneOffers(typed = ''): { value: string; detail?: string }[] {
  const start = placeKey(typed.replace(/,.*/, ''));
  const found = [...cities()].flatMap(([key, namesakes]) => (start && key.startsWith(start) ? namesakes : []));
  return [
    ...found.sort((a, b) => b.pop - a.pop).map((city) => ({ value: fullName(city), detail: spaced(city.timezone) })),
    ...ZONES.map((zone) => ({ value: spaced(zone) })),
  ];
}
