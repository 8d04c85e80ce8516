import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { Heading } from '../../../../ui/web/page/heading.tsx';
import { Button } from '../../../../ui/web/page/parts.tsx';
import { openBoard } from '../../../../ui/web/page/shell.tsx';
import type { Viewport } from '../../../../ui/web/page/viewport.ts';
import { draftFor, stepsLeft } from '../../captain/planning/plan.ts';
import { titleOf } from '../../pictures/layout/scene.ts';
import { talliesOf } from '../../pictures/map/frame.ts';
import { liveryIn } from '../../pictures/map/livery.ts';
import type { Hex } from '../../rules/board/hex.ts';
import { findShip, sideOf } from '../../rules/field.ts';
import { Dock } from './cards/dock.tsx';
import { Dialogs } from './dialogs.tsx';
import { closeIn, overview, showHexes, showScene, viewportFor } from './framing.ts';
import { keepFocus, pressKey } from './keys.ts';
import { BattleMap, RING_RADIUS } from './map.tsx';
import { type Past, type Playback, usePlayback } from './playback.ts';
import { AT_NOTHING, type BattleProps, type Table, useTable } from './table.ts';

function Score({ table: { state }, playback }: { table: Table; playback: Playback }): JSX.Element {
  const request = playback.past ?? { view: state.view };
  const { view } = request;
  const side = state.seat === null ? null : sideOf(view, state.seat).name;
  return (
    <Heading title={titleOf(request)} side={side} state={state} replay={() => playback.show(state.step)}>
      <div class="tallies">
        {talliesOf(request).map(({ text, seats: [seat = 0] }) => (
          <span key={seat} class="tally" style={{ color: liveryIn(view, seat).colour }}>
            {text}
          </span>
        ))}
      </div>
    </Heading>
  );
}

function PhaseTabs({ table: { now, pointing, point } }: { table: Table }): JSX.Element | null {
  const steps = now ? stepsLeft(now.present) : [];
  if (!now || steps.length < 2) return null;
  return (
    <nav class="tabs" aria-label="Phases">
      {steps.map((phase) => (
        <Button
          key={phase}
          label={phase === 'end' ? 'End of turn' : `Phase ${phase}`}
          isPressed={phase === now.view.step}
          press={() => point({ ...AT_NOTHING, chosen: pointing.chosen, phase })}
        >
          {phase === 'end' ? 'End' : phase}
          {draftFor(now.plan, phase).length > 0 && ' •'}
        </Button>
      ))}
    </nav>
  );
}

/** Where things happened. */
function sceneOf({ view, events }: Past): Hex[] {
  return events.flatMap((event) => {
    if (event.type === 'moved') return [event.from.at, event.to.at];
    return event.type === 'attack' ? [event.ship, event.target].flatMap((id) => findShip(view, id)?.at ?? []) : [];
  });
}

/** Keeps in sight whatever is pointed at or played. */
function useFollowing(viewport: Viewport, { view, pointing, chosen, other, routes }: Table, { past }: Playback): void {
  const follow = (changes: unknown[], look: () => unknown): void =>
    useEffect(() => void (viewport.sight.width > 0 && look()), changes);
  const reach = routes.map(({ at }) => at);
  follow([view.step === 'deploy'], () => viewport.glideTo(overview(viewport, view)));
  follow([chosen?.id, view.step], () => chosen && view.step !== 'deploy' && closeIn(viewport, chosen.at, reach));
  follow(
    [other?.id],
    () => other && !pointing.supposed?.[other.id] && showHexes(viewport, [other.at, (chosen ?? other).at], 20),
  );
  const hex = pointing.cursor ?? pointing.hex;
  follow([hex], () => hex && showHexes(viewport, [hex], pointing.hex ? RING_RADIUS + 24 : 24));
  follow([past], () => past && sceneOf(past).length > 0 && showScene(viewport, sceneOf(past)));
}

function BattleBoard(props: BattleProps): JSX.Element {
  const table = useTable(props);
  const playback = usePlayback(props);
  const { view, seat } = props.state;
  const viewport = useMemo(() => viewportFor(view), []);
  useFollowing(viewport, table, playback);
  useLayoutEffect(() => {
    document.onkeydown = (event) => pressKey(event, table, playback, viewport);
  });
  useEffect(keepFocus);
  const score = useMemo(() => <Score table={table} playback={playback} />, [props.state, playback.past]);
  return (
    <main class="board" style={{ '--side': liveryIn(view, seat ?? 0).colour }}>
      {score}
      <BattleMap table={table} playback={playback} viewport={viewport}>
        {!playback.past && <PhaseTabs table={table} />}
      </BattleMap>
      <Dock table={table} playback={playback} />
      <Dialogs table={table} />
    </main>
  );
}

openBoard(BattleBoard);
