import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createCanvas, FontFace, fonts } from 'canvas';
import { LRUCache } from 'lru-cache';

const TYPEFACE = 'hexfleet';
const typefaceFile = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf');
fonts.add(new FontFace(TYPEFACE, readFileSync(typefaceFile)));

/**
 * Letters that the typeface lacks come from the host's fonts, which match it when they are bold. node-canvas finds
 * those by script, which CJK punctuation has none of, so its usual font is named.
 */
export function fontOf(size: number): string {
  return `bold ${size}px ${TYPEFACE}, "Noto Sans CJK SC"`;
}

const ruler = createCanvas(1, 1).getContext('2d');
ruler.font = fontOf(1000);

const widthOf = (text: string): number => Math.round(ruler.measureText(text).width);

function shapeOf(letter: string): string {
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxRight } =
    ruler.measureText(letter);
  return [width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxRight].map(Math.round).join();
}

/**
 * node-canvas does not say when no font has a letter: it draws a box. So boxes are known by their measurements. A code
 * point that is no character gives the typeface's box, and symbols that hardly any font has give that of the host's last font.
 */
const BOXES = [...'\u0378\u{1D2C1}\u{1CC01}\u{1CF50}'].map(shapeOf);

const isBoxAlone = new LRUCache<string, boolean>({ max: 5000, memoMethod: (each) => BOXES.includes(shapeOf(each)) });

const isWriting = (letter: string): boolean => /[\p{L}\p{N}]/u.test(letter);

/** A letter of no one script, such as the long vowel of kana, may take a font from its neighbours. */
function isBox(letter: string, nth: number, letters: string[]): boolean {
  if (letter <= '~' || !isBoxAlone.memo(letter)) return false;
  if (!isWriting(letter)) return true;
  const [before, after] = [letters.slice(Math.max(0, nth - 3), nth), letters.slice(nth + 1, nth + 4)];
  const added = widthOf([...before, letter, ...after].join('')) - widthOf([...before, ...after].join(''));
  return Math.abs(added - widthOf(letter)) <= 1;
}

/** Whether this machine has fonts for all of a text's letters and digits. */
export function canWrite(text: string): boolean {
  return ![...text].some((letter, nth, letters) => isWriting(letter) && isBox(letter, nth, letters));
}

/** Text that draws no boxes. Symbols that no font has are left out, and a word that none has becomes a question mark. */
export function withoutBoxes(text: string): string {
  const mended = [...text].map((letter, nth, all) =>
    isBox(letter, nth, all) ? (isWriting(letter) ? '\0' : '') : letter,
  );
  return mended.join('').replace(/\0+/g, '?');
}

/** A name as a picture can show it, or else the id. */
export function nameOr(name: string, id: string): string {
  return (canWrite(name) && withoutBoxes(name).trim()) || id;
}
