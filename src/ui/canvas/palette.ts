export interface Livery {
  colour: string;
  /** The lit and the shaded halves of a hull. */
  light: string;
  dark: string;
  /** The ends of its labels, which tell sides apart without colour. */
  shape: 'round' | 'peaked' | 'pointed' | 'square' | 'crossed' | 'starred' | 'keeled' | 'domed' | 'notched';
}

const WHITE: Livery = { colour: '#f2f5fb', light: '#ffffff', dark: '#9fb0cc', shape: 'keeled' };
/** By seat. The first four hues are near Okabe and Ito's, which stay apart in the common kinds of colour blindness. */
const LIVERIES: Livery[] = [
  { colour: '#56b4f5', light: '#a9dcff', dark: '#2a7cc4', shape: 'round' },
  { colour: '#ff7440', light: '#ffab85', dark: '#cf4516', shape: 'peaked' },
  { colour: '#f5dc4a', light: '#fff3a6', dark: '#bfa016', shape: 'pointed' },
  { colour: '#d48ae0', light: '#efc4f5', dark: '#9b4fb0', shape: 'square' },
  { colour: '#3fc957', light: '#a2eeae', dark: '#1f8a38', shape: 'crossed' },
  { colour: '#ff4f94', light: '#ffa9cb', dark: '#c41f62', shape: 'starred' },
  WHITE,
  { colour: '#b9854c', light: '#e0bd92', dark: '#7f5526', shape: 'domed' },
];
export const NEUTRAL: Livery = { colour: '#aeb6c2', light: '#d5dae2', dark: '#737d8c', shape: 'notched' };
/** A hull with nobody left to fight it. */
export const DERELICT = { light: '#788294', dark: '#454e5e' };

export function liveryOf(seat: number): Livery {
  return LIVERIES[seat] ?? NEUTRAL;
}

export const INK = {
  space: '#070b16',
  dusk: '#0c1226',
  panel: '#0d1424',
  rule: '#2b3a58',
  grid: '#7d9fd6',
  text: '#f2f5fb',
  quiet: '#9fb0cc',
  objective: '#4fe0b5',
  flash: '#fff4cf',
  fire: '#ffb13d',
  blast: '#ff5a1f',
  wound: '#a31500',
  plan: '#ffffff',
  reach: '#8df07a',
  aim: '#ffc857',
  shadow: '#020308',
} as const;

export const BAND_COLOURS = ['#ffc857', '#ff7ad9', '#6fe7ff'];

export function channelsOf(colour: string): number[] {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** `share` of the way from one colour to another, each of six hex digits. */
export function mixed(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const value = channelsOf(from).reduce(
    (sum, start, nth) => sum * 256 + Math.round(start * (1 - share) + (ends[nth] as number) * share),
    1,
  );
  return `#${value.toString(16).slice(1)}`;
}

/** As if seen faintly against space. It is opaque, because node-canvas is far slower to paint a translucent shape. */
export function faded(colour: string, strength: number): string {
  return mixed(INK.dusk, colour, strength);
}

export function gridOn(ground: string): string {
  return mixed(ground, INK.grid, 0.19);
}

/** Even steps from one colour to another, without the first. */
function ramp(from: string, to: string, steps: number): string[] {
  return Array.from({ length: steps }, (_, nth) => mixed(from, to, (nth + 1) / steps));
}

/** Bands from top to bottom. A sky that changed along a row would double the size of the file. */
export const SKY = [
  ...ramp('#081022', '#0c1730', 6),
  ...ramp('#0c1730', '#130f2a', 10),
  ...ramp('#130f2a', '#0d0b20', 4),
];

/** From the thinnest cloud to the thickest. */
export const NEBULA = [
  ...ramp('#0e0f30', '#382a78', 6),
  ...ramp('#382a78', '#84449c', 6),
  ...ramp('#84449c', '#e39ac0', 5),
];
/** From night to noon, on a banded giant and on a world with seas. */
export const WORLDS = [
  [...ramp('#0a0812', '#8a5a3c', 6), ...ramp('#8a5a3c', '#fbe9c4', 6)],
  [...ramp('#040a16', '#1f7088', 6), ...ramp('#1f7088', '#dcf7ee', 6)],
];
export const ROCK = ramp('#221d20', '#cdbba2', 6);

export const TERRAIN_INKS = {
  planet: { ground: '#1b2740', edge: faded(INK.quiet, 0.6) },
  asteroids: { ground: '#221f26', edge: ROCK[2] as string },
  nebula: { edge: NEBULA[10] as string },
};

/** All the colours that a finished picture has, at most 255: the inks, and their blends at edges. */
export const SWATCHES = [
  ...new Set([
    ...Object.values(INK),
    ...Object.values(DERELICT),
    ...SKY,
    ...NEBULA,
    ...WORLDS.flat(),
    ...ROCK,
    ...[TERRAIN_INKS.planet, TERRAIN_INKS.asteroids].flatMap(({ ground }) => [ground, gridOn(ground)]),
    gridOn(faded(INK.aim, 0.25)),
    ...ramp(SKY[10] as string, gridOn(SKY[10] as string), 4),
    gridOn(faded(INK.objective, 0.07)),
    // White and grey blend through the shades of text.
    ...LIVERIES.filter((livery) => livery !== WHITE).flatMap(({ colour, light, dark }) => [
      ...[0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1].map((strength) => faded(colour, strength)),
      ...ramp(INK.space, light, 3).slice(1),
      ...ramp(INK.space, dark, 2),
      mixed(colour, light, 0.5),
    ]),
    ...[NEUTRAL.colour, NEUTRAL.light, NEUTRAL.dark],
    ...[INK.text, INK.quiet].flatMap((ink) => ramp(INK.dusk, ink, 10)),
    ...[INK.objective, ...BAND_COLOURS].flatMap((ink) => [faded(ink, 0.07), ...ramp(INK.dusk, ink, 8)]),
    ...[INK.fire, INK.blast, INK.reach, INK.flash].flatMap((ink) => ramp(INK.dusk, ink, 4)),
    ...[INK.wound, INK.fire].flatMap((ink) => ramp(INK.flash, ink, 4)),
  ]),
];
