import type { Dice } from '../../../lib/dice/dice.ts';
import { phrasebook, say } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import type { RuleSet } from '../../../lib/rule-set.ts';
import type { BasicRuling } from '../../../lib/rulings/ruling.ts';
import { counted } from '../../../lib/wording.ts';
import { questionFor } from './choices.ts';
import { type Force, HULLS } from './fleet.ts';
import { Fight, SEATS } from './round.ts';
import { makeRuling } from './rulings.ts';
import {
  type QuickBattle,
  type QuickEvent,
  type QuickInput,
  type QuickSide,
  quickBattleSchema,
  quickEventSchema,
  quickInputSchema,
  sideOf,
} from './state.ts';

const STAGES = { striker: 'first strike', strike: 'hits of the first strike', exchange: 'exchange' };
const phrase = phrasebook('quick', {
  step: (round: number, stage: QuickBattle['stage']) =>
    stage === 'start' ? 'The start' : `Round ${round}, ${STAGES[stage]}`,
});

function muster({ edition, commander, invented, ships }: Force, letter: string, defaults: boolean): QuickSide {
  return {
    ...(edition && { edition }),
    commander: { ...commander },
    invented,
    defaults,
    ships: ships.map(({ name, hull, weapons, structure = HULLS[hull].structure }, index) => ({
      id: `${letter}${index + 1}`,
      name,
      hull,
      weapons,
      structure,
    })),
  };
}

/** A battle before its first roll, which a `pass` from seat 0 makes. */
export function newQuickBattle([blue, red]: [Force, Force], defaults: [boolean, boolean]): QuickBattle {
  return {
    sides: [muster(blue, 'A', defaults[0]), muster(red, 'B', defaults[1])],
    stage: 'start',
    round: { number: 0, initiative: [], first: 0, strike: null, exchange: [] },
    result: null,
  };
}

/** A whole battle, with the default choices. */
export function fightOut(forces: [Force, Force], dice: Dice): Fight {
  const fight = new Fight(newQuickBattle(forces, [true, true]), dice);
  fight.playOn();
  return fight;
}

function choose(fight: Fight, input: Extract<QuickInput, { type: 'strike' | 'allocate' }>): Refusal | null {
  const question = questionFor(fight.battle, input.seat);
  const weapon = input.type === 'allocate' ? input.weapon : null;
  if (!question || (question.type === 'allocate' ? question.salvo.weapon : null) !== weapon)
    return new Refusal('not-asked', 'That choice is not open to you now, so nothing was changed.');
  const picked = input.type === 'strike' ? [input.ship] : input.extras;
  const wanted = question.type === 'strike' ? 1 : question.extras;
  const legal = question.ships.map(({ id }) => id);
  if (picked.length !== wanted || legal.filter((id) => picked.includes(id)).length !== wanted)
    return new Refusal('bad-choice', `Pick ${counted(wanted, 'ship')} of ${legal.join(', ')}.`);
  fight.answer(question, picked);
  return null;
}

function rule(fight: Fight, ruling: BasicRuling): Refusal | null {
  const made = makeRuling(fight.battle, ruling);
  if (made instanceof Refusal) return made;
  if (fight.battle.result) fight.end(fight.battle.result);
  return null;
}

function take(fight: Fight, input: QuickInput): Refusal | null {
  if (input.type === 'ruling') return rule(fight, input.ruling);
  const { seat } = input;
  if (seat !== 0 && seat !== 1) return new Refusal('no-seat', 'A quick battle has two seats.');
  if (input.type === 'strike' || input.type === 'allocate') return choose(fight, input);
  if (input.type === 'concede') fight.end({ winner: 1 - seat, by: 'concession' });
  else if (input.type === 'pass') {
    if (!awaited(fight.battle).includes(seat)) return new Refusal('not-asked', 'You have nothing to choose just now.');
    fight.settle(seat, true);
  } else {
    sideOf(fight.battle, seat).defaults = input.on;
    fight.events.push(input);
  }
  return null;
}

function awaited(battle: QuickBattle): number[] {
  if (battle.stage === 'start' && !battle.result) return [0];
  return SEATS.filter((seat) => questionFor(battle, seat) !== null);
}

export const quickBattle: RuleSet<QuickBattle, QuickInput, QuickEvent, QuickBattle> = {
  version: 1,
  schemas: { state: quickBattleSchema, input: quickInputSchema, event: quickEventSchema },
  apply(battle, input, dice) {
    if (battle.result) return new Refusal('over', 'This battle is over.');
    const fight = new Fight(structuredClone(battle), dice);
    const refusal = take(fight, input);
    if (refusal) return refusal;
    fight.playOn();
    return { state: fight.battle, events: fight.events };
  },
  awaited,
  inPlay: () => [...SEATS],
  stepKey: ({ stage, round }) => (stage === 'start' ? stage : `${round.number}/${stage}`),
  stepName: (battle) => say(quickBattle.stepPhrase(battle)),
  stepPhrase: ({ stage, round }) => phrase('step', round.number, stage),
  isOver: ({ result }) => result !== null,
  view: (battle) => battle,
};
