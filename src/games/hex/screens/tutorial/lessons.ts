import type { Order } from '../../rules/orders/order.ts';

/** There is one for each step, from the first phase on. */
export interface Lesson {
  title: string;
  rule: string;
  /** The flagship's order that practises the rule. Without one, the captain's suggestion will do. */
  practice?(order: Order): boolean;
  /** The path to steer, and the arrow buttons to press, by what is drafted so far. */
  steer?: { path: string; presses: Record<string, string> };
}

export interface Course {
  lessons: Lesson[];
  /** For the steps after the last lesson. */
  lastWords: Pick<Lesson, 'title' | 'rule'>;
}

const fires = (id: string) => (order: Order) =>
  order.kind === 'fire' && order.volleys.some(({ weapon }) => weapon === id);

const MOVING = {
  title: 'Moving and turning',
  rule:
    'You are Blue. A turn has four phases, and each ship takes one action a phase. A hex forward costs a move point, ' +
    'and a 60° turn costs a turn point. You command A1; your escorts follow standing orders.',
  steer: { path: 'RFFF', presses: { '': '**↱ R** to turn right, towards the raiders', R: '**↑ 3** to close on them' } },
};

const FIRING = {
  title: 'Firing, range and arcs',
  rule:
    "A target must be in a weapon's range and arc, which the map shades when you steer a ship. Each shot rolls a d10, " +
    'and hits on its hit number or less. That number is best at the optimum range.',
  practice: fires('gun'),
};

const SOLUTIONS = {
  title: 'Firing solutions',
  rule:
    "A solution takes a phase, and adds the ship's targeting computers to one weapon's hit number until it fires. " +
    'Torpedoes cannot fire without one.',
  practice: (order: Order) => order.kind === 'solution' && order.weapon === 'torpedo',
};

const TORPEDOES = {
  title: 'Torpedoes, armor and damage',
  rule:
    'One action fires any weapons that are ready. Armor takes its value off every hit, so one heavy torpedo beats ' +
    'many light shots. The rest comes off the hull, shown beside a damaged ship’s id. At 0 a ship is destroyed.',
  practice: fires('torpedo'),
};

const WITHDRAWAL = {
  title: 'End of turn and withdrawal',
  rule:
    'Move and turn points come back now. Up to a third of your ships with jump drives may also withdraw: here, one. ' +
    'It leaves for good, but counts as only half a loss. That is for a ship that would not last another turn.',
};

const WINGS = {
  title: 'Wings',
  rule:
    'Craft attack in any direction, with a shot each, though flak and fighters can shoot them down. ' +
    'A wing strikes once, and stays out until you spend an action to recover it.',
  practice: (order: Order) => order.kind === 'wings' && order.launch !== null,
};

const OFFICERS = {
  title: 'Officers',
  rule:
    'An officer has one special action a turn: to repair, to overload a weapon, or to evade, which makes the ship ' +
    'harder to hit. An admiral, like yours, can also mark an enemy or order flank speed.',
  practice: (order: Order) => order.kind === 'evade',
};

/** Its figures are those of content/tutorial/scenario.yaml. */
export const COURSE: Course = {
  lessons: [
    {
      ...MOVING,
      title: 'Moving and locks',
      rule: `${MOVING.rule}\nAn attack needs a **lock**. There is none through a planet, or beyond 4 hexes through a nebula like the one that hides the raiders.`,
    },
    {
      ...FIRING,
      title: 'Firing and cover',
      rule: `${FIRING.rule}\nThe asteroids between you and the hulk give **cover**: −4, for both of you.`,
    },
    {
      title: 'Sterns and speed',
      rule:
        'An attack from behind a ship is at +4. Slip past the asteroids, which cost 2 move points a hex, to the **stern** ' +
        'of the hulk. Speed protects too: shots at a ship are at −1 for each 3 hexes that it covers in the phase, up to −3.',
      steer: { path: 'FFF', presses: { '': '**↑ 3** to get behind it, and into the objective' } },
    },
    SOLUTIONS,
    {
      title: 'Scoring and withdrawal',
      rule:
        'As a turn ends, each objective **scores** for the side whose ships inside it cost most. Here, 2 points win. ' +
        'Move and turn points come back, and a third of your ships with jump drives may withdraw, for half a loss each.',
    },
    {
      ...TORPEDOES,
      title: 'Armor and criticals',
      rule: `${TORPEDOES.rule} Each third of the hull that is lost risks a **critical**, which knocks out an item.`,
    },
    WINGS,
    OFFICERS,
  ],
  lastWords: {
    title: 'Winning',
    rule:
      'Hold the objective as this turn ends, and you win on score. You can also **break** the raiders: a fleet with 50% ' +
      'or less of its cost in action loses as the turn ends. When in doubt, the computer can suggest orders.',
  },
};

/** For a tutorial that was begun in the first edition, whose board has no terrain and no score. */
export const FIRST_COURSE: Course = {
  lessons: [
    MOVING,
    FIRING,
    SOLUTIONS,
    TORPEDOES,
    WITHDRAWAL,
    WINGS,
    OFFICERS,
    {
      title: 'Winning',
      rule:
        'The last side with an active ship wins. If the turns run out first, the winner is the side whose ships in ' +
        'the green objective cost most. This is the last turn. When in doubt, the computer can suggest orders.',
    },
  ],
  lastWords: { title: 'Finish the battle', rule: 'Destroy the raiders, or be in the objective when this turn ends.' },
};
