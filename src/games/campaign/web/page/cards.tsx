import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allOf, counted } from '../../../../lib/wording.ts';
import { Button, Close, Dialog, Lines } from '../../../../ui/web/page/parts.tsx';
import { titleOf } from '../../pictures/scene.ts';
import { placeLines } from '../../pictures/words.ts';
import { type Planning, whyClosed } from '../../play/order-sheet.ts';
import { rehearse } from '../../rules/orders/carry-out.ts';
import type { Order } from '../../rules/orders/order.ts';
import { nextForceId, realmName, realmOf } from '../../rules/realms.ts';
import type { TaskForce } from '../../rules/state.ts';
import { neighbours, type Place, placeOf } from '../../rules/system.ts';
import { draftLines, droppedLines } from '../../screens/orders/draft-lines.ts';
import { offersOf } from '../../screens/orders/offers.ts';
import { storyOf } from '../../text/chapters.ts';
import { eventLines, resultText } from '../../text/events.ts';
import { forceWords, vesselLine } from '../../text/roster.ts';
import type { Offer, Past, Table } from './table.ts';

interface CardProps {
  table: Table;
  title: string;
  bar?: ComponentChildren;
  children: ComponentChildren;
}

function Card({ table, title, bar, children }: CardProps): JSX.Element {
  return (
    <section class="card" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <Close press={() => table.point({})} />
      </header>
      <div class="body">{children}</div>
      {bar && <div class="bar">{bar}</div>}
    </section>
  );
}

function Offers({ table, offers }: { table: Table; offers: Offer[] }): JSX.Element {
  return (
    <>
      {offers.map(({ order, label, detail }) => (
        <Button key={JSON.stringify(order)} look="row" press={() => table.give(order)}>
          {label}
          <small>{detail}</small>
        </Button>
      ))}
    </>
  );
}

function Splitting({ table, now, force, close }: ForceProps & { close(): void }): JSX.Element {
  const [ships, setShips] = useState<string[]>([]);
  const into = nextForceId(realmOf(now.planned, now.seat));
  async function split(): Promise<void> {
    if (await table.give({ kind: 'split', force: force.id, ships, into })) table.point({ force: into });
  }
  return (
    <Dialog title={`Split ${force.id}`} close={close}>
      {force.ships.map(({ id, name, design }) => (
        <Button
          key={id}
          look="row"
          isPressed={ships.includes(id)}
          press={() => setShips(ships.includes(id) ? ships.filter((each) => each !== id) : [...ships, id])}
        >
          {id} {name}
          <small>{design.jump ? design.name : `${design.name} · no jump drive`}</small>
        </Button>
      ))}
      <Button look="main" isOff={ships.length === 0 || ships.length === force.ships.length} press={split}>
        Split off {counted(ships.length, 'ship')} as {into}
      </Button>
    </Dialog>
  );
}

interface ForceProps {
  table: Table;
  now: Planning;
  force: TaskForce;
}

export function ForceCard({ table, now, force }: ForceProps): JSX.Element {
  const { isOpen, moves, point, act } = table;
  const { planned, seat, orders } = now;
  const [isSplitting, setSplitting] = useState(false);
  const isOwn = (order: Order): boolean => 'force' in order && order.force === force.id;
  const others = isOpen
    ? [
        ...offersOf(now, 'mergers', force.id).offered,
        ...offersOf(now, 'dockyard').offered.filter(({ order }) => isOwn(order)),
      ]
    : [];
  const [to = ''] = neighbours(planned.system, force.at);
  const whyStuck =
    whyClosed(now) ?? rehearse(planned, seat, [{ kind: 'move', force: force.id, to }]).refused[0]?.refusal.message;
  const index = orders.findIndex((order) => order.kind === 'move' && isOwn(order));
  const maySplit = isOpen && force.battle === null && force.ships.length > 1;
  function stay(): void {
    point({});
    void act({ type: 'remove', index, listed: orders.length }, `${force.id} stays.`);
  }
  const bar = (
    <>
      {isOpen && index >= 0 && <Button press={stay}>Stay</Button>}
      {maySplit && <Button press={() => setSplitting(true)}>Split</Button>}
      <Button press={() => point({ place: force.at })}>See {placeOf(planned.system, force.at).name}</Button>
    </>
  );
  return (
    <Card table={table} title={`${force.id}: ${forceWords(planned, force)}`} bar={bar}>
      <p class={whyStuck ? 'warning' : 'hint'}>
        {force.heading !== null && `Ordered to ${placeOf(planned.system, force.heading).name}. `}
        {whyStuck ?? 'Tap a ringed place to send it there.'}
      </p>
      <Offers table={table} offers={[...moves, ...others]} />
      <Lines lines={force.ships.map((ship) => vesselLine(planned, ship))} />
      {isSplitting && maySplit && <Splitting table={table} now={now} force={force} close={() => setSplitting(false)} />}
    </Card>
  );
}

export function PlaceCard({ table, place }: { table: Table; place: Place }): JSX.Element {
  const { state, now, isOpen } = table;
  const builds = now && isOpen ? offersOf(now, 'dockyard').offered : [];
  return (
    <Card table={table} title={place.name}>
      <Lines lines={placeLines({ view: state.view, planned: now?.planned }, place)} />
      <Offers table={table} offers={builds.filter(({ order }) => order.kind === 'build' && order.place === place.id)} />
    </Card>
  );
}

export function PastCard({ table, past }: { table: Table; past: Past }): JSX.Element {
  const { state, lookBack, point } = table;
  const news = eventLines(past.view, storyOf(past.events));
  const bar = (
    <>
      <Button isOff={past.step <= 1} press={() => lookBack(past.step - 1)}>
        Earlier
      </Button>
      <Button look="main" press={() => point({})}>
        Back to now
      </Button>
      <Button isOff={past.step >= state.step} press={() => lookBack(past.step + 1)}>
        Later
      </Button>
    </>
  );
  return (
    <Card table={table} title={`${titleOf(past)}${past.rolledBack ? ', since rolled back' : ''}`} bar={bar}>
      <Lines lines={news.length > 0 ? news : ['There is no news.']} />
    </Card>
  );
}

function standing({ state: { view }, now }: Table): string {
  if (view.result) return resultText(view.result);
  const awaited = allOf(view.awaited.map((seat) => realmName(view, seat)));
  const waiting = awaited && `Waiting for ${awaited}.`;
  if (!now) return `${waiting} Tap a place to read of it. Spectators see only the task forces that are in battle.`;
  if (now.committed && waiting) return `✅ Committed. ${waiting}`;
  return (
    whyClosed(now) ?? 'Tap a task force, then a place to send it to. Refits, diplomacy and doctrine are in Discord.'
  );
}

/** The turn's orders, when nothing is picked. */
export function TurnCard({ table }: { table: Table }): JSX.Element {
  const { now, isOpen, line, tell, act } = table;
  const [isAsking, setAsking] = useState(false);
  const listed = now?.orders.length ?? 0;
  function commit(): void {
    setAsking(false);
    void act({ type: 'commit', listed });
  }
  return (
    <section class="card" aria-label="This turn" tabIndex={-1}>
      <div class="body">
        <p class="hint">{standing(table)}</p>
        {now &&
          draftLines(now).map((text, index) => (
            <div key={`${index} ${text}`} class="strike">
              <span>
                <Lines lines={[text]} />
              </span>
              {isOpen && (
                <Button label={`Remove order ${index + 1}`} press={() => act({ type: 'remove', index, listed })}>
                  Remove
                </Button>
              )}
            </div>
          ))}
        {now && <Lines lines={droppedLines(now)} />}
        {now && <p class="hint">Whoever has this page's link can give your orders.</p>}
      </div>
      {isOpen && (
        <div class="bar">
          <Button isOff={!line.canUndo} press={async () => tell(await line.undo())}>
            Undo
          </Button>
          <Button look="main" press={() => act({ type: 'suggest' })}>
            Suggest
          </Button>
          <Button look={listed > 0 && 'go'} press={listed > 0 ? commit : () => setAsking(true)}>
            Commit
          </Button>
        </div>
      )}
      {isAsking && isOpen && listed === 0 && (
        <Dialog title="You have drafted no orders" close={() => setAsking(false)}>
          <Button look="danger" press={commit}>
            Commit no orders
          </Button>
          <Button press={() => setAsking(false)}>Back to my orders</Button>
        </Dialog>
      )}
      {now?.committed && now.view.awaited.length > 0 && (
        <div class="bar">
          <Button press={() => act({ type: 'take-back' })}>Take back</Button>
        </div>
      )}
    </section>
  );
}
