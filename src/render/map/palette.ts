export interface Livery {
  colour: string;
  /** The lit and the shaded halves of a hull. */
  light: string;
  dark: string;
  /** The ends of its labels, which tell sides apart without colour. */
  shape: 'round' | 'peaked' | 'pointed' | 'square' | 'notched';
}

/** By seat. The hues are near Okabe and Ito's, which stay apart in the common kinds of colour blindness. */
const LIVERIES: Livery[] = [
  { colour: '#56b4f5', light: '#a9dcff', dark: '#2a7cc4', shape: 'round' },
  { colour: '#ff7440', light: '#ffab85', dark: '#cf4516', shape: 'peaked' },
  { colour: '#f5dc4a', light: '#fff3a6', dark: '#bfa016', shape: 'pointed' },
  { colour: '#d48ae0', light: '#efc4f5', dark: '#9b4fb0', shape: 'square' },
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
  grid: '#7d9fd630',
  text: '#f2f5fb',
  quiet: '#9fb0cc',
  objective: '#4fe0b5',
  flash: '#fff4cf',
  fire: '#ffb13d',
  plan: '#ffffff',
  reach: '#8df07a',
} as const;

/** `share` of the way from one colour to another, each of six hex digits. */
export function mixed(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const parts = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** As if seen faintly against space. It is opaque, because node-canvas is far slower to paint a translucent shape. */
export function faded(colour: string, strength: number): string {
  return mixed(INK.dusk, colour, strength);
}
