import type { Frames, Slide } from '../../../ui/replay/slide.ts';
import { type Page, pagesOf, progressOf } from '../pictures/pages.ts';
import type { League, LeagueEvent } from '../rules/state.ts';
import { championOf } from '../rules/table.ts';
import { eventLines } from './lines.ts';

/** A record names seats, never people. */
export const anonymous = (seat: number): string => `Player ${seat + 1}`;

export function resultOf(league: League, nameOf = anonymous): string | null {
  if (league.stage !== 'over') return null;
  const champion = championOf(league);
  return champion ? `${nameOf(champion.seat)} wins the league` : 'The league ends with no champion';
}

export function leagueSlides(frames: Frames<League, LeagueEvent>, title = 'League', nameOf = anonymous): Slide[] {
  return frames.map(({ state: league, events }) => ({
    title: progressOf(league),
    caption: resultOf(league, nameOf) ?? progressOf(league),
    paint: () => (pagesOf({ league, title, nameOf })[0] as Page).paint(),
    report: () => eventLines(league, events, anonymous),
  }));
}
