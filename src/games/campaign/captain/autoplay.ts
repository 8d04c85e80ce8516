import type { Dice } from '../../../lib/dice/dice.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { captain, playOut } from '../../hex/captain/autoplay.ts';
import { Fight } from '../../quick/rules/round.ts';
import { hexBattleOf, hexOutcome, quickBattleOf, quickOutcome } from '../rules/battles/battles.ts';
import type { WarEvent } from '../rules/events.ts';
import { campaign } from '../rules/rules.ts';
import type { Meeting, Outcome, War, WarInput } from '../rules/state.ts';
import { admiraltyOrders } from './admiralty.ts';

/** A meeting's battle, fought to its end by veteran captains. */
export function fightMeeting(war: War, meeting: Meeting, dice: Dice): Outcome {
  if (meeting.kind === 'hex')
    return hexOutcome(war, meeting, playOut(hexBattleOf(war, meeting, 'sealed'), [captain('veteran')], dice));
  const fight = new Fight(quickBattleOf(war, meeting), dice);
  for (const side of fight.battle.sides) side.defaults = true;
  fight.playOn();
  return quickOutcome(war, meeting, fight.battle, fight.events);
}

/** What the captains would do next: fight the oldest battle, else commit a seat, else release a held turn. */
export function nextInput(war: War, dice: Dice): WarInput {
  const [meeting] = war.meetings;
  if (meeting) return { type: 'result', battle: meeting.id, outcome: fightMeeting(war, meeting, dice) };
  const [seat] = campaign.awaited(war);
  if (seat === undefined) return { type: 'release', narration: '' };
  return { type: 'commit', seat, orders: admiraltyOrders(campaign.view(war, seat), seat) };
}

/** Plays a war to its end, each seat from its own view. `watch` sees every input, its events and the state after. */
export function playWar(start: War, dice: Dice, watch?: (events: WarEvent[], war: War, input: WarInput) => void): War {
  let war = start;
  while (!war.result) {
    const input = nextInput(war, dice);
    const applied = campaign.apply(war, input, dice);
    if (applied instanceof Refusal) throw new Error(`The captains' ${input.type} was refused: ${applied.message}`);
    war = applied.state;
    watch?.(applied.events, war, input);
  }
  return war;
}
