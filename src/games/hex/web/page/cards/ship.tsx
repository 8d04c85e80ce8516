import type { JSX } from 'preact';
import { allOf, counted } from '../../../../../lib/wording.ts';
import { Button, Lines } from '../../../../../ui/web/page/parts.tsx';
import type { Planning } from '../../../play/order-sheet.ts';
import { distance, hexName } from '../../../rules/board/hex.ts';
import type { Route } from '../../../rules/board/path.ts';
import { bestHitNumber } from '../../../rules/combat/aim.ts';
import { readyStrikes } from '../../../rules/combat/strikes.ts';
import { areFriends, shipOf } from '../../../rules/field.ts';
import { legalOrders } from '../../../rules/orders/options.ts';
import type { Order } from '../../../rules/orders/order.ts';
import { hasSheet, isPresent, type Ship } from '../../../rules/ships/ship.ts';
import { destinationText } from '../../../screens/orders/destination-text.ts';
import { readiness } from '../../../screens/orders/ship-lines.ts';
import { threatsAt } from '../marking.ts';
import { moveBy, pickShip, stepBack } from '../picking.ts';
import { AT_NOTHING, phaseOf, type Table } from '../table.ts';
import { Card, More, nameOf, summaryOf } from './card.tsx';
import { Doing } from './fleet.tsx';
import type { Roster } from './roster.ts';

/** Any others are a tap away on the map. */
const MOST_NAMED = 3;

/** The enemies that a ship could attack now, by its best hit number on each. */
function shotsOf({ field, moved }: Table, ship: Ship): { id: string; number: number }[] {
  const shots = field.ships.flatMap((enemy) => {
    if (!isPresent(enemy) || areFriends(field, ship, enemy) || distance(ship.at, enemy.at) > ship.design.sensors)
      return [];
    const aims = readyStrikes(field, ship, enemy).map(({ aim }) => aim);
    const number = bestHitNumber(field, ship, aims, enemy, moved(enemy.id));
    return number > 0 ? { id: enemy.id, number } : [];
  });
  return shots.sort((a, b) => b.number - a.number);
}

/** A ghost outlasts its own card, and the odds on this one still follow it. */
function Supposed({ table: { pointing, point } }: { table: Table }): JSX.Element | null {
  const ghosts = Object.entries(pointing.supposed ?? {}).map(([id, { at }]) => `${id} at ${hexName(at)}`);
  if (ghosts.length === 0) return null;
  return (
    <Button look="row" press={() => point({ supposed: undefined })}>
      <span class="warning">Odds suppose {allOf(ghosts)}.</span> Put {ghosts.length > 1 ? 'them' : 'it'} back
    </Button>
  );
}

interface ShipProps {
  table: Table;
  now: Planning;
  ship: Ship;
}

export function ShipCard({ table, now, ship, roster }: ShipProps & { roster: Roster }): JSX.Element {
  const { view, isFree, routes, give, act, point } = table;
  const line = roster.lines.find((each) => each.ship.id === ship.id);
  const others = now.draft.filter((order) => order.ship !== ship.id);
  const isDrafted = isFree && others.length < now.draft.length;
  const isEnd = view.step === 'end';
  const [plainest]: Order[] = isFree ? [...legalOrders(view, ship, isEnd ? 'withdraw' : 'hold', others)] : [];
  const shots = isFree && !isEnd ? shotsOf(table, ship).slice(0, isDrafted ? MOST_NAMED - 1 : MOST_NAMED) : [];
  const bar = (
    <>
      {shots.map(({ id, number }) => (
        <Button key={id} look="aim" press={() => pickShip(table, shipOf(view, id))}>
          {id} {number * 10}%
        </Button>
      ))}
      {plainest && <Button press={() => give(plainest)}>{isEnd ? 'Withdraw' : 'Hold'}</Button>}
      {isDrafted && <Button press={() => act({ type: 'clear', phase: phaseOf(table), ship: ship.id })}>Cancel</Button>}
      <More table={table} />
    </>
  );
  return (
    <Card title={nameOf(ship)} subtitle={summaryOf(shipOf(view, ship.id))} close={() => point(AT_NOTHING)} bar={bar}>
      <Supposed table={table} />
      {line && (line.hasOrder || line.warnings.length > 0) ? (
        <p>
          <Doing line={line} />
        </p>
      ) : (
        isFree &&
        !isEnd && <p>{routes.length > 1 ? 'Tap a hex to move, or an enemy to attack.' : 'Tap an enemy to attack.'}</p>
      )}
      <div class="hint">
        <Lines lines={[readiness(now, ship, '')]} />
      </div>
    </Card>
  );
}

export function MoveCard({ table, now, ship, route }: ShipProps & { route: Route }): JSX.Element {
  const { view, field, give } = table;
  const { at, facing, path, move, turn } = route;
  const others = now.draft.filter((order) => order.ship !== ship.id);
  const hosts = [...legalOrders(view, ship, 'move', others)].flatMap(({ dock }) =>
    dock && distance(shipOf(view, dock).at, at) <= 1 ? dock : [],
  );
  const threats = threatsAt(table, ship, route).map(({ enemy, number }) => `${enemy.id} ${number * 10}%`);
  const unread = field.ships.filter((each) => each.status === 'active' && !hasSheet(each)).length;
  const bar = (
    <>
      {hosts.map((host) => (
        <Button key={host} press={() => give(moveBy(ship.id, route, host))}>
          Dock with {host}
        </Button>
      ))}
      <Button look="main" isOff={path === ''} press={() => give(moveBy(ship.id, route))}>
        {path === ''
          ? 'Tap an arrow to turn'
          : `${path.includes('F') ? 'Move here, facing' : 'Turn to face'} ${facing}`}
      </Button>
    </>
  );
  return (
    <Card
      title={`${nameOf(ship)} → ${hexName(at)}`}
      subtitle={`Leaves ${move} move and ${turn} turn`}
      close={() => stepBack(table)}
      bar={bar}
    >
      <Supposed table={table} />
      <p aria-live="polite">{destinationText(field, ship, path)}</p>
      <p class={threats.length > 0 ? 'warning' : 'hint'}>
        {threats.length > 0 ? `Under fire from ${threats.join(' · ')}` : 'No known weapon bears on it there'}
        {unread > 0 && <small> · {counted(unread, 'enemy sheet')} hidden</small>}
      </p>
    </Card>
  );
}
