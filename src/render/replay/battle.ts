import type { BattleEvent } from '../../rules/battle/events.ts';
import { stepName } from '../../rules/battle/rules.ts';
import { isPresent } from '../../rules/battle/ship.ts';
import type { Battle } from '../../rules/battle/state.ts';
import { view as viewOf } from '../../rules/battle/view.ts';
import { counted } from '../../rules/battle/wording.ts';
import { grouped } from '../../rules/grouped.ts';
import { hexName } from '../../rules/hex/hex.ts';
import { theAction } from '../map/action.ts';
import { paintMap } from '../map/map.ts';
import { battleReport } from '../report.ts';
import { battleTally } from '../tally.ts';
import { verdict } from '../text.ts';
import type { Frames, Slide } from './slide.ts';

function captionOf(events: BattleEvent[]): string {
  const moves = events.filter((event) => event.type === 'moved');
  const attacks = events.filter((event) => event.type === 'attack');
  const hits = attacks.reduce((sum, attack) => sum + attack.hits, 0);
  const fates = grouped(
    events.filter((event) => event.type === 'status'),
    ({ status }) => status,
  );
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
      paint: () => paintMap({ view, events, steadyOn }),
      report: () => [...battleReport(events, view), ...(view.result ? battleTally(view) : [])],
    };
  });
}
