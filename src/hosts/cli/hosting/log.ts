import { unescape as unescapeUrl } from 'node:querystring';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

type Secrets = Partial<Pick<Settings, 'token' | 'databaseUrl'>>;

const HIDDEN = '[hidden]';
const MOST_CAUSES = 5;
/** What is secret by its shape: an interaction's token in an address, a password in one, and a dice secret or part of it. */
const SHAPES = [
  /(?<=\/(?:interactions|webhooks)\/\d+\/)[^\s/?"']+/g,
  /(?<=:\/\/[^\s:/@]*:)[^\s/]+(?=@)/g,
  /[0-9a-f]{24,}/g,
];
/** The fields of an error that are logged. Others hold request bodies, headers and rows. */
const FIELDS = ['code', 'status', 'method', 'url', 'syscall'];

function passwordsIn(databaseUrl = ''): string[] {
  if (!URL.canParse(databaseUrl)) return [];
  const { password, searchParams } = new URL(databaseUrl);
  return [password, unescapeUrl(password), ...searchParams.getAll('password')];
}

export function withoutSecrets(text: string, { token = '', databaseUrl }: Secrets = {}): string {
  const known = [token.replace(/^Bot /, ''), ...passwordsIn(databaseUrl)].filter(Boolean);
  return [...known, ...SHAPES].reduce<string>((left, secret) => left.replaceAll(secret, HIDDEN), text);
}

/** Prisma may quote the arguments of a query, and gives the reason last. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name.startsWith('PrismaClient')) return error.message.trim().split('\n').at(-1) ?? '';
  return error.message || String((error as NodeJS.ErrnoException).code ?? error.name);
}

function describe(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: reasonOf(error) };
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: error.name,
    message: reasonOf(error),
    ...Object.fromEntries(
      Object.entries(error).filter(([field, value]) => FIELDS.includes(field) && typeof value !== 'object'),
    ),
    stack: error.stack?.match(/^ +at .*/gm)?.map((frame) => frame.trim()),
    cause: cause && depth < MOST_CAUSES ? describe(cause, depth + 1) : undefined,
  };
}

/** Writes JSON lines, in which no text holds a secret. */
export function openLog(settings: Secrets & { logLevel: string }, out: DestinationStream): Logger {
  const clean = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? withoutSecrets(value, settings) : value;
  return pino(
    {
      level: settings.logLevel,
      base: null,
      serializers: { err: describe },
      hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line, clean))}\n` },
    },
    out,
  );
}
