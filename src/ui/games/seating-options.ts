import { Refused } from '../../engine/refused.ts';
import { person, type Values, yesNo } from '../command.ts';
import { lines, type Message } from '../message.ts';
import { plain } from '../text/text.ts';

/** For any command that opens a game. */
export const forOthersOption = { 'for-others': yesNo('For a GM: open it without taking a seat') };

/** For a command that opens a battle, beside its `opponent`. */
export const seatingOptions = {
  rated: yesNo("Whether it changes its players' ratings. By default it does, between people"),
  ...forOthersOption,
  player: person('For a GM: open it without taking a seat, and keep the first for this player'),
};

type Given = Partial<Values<typeof seatingOptions>> & { opponent?: { id: string; bot: boolean }; fleet?: string };

export function guestsFrom({ 'for-others': others, player, opponent, fleet }: Given): {
  forOthers: boolean;
  player: string | undefined;
  opponent: string | undefined;
} {
  if (player?.bot || opponent?.bot)
    throw new Refused('opponent', 'A bot cannot accept a challenge. Name a person, or play the computer.');
  const forOthers = others === true || player !== undefined;
  if (forOthers && fleet !== undefined)
    throw new Refused('fleet', 'In a game for others, each player brings their own fleet. Leave the fleet option out.');
  return { forOthers, player: player?.id, opponent: opponent?.id };
}

export function openedForOthers(id: number, note?: string): Message {
  const opened = `Game ${id} is open, and you have no seat in it. Players take theirs from its post.`;
  return { text: lines(opened, note && plain(note)) };
}
