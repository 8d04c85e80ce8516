import type { Order } from '../../rules/orders/order.ts';
import type { Step } from '../../rules/state.ts';

export interface Lesson {
  turn: number;
  step: Step;
  title: string;
  rule: string;
  /** The flagship's order that practises the rule. Without one, the captain's suggestion will do. */
  practice?(order: Order): boolean;
  /** The arrow buttons to press, by the path drafted so far. */
  steer?: Record<string, string>;
}

const fires = (id: string) => (order: Order) =>
  order.kind === 'fire' && order.volleys.some(({ weapon }) => weapon === id);

export const LESSONS: Lesson[] = [
  {
    turn: 1,
    step: 1,
    title: 'Moving and turning',
    rule:
      'You are Blue. A turn has four phases, and each ship takes one action a phase. A hex forward costs a move point, ' +
      'and a 60° turn costs a turn point. You command A1; your escorts follow standing orders.',
    steer: { '': '**↱ R** to turn right, towards the raiders', R: '**↑ 3** to close on them' },
  },
  {
    turn: 1,
    step: 2,
    title: 'Firing, range and arcs',
    rule:
      "A target must be in a weapon's range and arc, which the map shades when you pick a ship. Each shot rolls a d10, " +
      'and hits on its hit number or less. That number is best at the optimum range.',
    practice: fires('gun'),
  },
  {
    turn: 1,
    step: 3,
    title: 'Firing solutions',
    rule:
      "A solution takes a phase, and adds the ship's targeting computers to one weapon's hit number until it fires. " +
      'Torpedoes cannot fire without one.',
    practice: (order) => order.kind === 'solution' && order.weapon === 'torpedo',
  },
  {
    turn: 1,
    step: 4,
    title: 'Torpedoes, armor and damage',
    rule:
      'One action fires any weapons that are ready. Armor takes its value off every hit, so one heavy torpedo beats ' +
      'many light shots. The rest comes off the hull, shown beside each of your ships. At 0 a ship is destroyed.',
    practice: fires('torpedo'),
  },
  {
    turn: 1,
    step: 'end',
    title: 'End of turn and withdrawal',
    rule:
      'Move and turn points come back now. Up to a third of your ships with jump drives may also withdraw: here, one. ' +
      'It leaves for good, but counts as only half a loss. That is for a ship that would not last another turn.',
  },
  {
    turn: 2,
    step: 1,
    title: 'Wings',
    rule:
      'Craft attack in any direction, with a shot each, though flak and fighters can shoot them down. ' +
      'A wing strikes once, and stays out until you spend an action to recover it.',
    practice: (order) => order.kind === 'wings' && order.launch !== null,
  },
  {
    turn: 2,
    step: 2,
    title: 'Officers',
    rule:
      'An officer has one special action a turn: to repair, to overload a weapon, or to evade, which makes the ship ' +
      'harder to hit. An admiral, like yours, can also mark an enemy or order flank speed.',
    practice: (order) => order.kind === 'evade',
  },
  {
    turn: 2,
    step: 3,
    title: 'Winning',
    rule:
      'The last side with an active ship wins. If the turns run out first, the winner is the side whose ships in ' +
      'the green objective cost most. This is the last turn. When in doubt, the computer can suggest orders.',
  },
];

/** For the steps after the last lesson. */
export const LAST_WORDS = {
  title: 'Finish the battle',
  rule: 'Destroy the raiders, or be in the objective when this turn ends.',
};
