import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../../../../ui/web/page/parts.tsx';
import { boardOf } from '../../../rules/board/board.ts';
import { hexName, sameHex } from '../../../rules/board/hex.ts';
import { shipOf } from '../../../rules/field.ts';
import { isPresent } from '../../../rules/ships/ship.ts';
import { pickShip, triedRoute } from '../picking.ts';
import type { Playback } from '../playback.ts';
import { AT_NOTHING, type Table } from '../table.ts';
import { DeployCard } from './deploy.tsx';
import { FleetCard, WatchCard } from './fleet.tsx';
import { PastCard } from './past.tsx';
import { type Roster, rosterOf } from './roster.ts';
import { MoveCard, ShipCard } from './ship.tsx';
import { OtherCard } from './target.tsx';

function Strip({ table, roster }: { table: Table; roster: Roster }): JSX.Element {
  const { view, chosen, point } = table;
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen?.id]);
  return (
    <nav ref={strip} class="strip" aria-label="Your ships">
      {roster.lines.map(({ ship: { id, hull, design }, hasOrder, warnings }) => (
        <Button
          key={id}
          label={id}
          isPressed={id === chosen?.id}
          press={() => (id === chosen?.id ? point(AT_NOTHING) : pickShip(table, shipOf(view, id)))}
        >
          {id}
          {warnings.length > 0 ? <span class="warning"> !</span> : hasOrder && <span class="done"> ✓</span>}
          <span class="gauge" style={{ '--share': `${(100 * hull) / design.hull}%` }} />
        </Button>
      ))}
    </nav>
  );
}

/** What is under the cursor. */
function Whereabouts({ table: { view, pointing } }: { table: Table }): JSX.Element {
  const { cursor: at } = pointing;
  const ships = view.ships.filter((ship) => at && isPresent(ship) && sameHex(ship.at, at)).map(({ id }) => id);
  return (
    <p class="whereabouts" aria-live="polite">
      {at && [hexName(at), boardOf(view).kindAt(at), ...ships].filter(Boolean).join(' · ')}
    </p>
  );
}

function cardFor(table: Table, playback: Playback, roster: Roster | null): JSX.Element {
  const { now, view, chosen, other } = table;
  const route = triedRoute(table);
  if (other) return <OtherCard key={`${chosen?.id} ${other.id}`} table={table} other={other} />;
  if (!now || !roster) return <WatchCard table={table} replay={() => playback.show(2, true)} />;
  if (view.step === 'deploy') return <DeployCard table={table} now={now} />;
  if (chosen && route) return <MoveCard table={table} now={now} ship={chosen} route={route} />;
  if (chosen) return <ShipCard table={table} now={now} ship={chosen} roster={roster} />;
  return <FleetCard table={table} now={now} roster={roster} />;
}

/** Beside or under the map: the player's ships, and a card for whatever they are pointing at. */
export function Dock({ table, playback }: { table: Table; playback: Playback }): JSX.Element {
  const roster = useMemo(() => table.now && rosterOf(table.now), [table.now]);
  const strip = useMemo(
    () => roster && <Strip table={table} roster={roster} />,
    [roster, table.chosen?.id, table.state.step],
  );
  const { past } = playback;
  return (
    <div class={table.other ? 'dock aiming' : 'dock'}>
      {!past && <Whereabouts table={table} />}
      {!past && strip}
      {past ? <PastCard table={table} playback={playback} past={past} /> : cardFor(table, playback, roster)}
    </div>
  );
}
