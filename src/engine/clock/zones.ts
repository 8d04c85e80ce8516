import { createRequire } from 'node:module';
import type { CityData } from 'city-timezones';
import { grouped } from '../../lib/grouped.ts';
import { didYouMean, quoted } from '../../lib/names.ts';
import { Refused } from '../refused.ts';
import { zoned } from './clock.ts';

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

/** Such as UTC+2 or EST, which would put quiet hours an hour out for half of the year. */
const FIXED_OFFSET = /^(UTC|GMT)?_?[+-]_?\d|^[a-z]{1,2}[sd]t$/i;
const PICK_A_CITY = 'Type a large city near you, and pick from the list.';
/** The prompt asks for a large city, so a namesake that is this many times smaller is not meant. */
const DWARFED = 20;
const MOST_NAMESAKES = 5;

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

/** Whether words that follow a city's name, such as "oregon" or "or usa", say where this one is. */
function isIn(place: CityData, words: string[]): boolean {
  const codes = [place.state_ansi, place.iso2, place.iso3, place.iso2 === 'GB' && 'UK'].filter(Boolean);
  const known = placeKey([fullName(place), 'city', ...codes].join(' ')).split(' ');
  return words.every((word) => known.includes(word));
}

/** The cities that a name may mean, largest first. Its province or country may follow it. */
function citiesNamed(typed: string): CityData[] {
  const key = placeKey(typed);
  const words = key.split(' ');
  for (let length = words.length; length > 0; length--) {
    const namesakes = cities().get(words.slice(0, length).join(' ')) ?? [];
    const found = namesakes.filter((city) => isIn(city, words.slice(length)));
    const exact = found.find((city) => placeKey(fullName(city)) === key);
    if (found.length > 0) return exact ? [exact] : found;
  }
  return [];
}

function zoneOfCity(typed: string): string {
  const [largest, ...others] = citiesNamed(typed);
  if (!largest) {
    const names = [...cities().values()].flatMap(([first]) => first?.city ?? []);
    const hint = didYouMean(typed.trim(), [...names, ...ZONES.map((zone) => spaced(zone.replace(/.*\//, '')))]);
    throw new Refused('no-zone', `${quoted(typed)} is not a time zone, or a city that I know.${hint} ${PICK_A_CITY}`);
  }
  const rivals = others.filter(({ timezone, pop }) => timezone !== largest.timezone && pop * DWARFED > largest.pop);
  if (rivals.length === 0) return largest.timezone;
  const listed = [largest, ...rivals].slice(0, MOST_NAMESAKES).map(fullName).join('; ');
  throw new Refused(
    'no-zone',
    `There is a ${quoted(typed)} in more than one time zone: ${listed}. Add its state or country, or pick from the list.`,
  );
}

const spaced = (zone: string): string => zone.replaceAll('_', ' ');

/** A zone by its full name, by the city that it is named for, or else by any city in it. */
export function zoneNamed(typed: string): string {
  const wanted = typed.trim().replaceAll(' ', '_');
  if (FIXED_OFFSET.test(wanted))
    throw new Refused('no-zone', `${quoted(typed)} does not say when your clocks change. ${PICK_A_CITY}`);
  const namedFor = ZONES.find((zone) => zone.toLowerCase().endsWith(`/${wanted.toLowerCase()}`));
  try {
    return zoned(0, namedFor ?? wanted).timeZoneId;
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
