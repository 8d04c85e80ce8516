import { grouped } from '../../../lib/grouped.ts';
import { counted } from '../../../lib/wording.ts';
import type { Frames, Slide } from '../../../ui/replay/slide.ts';
import { theAction } from '../pictures/layout/action.ts';
import { mapPainting } from '../pictures/map/map.ts';
import { hexName } from '../rules/board/hex.ts';
import type { BattleEvent } from '../rules/events.ts';
import { stepName } from '../rules/rules.ts';
import { isPresent } from '../rules/ships/ship.ts';
import type { Battle } from '../rules/state.ts';
import { verdict } from '../rules/verdict.ts';
import { view as viewOf } from '../rules/view.ts';
import { battleReport } from './report.ts';
import { battleTally } from './tally.ts';

export function captionOf(events: BattleEvent[]): string {
  const moves = events.filter((event) => event.type === 'moved');
  const attacks = events.filter((event) => event.type === 'attack');
  const hits = attacks.reduce((sum, attack) => sum + attack.hits, 0);
  const changes = events.filter((event) => event.type === 'status');
  const fates = grouped(changes, ({ status }) => status);
  return [
    ...[...fates].map(([status, ships]) => `${ships.map(({ ship }) => ship).join(' ')} ${status}`),
    ...(attacks.length > 0 ? [`${counted(attacks.length, 'attack')}, ${counted(hits, 'hit')}`] : []),
    ...(moves.length > 0 ? [`${counted(moves.length, 'ship')} moved`] : []),
  ].join(' · ');
}

/** A slide for each step after deployment, with no fog, all through one camera. */
export function battleSlides(frames: Frames<Battle, BattleEvent>): Slide[] {
  const steps = frames
    .filter(({ state }) => state.step !== 'deploy' || state.result)
    .map(({ state, events }) => ({ view: viewOf(state, 'all'), events }));
  const visited = steps.flatMap(({ view }) => theAction(view.ships.filter(isPresent)));
  const steadyOn = [...new Map(visited.map((hex) => [hexName(hex), hex])).values()];
  return steps.map(({ view, events }) => {
    const past = events.findLast((event) => event.type === 'resolving');
    const happened = past?.step === 'deploy' ? 'The fleets are deployed' : captionOf(events);
    return {
      title: stepName(past ?? view),
      caption: view.result ? verdict(view, view.result).sentence : happened,
      paint: mapPainting({ view, events, steadyOn }),
      report: () => [...battleReport(events, view), ...(view.result ? battleTally(view) : [])],
    };
  });
}
