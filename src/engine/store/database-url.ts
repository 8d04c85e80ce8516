export function isPostgres(url: string): boolean {
  return /^postgres(ql)?:\/\//.test(url);
}

/** What follows `file:` is a plain path, with nothing escaped. */
export function sqlitePath(url: string): string {
  return url.replace(/^file:/, '');
}
