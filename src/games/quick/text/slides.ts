import { sideLabel } from '../../../ui/games/seats.ts';
import type { Frames, Slide } from '../../../ui/replay/slide.ts';
import { paintRound } from '../pictures/picture.ts';
import { SEATS } from '../rules/round.ts';
import { colourIn, type FoughtRound, nameIn, type QuickBattle, type QuickEvent } from '../rules/state.ts';
import { quickVerdict } from '../rules/words.ts';
import { destroyed, fleetLines, roundReport } from './report.ts';
import { quickTally } from './tally.ts';

function fleetsSlide(battle: QuickBattle): Slide {
  return {
    title: 'The fleets',
    caption: 'The fleets meet',
    paint: () => paintRound(battle, null),
    report: () => SEATS.flatMap((seat) => [sideLabel(colourIn(battle, seat)), ...fleetLines(battle, seat)]),
  };
}

function roundSlide(battle: QuickBattle, round: FoughtRound): Slide {
  const gone = destroyed(battle, round);
  const losses = SEATS.map((seat) => `${nameIn(battle, seat)} lost ${round.losses[seat]}`);
  return {
    title: `Round ${round.number}`,
    caption: [...(gone.length > 0 ? [`${gone.join(' ')} destroyed`] : []), ...losses].join(' · '),
    paint: () => paintRound(battle, round),
    report: () => roundReport(battle, round),
  };
}

/** The fleets as they met, each round and, if the battle was ended between rounds, the fleets as they were left. */
export function quickSlides(frames: Frames<QuickBattle, QuickEvent>): Slide[] {
  const [first, last] = [frames[0], frames.at(-1)];
  if (!first || !last) return [];
  const slides = [
    fleetsSlide(first.state),
    ...frames.flatMap(({ state, events }) =>
      events.flatMap((event) => (event.type === 'round' ? roundSlide(state, event) : [])),
    ),
  ];
  const { state, events } = last;
  if (!state.result) return slides;
  const foughtOut = events.some((event) => event.type === 'round' && event.number === state.round.number);
  const closing = (foughtOut && slides.pop()) || fleetsSlide(state);
  const caption = quickVerdict(state, state.result);
  const fought = frames.flatMap((frame) => frame.events);
  const report = (): string[] => [...closing.report(), `🏁 **${caption}.**`, ...quickTally(state, fought)];
  return [...slides, { ...closing, caption, report }];
}
