import { z } from 'zod';
import type { Piece } from '../edition.ts';
import { Refusal } from '../refusal.ts';
import { fieldKey, isMapping } from './fields.ts';
import { YamlFile } from './yaml-file.ts';

interface Item extends Piece {
  id: string;
}

/** A kind of file that adds to a game's content. The lines that it gives are not escaped. */
export interface ContentKind<Value extends Item = Item> {
  /** Stored with each upload. */
  id: string;
  /** The URL of the module that lists it in `CONTENT_KINDS`, where the reading thread finds it. */
  module: string;
  /** Whether a file with these keys is of this kind. Of several kinds, the last that says so is meant. */
  claims(keys: string[]): boolean;
  read(file: YamlFile, keys: string[]): Value | Refusal;
  stock(): Value[];
  encode(value: Value): string;
  decode(data: string): Value;
  describe(value: Value): string[];
  /** What is legal, and unlikely to be meant. */
  warnings?(value: Value): string[];
  /** Why it cannot stand beside these others of its kind. */
  clash?(value: Value, others: Value[]): Refusal | null;
}

export interface ContentFile {
  kind: ContentKind;
  value: Item;
}

export function valuesOf<Value extends Item>(kind: ContentKind<Value>, files: readonly ContentFile[]): Value[] {
  return files.flatMap((file) => (file.kind === kind ? (file.value as Value) : []));
}

export function readContentFile(source: string, kinds: readonly ContentKind[]): ContentFile | Refusal {
  const file = YamlFile.parse(source);
  if (file instanceof Refusal) return file;
  const written = file.read(z.unknown());
  const keys = isMapping(written) ? Object.keys(written).map(fieldKey) : [];
  const kind = kinds.findLast((each) => each.claims(keys));
  if (!kind) return new Refusal('bad-file', 'No game here takes a file like this.');
  const value = kind.read(file, keys);
  return value instanceof Refusal ? value : { kind, value };
}
