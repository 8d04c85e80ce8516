import type { OrderMode } from '../rules/state.ts';

export const MODES: Record<OrderMode, string> = {
  planned: 'Planned: all commit a whole turn in secret',
  sealed: 'Sealed: all commit each phase in secret',
  'round-robin': 'Round-robin: designate ship by ship, in the open',
};

/** The times are for a standard battle of about four turns. */
export const PACES = {
  turn: { mode: 'planned', deadline: '1d', label: 'A turn a day: plan whole turns. About a week' },
  phase: { mode: 'sealed', deadline: '1d', label: 'A phase a day: sealed orders. About three weeks' },
  live: { mode: 'round-robin', deadline: '10m', label: 'Live: ship by ship, in the open. About two hours' },
} as const;
