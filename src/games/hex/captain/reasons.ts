/** Why the captain gives an order, in words that follow the ship's name. Drafts store the keys. */
export const REASONS = {
  takes: 'for the objective',
  holds: 'holds the objective',
  stern: 'works round astern',
  cover: 'takes cover',
  hides: 'breaks their lock',
  bears: 'brings guns to bear',
  closes: 'closes in',
  retreats: 'gets out of danger',
  waits: 'saves its move',
  attacks: 'has a shot',
  finishes: 'goes for the kill',
  ambushes: 'lies in wait',
  aims: 'takes aim',
  guards: 'screens a friend',
  recovers: 'readies its wings',
  mends: 'mends its damage',
  rescues: 'revives a friend',
  evades: 'expects heavy fire',
  marks: 'gathers the fleet’s fire',
  hurries: 'speeds the fleet',
  overloads: 'needs its weapon sooner',
  leaves: 'is too hurt to stay',
} as const;

export type Reason = keyof typeof REASONS;
