import { grouped } from '../../../../lib/grouped.ts';
import { abandonWings } from '../actions/withdraw.ts';
import { type Attack, hitsOf } from '../combat/attack.ts';
import { isPlayer, teamOf } from '../field.ts';
import { distanceToEdge, roleOf, yetToArrive } from '../given-ships.ts';
import { addScore } from '../score.ts';
import { givenShip } from '../setup.ts';
import { isPresent, type Ship } from '../ships/ship.ts';
import { castOff, releaseLost } from './docking.ts';
import type { Resolution } from './resolution.ts';

// The rules for a scenario's given ships: prizes, bounties, exits and late arrivals. None of them rolls a die.

function earn(now: Resolution, seat: number, ship: Ship, why: 'prize' | 'bounty' | 'exit', points: number): void {
  if (!isPlayer(now.battle, seat)) return;
  const team = teamOf(now.battle, seat);
  addScore(now.battle, team, points);
  now.events.push({ type: 'earned', ship: ship.id, why, team, points });
}

/** A prize with no marines left goes to the largest party aboard it, unless another team's is as large. */
export function takePrizes(now: Resolution, boardings: readonly Attack[]): void {
  for (const [prize, parties] of grouped(boardings, ({ target }) => target)) {
    if (!roleOf(now.battle, prize.id)?.prize || prize.hull === 0 || prize.marines > 0) continue;
    const [party, ...others] = parties.filter(({ left }) => left > 0).sort((a, b) => hitsOf(b) - hitsOf(a));
    if (!party || hitsOf(party) === 0) continue;
    const team = ({ ship }: Attack): string => teamOf(now.battle, ship.seat);
    if (others.some((other) => hitsOf(other) === hitsOf(party) && team(other) !== team(party))) continue;
    for (const ship of now.battle.ships) if (ship === prize || ship.dockedTo === prize.id) castOff(now, ship);
    abandonWings(prize);
    // Its own boarders have no ship to come back to.
    for (const away of boardings) if (away.ship === prize) away.left = 0;
    const { marines = 0, total = 0 } = prize.design.crew ?? {};
    prize.marines = Math.min(hitsOf(party), marines, total - prize.crew);
    prize.crew += prize.marines;
    party.left -= prize.marines;
    prize.seat = party.ship.seat;
    now.events.push({ type: 'captured', ship: prize.id, by: party.ship.id });
  }
}

/** Each team that hit a wanted ship in the phase that put it out of action has the whole bounty. */
export function payBounties(now: Resolution, attacks: readonly Attack[]): void {
  const fallen = attacks.filter(
    ({ target }) => target.status !== 'active' && now.atStart(target.id).status === 'active',
  );
  for (const [ship, made] of grouped(fallen, ({ target }) => target)) {
    const bounty = roleOf(now.battle, ship.id)?.bounty;
    if (!bounty) continue;
    const hunters = made.filter(({ report }) => report.hits > 0).map((attack) => attack.ship.seat);
    for (const seat of new Map(hunters.map((each) => [teamOf(now.battle, each), each])).values())
      earn(now, seat, ship, 'bounty', bounty);
  }
}

/** An active ship that ends a phase on its exit edge leaves the board. */
export function leaveByEdges(now: Resolution): void {
  for (const ship of now.battle.ships) {
    const exit = roleOf(now.battle, ship.id)?.exit;
    if (!exit || ship.status !== 'active' || distanceToEdge(now.battle.scenario.board, ship.at, exit.edge) > 0)
      continue;
    ship.status = 'withdrawn';
    ship.escaped = true;
    abandonWings(ship);
    earn(now, ship.seat, ship, 'exit', exit.points);
    now.events.push({ type: 'escaped', ship: ship.id, edge: exit.edge });
    releaseLost(now);
  }
}

export function scorePrizes(now: Resolution): void {
  for (const ship of now.battle.ships) {
    const prize = roleOf(now.battle, ship.id)?.prize;
    if (prize && isPresent(ship)) earn(now, ship.seat, ship, 'prize', prize);
  }
}

/** Last of all in a turn, so that they are there to be ordered in the next. */
export function bringArrivals({ battle, events }: Resolution): void {
  for (const given of yetToArrive(battle).filter(({ arrives }) => arrives === battle.turn + 1)) {
    const ship = givenShip(battle.scenario, given);
    battle.ships = [...battle.ships, ship];
    events.push({ type: 'arrived', ship: ship.id, at: ship.at });
  }
}
