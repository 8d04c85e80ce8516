/** Why the captain gives an order, in words that follow the ship's name. Drafts store the keys. */
export const REASONS = {
  takes: 'makes for the objective',
  holds: 'holds the objective',
  stern: 'works round to a stern',
  cover: 'takes cover',
  hides: 'breaks their lock',
  bears: 'brings its weapons to bear',
  closes: 'closes in',
  retreats: 'gets out of the line of fire',
  waits: 'keeps its move for later',
  attacks: 'has a shot',
  finishes: 'goes for the kill',
  ambushes: 'expects a target to come into reach',
  aims: 'aims its next shot',
  guards: 'screens against what is coming',
  recovers: 'readies its wings',
  mends: 'mends its damage',
  rescues: 'gets a friend back into action',
  evades: 'expects heavy fire',
  marks: 'gathers the fleet’s fire',
  hurries: 'speeds the fleet',
  overloads: 'needs its weapon sooner',
  leaves: 'is too hurt to stay',
} as const;

export type Reason = keyof typeof REASONS;
