/** What the board's host will take from the open internet. An address is a client's, as the host's own proxy gives it. */
export const WEB_LIMITS = {
  /** From one address in a minute. */
  requests: 1200,
  bodyBytes: 256 * 1024,
  /** To send a whole request. */
  requestMs: 15_000,
  connections: 5000,
  /** Open pages: in all, of spectators, from one address, and of one seat. */
  boards: 4000,
  spectators: 2000,
  boardsAtAddress: 50,
  boardsOfSeat: 10,
  /** Requests that wait their turn: players', and again spectators'. */
  waiting: 2000,
};

export type WebLimits = typeof WEB_LIMITS;
