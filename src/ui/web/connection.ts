import {
  type BoardAnswer,
  type BoardRefusal,
  type BoardRequest,
  type BoardState,
  DEAD_LINK,
  type PastStep,
} from './contract.ts';

const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
/** The bot writes to a stream more often than this, so one that is silent for so long has been cut. */
const SILENCE_MS = 60_000;
const UNREACHED: BoardRefusal = {
  code: 'unreached',
  message: 'The bot cannot be reached just now. The board will show how your orders stand as soon as it can be.',
};

export interface BoardListener<View, Draft> {
  /** The game, at first and after each change, whoever made it. */
  show(state: BoardState<View, Draft>): void;
  /** Why the board is out of touch or, with null, that it no longer is. */
  trouble(why: BoardRefusal | null): void;
}

/** What came of an act: the bot's notes on it, or why it was not done. */
export type Outcome = { notes: string[] } | { refusal: BoardRefusal };

class Failure extends Error {
  constructor(readonly refusal: BoardRefusal) {
    super(refusal.message);
  }
}

const refusalOf = (error: unknown): BoardRefusal => (error instanceof Failure ? error.refusal : UNREACHED);

/** A page's line to the bot. Its requests go one at a time, so an old answer never replaces a newer one. */
export class Connection<View, Event, Draft, Act> {
  state: BoardState<View, Draft> | null = null;
  /** Counts the changes to the step or the draft that this page did not make. */
  private overtaken = 0;
  private undos: string[] = [];
  private line: Promise<unknown> = Promise.resolve();
  private watching: AbortController | null = null;
  private readonly link: URL;

  /** `link` is the page's whole address. Its fragment is the key, which browsers put in no request and no referrer. */
  constructor(
    link: string,
    private readonly listener: BoardListener<View, Draft>,
  ) {
    this.link = new URL(link);
  }

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  /** Follows the game until `close`, or until the link dies. It outlasts a restart of the bot. */
  open(): void {
    this.close();
    this.watching = new AbortController();
    void this.follow(this.watching.signal);
  }

  close(): void {
    this.watching?.abort();
  }

  /** Acts made in quick succession are sent in turn, each on top of the one before. */
  act(act: Act): Promise<Outcome> {
    return this.send(() => ({ act }));
  }

  undo(): Promise<Outcome> {
    return this.send(() => ({ undo: this.undos.at(-1) ?? '' }));
  }

  /** Any step from 1 to the open one, or null if it cannot be had just now. */
  past(step: number): Promise<PastStep<View, Event> | null> {
    return this.json<PastStep<View, Event>>(`past/${step}`).catch(() => null);
  }

  private send(what: () => { act: Act } | { undo: string }): Promise<Outcome> {
    const { overtaken, state: meant } = this;
    return this.inTurn(async () => {
      // What was meant for a step or a draft that has since been replaced is sent as it was meant, and refused.
      const isCurrent = overtaken === this.overtaken && meant?.step === this.state?.step;
      const { step = 0, version = '' } = (isCurrent ? this.state : meant) ?? {};
      const request: BoardRequest<Act> = { step, version, ...what() };
      try {
        const { state, notes, undo } = await this.json<BoardAnswer<View, Draft>>('act', {
          method: 'POST',
          body: JSON.stringify(request),
        });
        if ('undo' in request) this.undos.pop();
        else if (undo) this.undos.push(undo);
        else if (state.version !== version || state.step !== step) this.undos = [];
        this.show(state);
        return { notes };
      } catch (error) {
        await this.refresh().catch((again: unknown) => this.listener.trouble(refusalOf(again)));
        return { refusal: refusalOf(error) };
      }
    });
  }

  private async refresh(): Promise<void> {
    const state = await this.json<BoardState<View, Draft>>('state');
    if (state.step !== this.state?.step || state.version !== this.state.version) {
      this.overtaken++;
      this.undos = [];
    }
    this.show(state);
  }

  private show(state: BoardState<View, Draft>): void {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.listener.show(state);
  }

  private async follow(closed: AbortSignal): Promise<void> {
    for (let wait = RETRY_MS; !closed.aborted; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
      try {
        await this.hear(closed, async () => {
          await this.inTurn(() => this.refresh());
          this.listener.trouble(null);
          wait = RETRY_MS;
        });
      } catch (error) {
        if (closed.aborted) return;
        const why = refusalOf(error);
        this.listener.trouble(why);
        if (DEAD_LINK.includes(why.code)) return;
      }
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  /** Reads server-sent events, of which the first comes at once. An `EventSource` could send the key only in its address. */
  private async hear(closed: AbortSignal, changed: () => Promise<void>): Promise<void> {
    const cut = new AbortController();
    const end = (): void => cut.abort();
    closed.addEventListener('abort', end);
    let silence = setTimeout(end, SILENCE_MS);
    try {
      const reader = (await this.request('changes', { signal: cut.signal })).body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MS);
        // Anything but a bare comment, which only keeps the stream alive.
        if (/\w/.test(new TextDecoder().decode(part.value))) await changed();
      }
    } finally {
      clearTimeout(silence);
      closed.removeEventListener('abort', end);
      end();
    }
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.line.then(work);
    this.line = done.catch(() => null);
    return done;
  }

  private async json<Value>(path: string, init?: RequestInit): Promise<Value> {
    const response = await this.request(path, { ...init, signal: AbortSignal.timeout(SILENCE_MS) });
    return (await response.json()) as Value;
  }

  private async request(path: string, init: RequestInit): Promise<Response> {
    const key = encodeURIComponent(this.link.hash.slice(1));
    const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
    const response = await fetch(new URL(`api/${path}`, this.link), { ...init, headers });
    if (response.ok) return response;
    const refusal = (await response.json()) as Partial<BoardRefusal>;
    throw new Failure(refusal.code && refusal.message ? (refusal as BoardRefusal) : UNREACHED);
  }
}
