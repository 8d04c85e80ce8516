import type { Refusal } from '../../../../lib/refusal.ts';
import { counted } from '../../../../lib/wording.ts';
import { joined } from '../../../hex/pictures/sheet/words.ts';
import { effectOf } from '../../../hex/rules/ships/refits.ts';
import { OFFICERS } from '../../../hex/rules/ships/ship.ts';
import type { Planning } from '../../play/order-sheet.ts';
import { rehearse } from '../../rules/orders/carry-out.ts';
import type { Doctrine, Order } from '../../rules/orders/order.ts';
import {
  areEnemies,
  forceOf,
  forcesOf,
  isContested,
  realmName,
  realmOf,
  shipsIn,
  shipyardsOf,
} from '../../rules/realms.ts';
import type { CampaignView } from '../../rules/state.ts';
import { neighbours, placeOf } from '../../rules/system.ts';
import { orderWords } from '../../text/orders.ts';
import { conditionWords } from '../../text/roster.ts';

/** An order that a menu might offer. Its words are not escaped. */
export interface Candidate {
  order: Order;
  label?: string;
  detail?: string;
}

function prospect(view: CampaignView, id: string): string {
  const { income, shipyard } = placeOf(view.system, id);
  const owner = view.owners[id];
  const enemies = view.contacts.flatMap(({ at, sizes }) => (at === id ? sizes : [])).length;
  return joined(
    isContested(view, id) && 'battle under way',
    enemies > 0 && counted(enemies, 'enemy ship'),
    owner === undefined ? 'unclaimed' : owner === view.seat ? 'yours' : `held by ${realmName(view, owner)}`,
    `income ${income}`,
    shipyard > 0 && 'shipyard',
  );
}

/** Task forces that have no move yet come first. */
function moves({ planned, seat }: Planning): Candidate[] {
  return forcesOf(planned, seat)
    .sort((a, b) => Number(a.heading !== null) - Number(b.heading !== null))
    .flatMap(({ id, at, heading }) =>
      neighbours(planned.system, at)
        .filter((to) => to !== heading)
        .map((to) => ({ order: { kind: 'move', force: id, to }, detail: prospect(planned, to) })),
    );
}

const UPKEEP = ['repair', 'resupply'] as const;

function dockyard({ planned, seat }: Planning): Candidate[] {
  const designs = realmOf(planned, seat).navy.designs.toSorted((a, b) => a.cost - b.cost);
  return [
    ...forcesOf(planned, seat).flatMap(({ id }) =>
      UPKEEP.map((kind) => ({ order: { kind, force: id, ship: null }, detail: 'every ship, in full' })),
    ),
    ...shipyardsOf(planned, seat).flatMap((place) =>
      designs.map(
        ({ id, size, docks, jump }): Candidate => ({
          order: { kind: 'build', place, design: id, name: null },
          detail: joined(size, docks > 0 && counted(docks, 'dock point'), !jump && 'no jump drive'),
        }),
      ),
    ),
  ];
}

function mergers({ planned, seat }: Planning, id: string): Candidate[] {
  const own = forcesOf(planned, seat);
  const at = own.find((force) => force.id === id)?.at;
  return own
    .filter((other) => other.id !== id && other.at === at)
    .map((into) => ({
      order: { kind: 'merge', force: id, into: into.id },
      detail: `${into.id} has ${counted(into.ships.length, 'ship')}`,
    }));
}

function refits({ planned }: Planning, ship: string): Candidate[] {
  return planned.refits.map((refit) => ({
    order: { kind: 'refit', ship, refit: refit.id },
    label: refit.name,
    detail: joined(`${refit.cost} experience`, effectOf(refit)),
  }));
}

function shipWork({ planned, seat }: Planning, id: string): Candidate[] {
  const ship = shipsIn(forcesOf(planned, seat)).find((each) => each.id === id);
  if (!ship) return [];
  const force = forceOf(planned, ship);
  return [
    ...UPKEEP.map((kind) => ({ order: { kind, force: force.id, ship: id }, detail: conditionWords(ship) })),
    ...OFFICERS.map((officer): Candidate => ({ order: { kind: 'appoint', ship: id, officer } })),
  ];
}

export function rivals({ view, seat }: Planning): number[] {
  return view.inPlay.filter((other) => other !== seat);
}

/** Allies, and their allies. Each sees all of the seat's ships. */
export function friendsOf(now: Planning): number[] {
  return rivals(now).filter((other) => !areEnemies(now.view, now.seat, other));
}

function treaties(now: Planning): Candidate[] {
  return rivals(now).map((other) => {
    const on = !now.offers.includes(other);
    return {
      order: { kind: 'ally', seat: other, on },
      detail: on
        ? 'They and their allies will see your ships, and share battles and, from the next turn, ports'
        : 'From the moment that this turn’s ships move. To renew an alliance takes both of you',
    };
  });
}

const DOCTRINES: [change: Partial<Doctrine>, label: string, detail: string][] = [
  [{ battles: 'hex' }, 'Fight on hexes', 'Every battle of yours is a hex battle'],
  [{ battles: 'quick' }, 'Ask for quick battles', 'Quick, unless the enemy asks for hexes'],
  [{ battles: 'either' }, 'Take either kind', 'Quick if the enemy asks, or it is small and nobody minds'],
  [{ delegate: true }, 'Leave my battles to the captain', 'The computer fights your side'],
  [{ delegate: false }, 'Fight my battles myself', 'You give the orders in each battle’s thread'],
  [{ lastStand: true }, 'Object when outnumbered', 'A hopeless battle is still fought by its players'],
  [{ lastStand: false }, 'Accept routs', 'The captains fight a battle in which you are far outweighed'],
];

function doctrines({ planned, seat }: Planning): Candidate[] {
  const { doctrine } = realmOf(planned, seat);
  return DOCTRINES.filter(([change]) =>
    Object.entries(change).some(([key, value]) => doctrine[key as keyof Doctrine] !== value),
  ).map(([change, label, detail]) => ({
    order: { kind: 'doctrine', doctrine: { ...doctrine, ...change } },
    label,
    detail,
  }));
}

/** Each menu's candidates. `subject` is the task force or ship that it is about, if any. */
export const MENUS = { moves, dockyard, mergers, refits, shipWork, treaties, doctrines } satisfies Record<
  string,
  (now: Planning, subject: string) => Candidate[]
>;
export type MenuName = keyof typeof MENUS;

/** Nobody wonders why these are not on offer. */
const SELF_EVIDENT = ['no-need', 'no-fit', 'has-officer'];

/** The candidates that the rules would accept after the draft, with their prices, and why they would refuse the rest. */
export function offersOf(
  now: Planning,
  name: MenuName,
  subject = '',
): { offered: Required<Candidate>[]; withheld: Refusal[] } {
  const { planned, seat } = now;
  const offered: Required<Candidate>[] = [];
  const withheld: Refusal[] = [];
  for (const { order, label = orderWords(planned, seat, order), detail = '' } of MENUS[name](now, subject)) {
    const { campaign, refused } = rehearse(planned, seat, [order]);
    const price = realmOf(planned, seat).treasury - realmOf(campaign, seat).treasury;
    if (refused[0]) withheld.push(refused[0].refusal);
    else offered.push({ order, label, detail: joined(price > 0 && counted(price, 'credit'), detail) });
  }
  return { offered, withheld: withheld.filter(({ code }) => !SELF_EVIDENT.includes(code)) };
}
