import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, Lines } from '../../../../../ui/web/page/parts.tsx';
import { armsOf } from '../../../captain/arms.ts';
import { assumedSheet } from '../../../captain/assume.ts';
import { OBSTACLES } from '../../../captain/planning/warnings.ts';
import { targetsOf } from '../../../pictures/layout/routes.ts';
import { distance, hexName, sameHex } from '../../../rules/board/hex.ts';
import { hitItems, hitNumber, obstacle } from '../../../rules/combat/aim.ts';
import { orderOf, readyStrikes, type Strike } from '../../../rules/combat/strikes.ts';
import { areFriends, shipOf } from '../../../rules/field.ts';
import { oddsOf } from '../../../rules/odds/odds.ts';
import type { Order } from '../../../rules/orders/order.ts';
import { hasSheet, type Ship } from '../../../rules/ships/ship.ts';
import type { Sighting } from '../../../rules/state.ts';
import { briefOdds, briefSteps, fullOdds } from '../../../screens/odds-text.ts';
import { bestShot } from '../../../screens/orders/destination-text.ts';
import { modifierWords } from '../../../text/modifiers.ts';
import { shipSheet } from '../../../text/sheet.ts';
import { routesTo, stepBack } from '../picking.ts';
import { AT_NOTHING, routesOf, type Table } from '../table.ts';
import { Card, More, nameOf, summaryOf } from './card.tsx';

/** The same attack, with one more target to fall back on. */
function fallingBack(order: Order | undefined, id: string): Order | null {
  if (!order || targetsOf(order).includes(id)) return null;
  const longer = <Aimed extends { targets: string[] }>(aimed: Aimed): Aimed => ({
    ...aimed,
    targets: [...new Set([...aimed.targets, id])],
  });
  if (order.kind === 'fire') return { ...order, volleys: order.volleys.map(longer) };
  if (order.kind === 'wings') return order.launch && { ...order, launch: longer(order.launch) };
  return order.kind === 'board' ? longer(order) : null;
}

/** A hit number, item by item, or why the attack cannot be made. */
function Itemised({ table, ship, target, strike }: AttackProps & { strike: Strike }): JSX.Element {
  const { field, moved } = table;
  const { aim, item, sent, means } = strike;
  const why = obstacle(field, ship, aim, target);
  const { base, ...modifiers } = hitItems(field, ship, aim, target, moved(target.id));
  const number = hitNumber(field, ship, aim, target, moved(target.id));
  const sum = Object.values(modifiers).reduce((total, each) => total + each, base);
  const bound = sum === number ? '' : `, at ${sum < number ? 'least' : 'most'} ${number}`;
  const items = [`${base} base`, ...modifierWords(modifiers)].join(' ') + bound;
  const apart =
    means !== 'weapon' && !why && briefOdds(field, ship, [strike], target, moved(target.id)).replace(/^\S+/, ' ·');
  return (
    <>
      <span>
        {item} ×{sent}{' '}
        <small>
          {why ? OBSTACLES[why] : items}
          {apart}
        </small>
      </span>
      {!why && <strong>{number * 10}%</strong>}
    </>
  );
}

interface AttackProps {
  table: Table;
  ship: Ship;
  target: Sighting;
}

interface Attack {
  body: JSX.Element;
  buttons: JSX.Element;
}

/** Weapons that are left unticked keep the targets that they had, which is how fire is split. */
function useAttack(table: Table, target: Sighting): Attack | null {
  const { now, field, chosen: ship, isFree, moved, give } = table;
  const [spared, setSpared] = useState<string[]>([]);
  const isFoe = ship && !areFriends(field, ship, target) && typeof field.step === 'number';
  const strikes = useMemo(() => (isFoe ? readyStrikes(field, ship, target) : []), [field, ship, target]);
  const guns = strikes.filter(({ means }) => means === 'weapon');
  const firing = guns.filter(({ item }) => !spared.includes(item));
  const odds = useMemo(() => {
    const made = firing.filter(({ aim }) => ship && !obstacle(field, ship, aim, target));
    return ship && made.length > 0 && oddsOf(field, ship, made, target, briefSteps(field), moved(target.id));
  }, [strikes, spared]);
  if (!isFoe) return null;

  const targets = [target.id];
  const drafted = now?.draft.find((order) => order.ship === ship.id);
  const kept = drafted?.kind === 'fire' ? drafted.volleys.filter(({ weapon }) => spared.includes(weapon)) : [];
  const volleys = [...kept, ...firing.map(({ item }) => ({ weapon: item, targets }))];
  const fire: Order = { ship: ship.id, kind: 'fire', volleys };
  const fallback = fallingBack(drafted, target.id);
  const sorties = strikes.filter(({ means, aim }) => means !== 'weapon' && !obstacle(field, ship, aim, target));

  const toggle = (item: string): void =>
    setSpared(spared.includes(item) ? spared.filter((each) => each !== item) : [...spared, item]);

  const body = (
    <>
      {strikes.length === 0 && <p>{ship.id} has nothing ready to attack with.</p>}
      {guns.map((strike) => (
        <label key={strike.item} class="strike">
          <input type="checkbox" checked={firing.includes(strike)} onChange={() => toggle(strike.item)} />
          <Itemised table={table} ship={ship} target={target} strike={strike} />
        </label>
      ))}
      {odds && <p aria-live="polite">{`${fullOdds(odds)}${odds.fate ? '' : ', before armor'}`}</p>}
      {!odds && firing.length > 0 && <p class="hint">It would fire only if {target.id} moved within reach.</p>}
      {kept.map(({ weapon, targets }) => (
        <p key={weapon} class="hint">
          {weapon} stays on {targets.join(' or ')}.
        </p>
      ))}
      {strikes.slice(guns.length).map((strike) => (
        <p key={strike.item} class="strike">
          <Itemised table={table} ship={ship} target={target} strike={strike} />
        </p>
      ))}
      {isFree && fallback && (
        <Button look="row" press={() => give(fallback)}>
          Keep its attack on {targetsOf(fallback)[0]}, and fall back on {target.id}
        </Button>
      )}
    </>
  );
  const buttons = (
    <>
      {isFree && firing.length > 0 && (
        <Button shortcut="f" look={odds ? 'danger' : false} press={() => give(fire)}>
          Fire
        </Button>
      )}
      {(isFree ? sorties : []).map((strike) => (
        <Button key={strike.item} look="aim" press={() => give(orderOf(ship, strike))}>
          {strike.means === 'wing' ? `Launch ${strike.item}` : 'Board'}
        </Button>
      ))}
    </>
  );
  return { body, buttons };
}

/** What would follow if a ship were where its ghost is. */
function whatIf({ view, field }: Table, ship: Sighting): string {
  const there = shipOf(field, ship.id);
  const routes = routesOf(view, assumedSheet(view, ship));
  const isInReach = routes.some(({ at, facing }) => sameHex(at, there.at) && facing === there.facing);
  const shot = hasSheet(there) && bestShot(field, there, armsOf(there));
  return [
    `If ${ship.id} moves to ${hexName(there.at)} ${there.facing}`,
    !isInReach && (hasSheet(ship) ? 'beyond its reach' : 'perhaps beyond its reach'),
    shot && `it then has ${shot}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** For any ship that is not the player's own, with the chosen ship's attacks on it. */
export function OtherCard({ table, other }: { table: Table; other: Sighting }): JSX.Element {
  const { view, field, chosen, pointing, point } = table;
  const target = shipOf(field, other.id);
  const attack = useAttack(table, target);
  const { [other.id]: ghost, ...rest } = pointing.supposed ?? {};
  const mayMove = other.status === 'active' && typeof view.step === 'number' && !view.result;
  const bar = (
    <>
      {attack?.buttons}
      {mayMove && (
        <Button
          shortcut="w"
          isPressed={pointing.isSupposing}
          press={() => point(ghost ? { supposed: rest } : { isSupposing: !pointing.isSupposing })}
        >
          {ghost ? 'Put it back' : 'What if'}
        </Button>
      )}
      {!ghost && routesTo(table, other.at).length > 0 && (
        <Button press={() => point({ ...AT_NOTHING, chosen: chosen?.id, hex: other.at })}>Move here</Button>
      )}
      <More table={table} />
    </>
  );
  return (
    <Card
      title={chosen ? `${chosen.id} → ${nameOf(other)}` : nameOf(other)}
      subtitle={`${chosen ? `Range ${distance(chosen.at, target.at)} · ` : ''}${summaryOf(other)}`}
      close={() => stepBack(table)}
      bar={bar}
    >
      {pointing.isSupposing && <p class="warning">Pick the hex that {other.id} might move to.</p>}
      {ghost && <p class="warning">{whatIf(table, other)}</p>}
      {attack?.body ?? <Lines lines={shipSheet(view, other.id).slice(1)} />}
    </Card>
  );
}
