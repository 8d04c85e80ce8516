/** Gives a function to call after each of `total` things. It reports on stderr: in place on a terminal, else each tenth. */
export function progressOf(total: number, things: string): () => void {
  const { isTTY } = process.stderr;
  const stride = Math.ceil(total / (isTTY ? 100 : 10));
  let done = 0;
  return () => {
    if (++done % stride === 0 || done === total)
      process.stderr.write(`${done} of ${total} ${things}${isTTY && done < total ? '\r' : '\n'}`);
  };
}

const QUIET_MS = 2000;

/** The same, for a run of unknown speed: it reports every two seconds, so a short run says nothing. */
export function progressWhenSlow(total: number, things: string): () => void {
  let done = 0;
  let due = performance.now() + QUIET_MS;
  return () => {
    if (++done === total || performance.now() < due) return;
    due = performance.now() + QUIET_MS;
    process.stderr.write(`${done} of ${total} ${things}\n`);
  };
}
