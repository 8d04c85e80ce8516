import { type Phrase, phrasebook } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { openly, type Ruling, type Umpire } from '../../../lib/rulings/ruling.ts';
import { SIDE_NAMES } from '../../../lib/seats.ts';
import { unfoughtToll } from './arena.ts';
import type { Fixtures } from './fixtures.ts';
import {
  type League,
  type LeagueInput,
  type LeagueRuling,
  leagueRulingSchema,
  type Match,
  type Pairing,
  type Side,
  victorOf,
} from './state.ts';

function matchNumbered({ matches }: League, wanted: number): Match | undefined {
  return matches.find(({ number }) => number === wanted);
}

/** A knockout's next match is fought afresh by the right player, as long as it has not been fought to its end. */
function redraw(now: Fixtures, match: Match, winner: Side): Refusal | null {
  const wrong = victorOf(match);
  const right = match.seats[winner];
  const later = now.league.matches.filter(({ round, seats }) => round > match.round && seats.includes(wrong as number));
  const [next] = later;
  if (wrong === null || wrong === right || !next) return null;
  if (next.round < now.league.round || (next.result && next.result.by !== 'walkover'))
    return new Refusal(
      'too-late',
      `Its winner has since finished match ${next.number}, so it can no longer be changed.`,
    );
  const [fresh] = now.newMatches([next.seats.map((seat) => (seat === wrong ? right : seat)) as Pairing]) as [Match];
  now.setMatch(next.number, fresh);
  now.events.push({ type: 'replaced', old: next.number, match: fresh });
  if (now.league.stage === 'refit') now.set({ stage: 'play' });
  return null;
}

/** The points that were destroyed and saved in a battle stand. */
export function ruleResult(now: Fixtures, number: number, winner: Side | null): Refusal | null {
  const { terms } = now.league;
  const match = matchNumbered(now.league, number);
  if (!match)
    return new Refusal('no-match', `The league has no match ${number}. Pick one of those that are suggested.`);
  const { result, seats, round } = match;
  if (seats[1] === null) return new Refusal('bye', `Match ${number} is a bye, which has no other result.`);
  const isKnockout = terms.format === 'knockout';
  if (isKnockout && winner === null) return new Refusal('no-draw', 'A knockout needs a winner. Choose Blue or Red.');
  if (result?.winner === winner) return new Refusal('no-change', `Match ${number} has that result already.`);
  const fought = result?.by === 'play' || result?.fought;
  const { destroyed, saved } = result && fought ? result : unfoughtToll(terms.arena, round, winner);
  now.decide(match, { winner, by: 'ruling', destroyed, saved, ...(fought && { fought }) });
  return isKnockout && winner !== null ? redraw(now, match, winner) : null;
}

function leagueRuling(ruling: Ruling): LeagueRuling | Refusal {
  if (ruling.type === 'end' && ruling.winner !== null)
    return new Refusal('no-winner', 'A league is won on its table. Choose a draw, and it ends as it stands.');
  return (
    leagueRulingSchema.safeParse(ruling).data ??
    new Refusal('battles-only', "That is for battles, and this game is a league. Use it in a match's thread.")
  );
}

/** As something asked for. */
export function rulingText(ruling: Ruling, who: (seat: number) => string): string {
  const own = leagueRulingSchema.safeParse(ruling).data;
  if (own?.type === 'result') return `make match ${own.match} ${resultWords(own.winner)}`;
  return own?.type === 'drop' ? `drop ${who(own.seat)} from the league` : 'end the league as it stands';
}

const resultWords = (winner: Side | null): string => (winner === null ? 'a draw' : `a win for ${SIDE_NAMES[winner]}`);

const deed = phrasebook('league-ruling', {
  result: (match: number, winner: Side | null) => `made match ${match} ${resultWords(winner)}`,
  drop: (seat: number) => `dropped player ${seat + 1} from the league`,
  end: () => 'ended the league as it stood',
});

function toldOf(ruling: LeagueRuling): Phrase {
  if (ruling.type === 'result') return deed('result', ruling.match, ruling.winner);
  return ruling.type === 'drop' ? deed('drop', ruling.seat) : deed('end');
}

export const leagueUmpire: Umpire<League, LeagueInput, unknown> = {
  traits: { result: { open: true, asksFirst: true }, drop: { open: true, asksFirst: true } },
  ships: () => [],
  stats: () => [],
  designs: () => [],
  concerns(league, wanted) {
    const ruling = leagueRulingSchema.safeParse(wanted).data;
    if (ruling?.type === 'drop') return [ruling.seat];
    return ruling?.type === 'result'
      ? (matchNumbered(league, ruling.match)?.seats.filter((seat) => seat !== null) ?? null)
      : null;
  },
  rule(_league, wanted) {
    const ruling = leagueRuling(wanted);
    if (ruling instanceof Refusal) return ruling;
    return { input: { type: 'ruling', ruling }, ...openly(toldOf(ruling)) };
  },
};
