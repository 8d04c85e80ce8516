import type { Canvas } from 'canvas';
import { encode } from '../../../ui/canvas/png.ts';
import { drawings } from '../../../ui/canvas/queue.ts';
import type { Picture } from '../../../ui/message.ts';
import { roundName } from '../rules/rules.ts';
import { type League, undecided } from '../rules/state.ts';
import { type Standing, standings } from '../rules/table.ts';
import { paintBracket } from './bracket.ts';
import type { Billing } from './poster.ts';
import { paintTable } from './table.ts';

/** A phone can show this many players, or a bracket of this many rounds. */
const MOST_ROWS = 16;
const MOST_ROUNDS = 4;
const FINAL_ROUNDS = 3;

/** One picture's worth of a table or a bracket. */
export interface Page {
  rows: Standing[];
  paint(): Canvas;
}

/** Where a league has got to. */
export function progressOf(league: League): string {
  const { stage, round, rounds, terms } = league;
  if (stage === 'over') return terms.format === 'knockout' ? 'Result' : 'Final table';
  const name = terms.format === 'knockout' ? roundName(league, round) : `Round ${round} of ${rounds}`;
  return undecided(league).length === 0 ? `${name}, played` : name;
}

/** The table, 16 players to a page. A large bracket has its sections and then its last eight, who are all that matter later. */
export function pagesOf(billing: Billing): Page[] {
  const { league } = billing;
  const { rounds, round } = league;
  const all = standings(league);
  const note = progressOf(league);
  const rowsOf = (nth: number): Standing[] => all.slice(nth * MOST_ROWS, (nth + 1) * MOST_ROWS);
  if (league.terms.format !== 'knockout')
    return Array.from({ length: Math.ceil(all.length / MOST_ROWS) }, (_, nth) => ({
      rows: rowsOf(nth),
      paint: () => paintTable(billing, note, rowsOf(nth)),
    }));
  if (rounds <= MOST_ROUNDS)
    return [{ rows: all, paint: () => paintBracket(billing, note, { first: 1, rounds, nth: 0 }) }];
  const count = 2 ** (rounds - MOST_ROUNDS);
  const sections = Array.from(
    { length: count },
    (_, nth) => () => paintBracket(billing, `Section ${nth + 1} of ${count}`, { first: 1, rounds: MOST_ROUNDS, nth }),
  );
  const finals = { first: rounds - FINAL_ROUNDS + 1, rounds: FINAL_ROUNDS, nth: 0 };
  const painters = round >= finals.first ? [() => paintBracket(billing, note, finals), ...sections] : sections;
  return painters.map((paint, nth) => ({ rows: rowsOf(nth), paint }));
}

export function drawPage({ league, nameOf }: Billing, { rows, paint }: Page, nth: number): Promise<Picture> {
  const places = rows.map(({ place, player, points }) => `${place}. ${nameOf(player.seat)}, ${points} points`);
  const alt = [progressOf(league), ...places].join('; ');
  return drawings.run(async () => ({ png: encode(paint()), alt, name: `table-${nth + 1}.png` }));
}
