import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { liveryOf } from '../../../../ui/canvas/palette.ts';
import { Heading } from '../../../../ui/web/page/heading.tsx';
import { Button } from '../../../../ui/web/page/parts.tsx';
import { openBoard } from '../../../../ui/web/page/shell.tsx';
import { titleOf } from '../../pictures/scene.ts';
import { realmName, realmOf } from '../../rules/realms.ts';
import { placeOf } from '../../rules/system.ts';
import { ForceCard, PastCard, PlaceCard, TurnCard } from './cards.tsx';
import { SystemMap } from './map.tsx';
import { type CampaignProps, type Table, useTable } from './table.ts';

function Forces({ table: { state, forces, chosen, point } }: { table: Table }): JSX.Element {
  return (
    <nav class="strip" aria-label="Task forces">
      {forces.map(({ id, at, heading }) => (
        <Button key={id} isPressed={id === chosen?.id} press={() => point(id === chosen?.id ? {} : { force: id })}>
          {id}
          <small>
            {heading ? `→ ${placeOf(state.view.system, heading).name}` : placeOf(state.view.system, at).name}
          </small>
        </Button>
      ))}
    </nav>
  );
}

function cardOf(table: Table): JSX.Element {
  const { state, now, chosen, pointing } = table;
  if (pointing.past) return <PastCard table={table} past={pointing.past} />;
  if (now && chosen) return <ForceCard key={chosen.id} table={table} now={now} force={chosen} />;
  const place = state.view.system.places.find(({ id }) => id === pointing.place);
  return place ? <PlaceCard table={table} place={place} /> : <TurnCard table={table} />;
}

function CampaignBoard(props: CampaignProps): JSX.Element {
  const table = useTable(props);
  const { state, now, forces, pointing } = table;
  const { view, seat } = state;
  // A button that leaves with its card would take the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>('.card')?.focus();
  });
  return (
    <main class="board war" style={{ '--side': liveryOf(seat ?? 0).colour }}>
      <Heading
        title={titleOf(pointing.past ?? { view })}
        side={seat === null ? null : realmName(view, seat)}
        state={state}
        replay={() => table.lookBack(state.step)}
      >
        {now && <span class="tally">{realmOf(now.planned, now.seat).treasury} credits</span>}
      </Heading>
      <SystemMap table={table} />
      <div class="dock">
        {forces.length > 0 && !pointing.past && <Forces table={table} />}
        {cardOf(table)}
      </div>
    </main>
  );
}

openBoard(CampaignBoard);
