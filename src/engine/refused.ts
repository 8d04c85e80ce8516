import { Refusal } from '../lib/refusal.ts';

/** A refusal on its way to the user. Thrown, so that it also undoes the transaction that it is in. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** A game whose current orders would help the user on. */
    readonly gameId?: number,
    /** When its cause ends by itself. */
    readonly until?: number,
  ) {
    super(message);
  }
}

/** The caller has no part in a game, or has come too late. The reply adds how to open another of its kind. */
export class CannotPlay extends Refused {
  constructor(
    code: string,
    message: string,
    readonly kind: string,
  ) {
    super(code, message);
  }
}

export function unlessRefused<Value>(outcome: Value | Refusal): Value {
  if (outcome instanceof Refusal) throw new Refused(outcome.code, outcome.message);
  return outcome;
}
