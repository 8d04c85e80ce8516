import {
  Composer,
  CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
} from 'yaml';
import type { z } from 'zod';
import { quoted } from '../names.ts';
import { badFile, Refusal } from '../refusal.ts';
import { fieldKey } from './fields.ts';

/** `values` counts what an alias stands for each time that it is used. */
export const FILE_LIMITS = { bytes: 1_000_000, depth: 20, aliases: 2000, values: 200_000 };

/** A list of 200 ships, each with every field and the longest lists that are read, has under 23,000. */
export const MOST_FLEET_VALUES = 25_000;

/** Each of these starts a value or parts two, and a value has at most a mark before it and a comma after it. */
const MARKS = new Set<string | null>(['seq-item-ind', 'map-value-ind', 'comma', 'flow-seq-start', 'flow-map-start']);
const MARKS_A_VALUE = 2;

const MOST_FAULTS_SHOWN = 5;

export type FieldPath = readonly PropertyKey[];

const TOO_DEEP = `The file is nested more than ${FILE_LIMITS.depth} deep.`;

const tooManyValues = (most: number): string => `This file may hold ${most} values, with its aliases expanded.`;

/** Without what editors and chat add: a byte order mark, other line ends, odd spaces and code fences. */
export function tidyText(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/^```\w* *$/gm, '');
}

/** Keeps what the writer meant: 0412 is not 412, TRUE may be a name, and a phone's curly quotes are still quotes. */
function keepAsWritten(scalar: Scalar): void {
  const { value, source, type } = scalar;
  if (['number', 'boolean'].includes(typeof value) && String(value) !== source) scalar.value = source;
  if (typeof value === 'string' && type === 'PLAIN') scalar.value = value.replace(/^[“„‘]([^“”]*)[”“’]$/, '$1');
}

/** YAML takes the end of "Hull #1" for a comment, and the start of "!Kung Pride" for a tag. */
function lostText(field: string, { type, comment, tag }: Scalar): string | undefined {
  if (type !== 'PLAIN' || !['name', 'shipnames', 'about', 'ships'].includes(field)) return undefined;
  const what = field.includes('name') ? 'name' : 'text';
  // A bare number after a typed ship takes nothing from it.
  if ((field === 'ships' ? /^\d+\s*[,"“]/ : /^\d/).test(comment ?? ''))
    return `The # in this ${what} starts a comment. Put the whole ${what} in quotes.`;
  return /^!./.test(tag ?? '') ? `The ! in this ${what} starts a tag. Put the whole ${what} in quotes.` : undefined;
}

/** Walks the document once, before any alias is expanded, to tidy its scalars and find what breaks a limit. */
function inspect(document: Document, mostValues: number): { node: Node; fault: string } | undefined {
  const { depth: deepest, aliases: mostAliases } = FILE_LIMITS;
  const anchorSizes = new Map<string, number>();
  /** Names with an anchor that no alias has used: YAML takes the start of "&Co Ltd" for one. */
  const anchoredNames = new Map<string, Node>();
  let values = 0;
  let aliases = 0;

  function walk(node: unknown, depth: number): ReturnType<typeof inspect> {
    if (!isNode(node)) return undefined;
    if (depth > deepest) return { node, fault: TOO_DEEP };
    if (isAlias(node)) {
      const size = anchorSizes.get(node.source);
      if (size === undefined) return { node, fault: `No anchor named ${quoted(node.source)} is complete above here.` };
      anchoredNames.delete(node.source);
      values += size;
      if (++aliases > mostAliases) return { node, fault: `A file may use at most ${mostAliases} aliases.` };
    }
    const before = values++;
    if (values > mostValues) return { node, fault: tooManyValues(mostValues) };
    if (node.anchor) anchorSizes.delete(node.anchor);
    if (isScalar(node)) keepAsWritten(node);
    const pairs = isMap(node) ? node.items : [];
    for (const child of isSeq(node) ? node.items : pairs.flatMap(({ key, value }) => [key, value])) {
      const found = walk(child, depth + 1);
      if (found) return found;
    }
    const keys = new Set<string>();
    for (const { key, value } of pairs) {
      if (!isScalar(key)) return { node, fault: 'A key must be a plain name.' };
      if (typeof key.value === 'symbol') continue;
      const name = String(key.value);
      if (keys.has(name)) return { node: key, fault: `${quoted(name)} is given twice. Keep one.` };
      keys.add(name);
      for (const each of isSeq(value) ? value.items : [value]) {
        if (!isScalar(each)) continue;
        const fault = lostText(fieldKey(name), each);
        if (fault) return { node: each === value ? key : each, fault };
        if (!['name', 'shipnames'].includes(fieldKey(name))) continue;
        if (each.value === null && each.source === 'Null') each.value = each.source;
        if (each.anchor) anchoredNames.set(each.anchor, each);
      }
    }
    if (node.anchor) anchorSizes.set(node.anchor, values - before);
    return undefined;
  }
  const found = walk(document.contents, 0);
  const [node] = anchoredNames.values();
  return found ?? (node && { node, fault: 'The & in this name starts an anchor. Put the whole name in quotes.' });
}

interface SyntaxFault {
  offset: number;
  code: string;
  message: string;
}

/** The first two documents, or the first error. */
function compose(tokens: CST.Token[]): { documents: (Document.Parsed | undefined)[]; error?: SyntaxFault } {
  // `inspect` finds repeated keys: the library's own search takes quadratic time.
  const composer = new Composer({ schema: 'core', merge: true, uniqueKeys: false, resolveKnownTags: false });
  let error: SyntaxFault | undefined;
  // The library has no option to stop, and would make an Error, stack and all, for every fault in the file.
  Object.assign(composer, {
    onError(at: number | number[] | { offset: number }, code: string, message: string, isWarning?: boolean) {
      if (isWarning) return;
      error ??= { offset: typeof at === 'number' ? at : Array.isArray(at) ? (at[0] ?? 0) : at.offset, code, message };
      throw error;
    },
  });
  try {
    const [first, second] = composer.compose(tokens);
    const [stray] = first?.errors ?? [];
    return {
      documents: [first, second],
      error: stray && { offset: stray.pos[0], code: stray.code, message: stray.message },
    };
  } catch (thrown) {
    if (thrown !== error) throw thrown;
    return { documents: [], error };
  }
}

function fieldName(path: FieldPath): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key).slice(0, 60)}`));
  return parts.join('').replace(/^\./, '');
}

/** A YAML or JSON file that is within the limits, and can say on which line a field stands. */
export class YamlFile {
  private constructor(
    private readonly document: Document,
    private readonly lines: LineCounter,
  ) {}

  static parse(text: string, mostValues = FILE_LIMITS.values): YamlFile | Refusal {
    if (Buffer.byteLength(text) > FILE_LIMITS.bytes) return badFile('The file is over the limit of 1 MB.');
    if (text.includes('\0')) return badFile('The file is not UTF-8 text. Save it as plain text, in UTF-8.');
    const lineCounter = new LineCounter();
    const refuse = (offset: number, fault: string): Refusal =>
      badFile(`Line ${lineCounter.linePos(offset).line}: ${fault}`);

    // Fed a token at a time, so that a file is refused where it passes a limit, however much of it follows.
    const parser = new Parser(lineCounter.addNewLine);
    const tokens: CST.Token[] = [];
    let marks = 0;
    lineCounter.addNewLine(0);
    for (const lexeme of new Lexer().lex(tidyText(text))) {
      tokens.push(...parser.next(lexeme));
      if (parser.stack.length > 2 * FILE_LIMITS.depth) return refuse(parser.offset, TOO_DEEP);
      if (MARKS.has(CST.tokenType(lexeme)) && ++marks > MARKS_A_VALUE * mostValues)
        return refuse(parser.offset, tooManyValues(mostValues));
    }
    const {
      documents: [document, second],
      error,
    } = compose([...tokens, ...parser.end()]);
    if (error?.code === 'TAB_AS_INDENT') return refuse(error.offset, 'This line is indented with a tab. Use spaces.');
    const cure = error?.code === 'BLOCK_AS_IMPLICIT_KEY' ? ' If the text here holds a colon, put it in quotes.' : '';
    if (error) return refuse(error.offset, `This is not valid YAML. ${error.message.slice(0, 200)}.${cure}`);
    if (!document?.contents) return badFile('The file is empty.');
    if (second) return refuse(second.range[0], 'A second document starts here. Put each in a file of its own.');
    const found = inspect(document, mostValues);
    return found ? refuse(found.node.range?.[0] ?? 0, found.fault) : new YamlFile(document, lineCounter);
  }

  read<Value>(schema: z.ZodType<Value>): Value | Refusal {
    let data: unknown;
    try {
      data = this.document.toJS({ maxAliasCount: -1 });
    } catch (error) {
      return badFile(`This is not valid YAML. ${(error as Error).message}.`);
    }
    const result = schema.safeParse(data, {
      error: ({ input }) => (input === undefined ? 'This is required.' : undefined),
    });
    if (result.success) return result.data;
    const { issues } = result.error;
    const faults = issues.slice(0, MOST_FAULTS_SHOWN).map(({ path, message }) => `${this.where(path)}: ${message}`);
    if (issues.length > faults.length) faults.push(`There are ${issues.length - faults.length} more.`);
    return badFile(faults.join('\n'));
  }

  /** Such as "Line 12, sides[1].name". Lists count from 1. A missing field has the line of what should hold it. */
  where(path: FieldPath): string {
    let node: unknown = this.document.contents;
    let offset = this.document.contents?.range?.[0] ?? 0;
    for (const part of path) {
      if (isAlias(node)) node = node.resolve(this.document);
      const pair = isMap(node)
        ? node.items.find(({ key }) => fieldKey(String(key)) === fieldKey(String(part)))
        : undefined;
      node = isSeq(node) ? node.items[Number(part)] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return `Line ${this.lines.linePos(offset).line}${path.length > 0 ? `, ${fieldName(path)}` : ''}`;
  }
}

export function readYaml<Value>(text: string, schema: z.ZodType<Value>): Value | Refusal {
  const file = YamlFile.parse(text);
  return file instanceof Refusal ? file : file.read(schema);
}
