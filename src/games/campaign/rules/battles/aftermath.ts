import type { Dice } from '../../../../lib/dice/dice.ts';
import { withdrawalsFor } from '../../../hex/rules/actions/withdraw.ts';
import { tagOf } from '../events.ts';
import type { Ledger } from '../ledger.ts';
import { fallBack } from '../movement.ts';
import { disbandEmpty, formForce, shipsIn, station, teamOf } from '../realms.ts';
import type { Meeting, Outcome, TaskForce } from '../state.ts';
import { costliestFirst, type Scars, souls, unscarred, type Vessel } from '../vessel.ts';
import { occupy } from './meetings.ts';

type Report = Outcome['ships'][number];

/** A battle's GM may have raised a ship's figures, but it comes home with no more than its design holds. */
function within(ship: Vessel, scars: Scars): Scars {
  const full = unscarred(ship);
  const capped = (store: 'ammo' | 'craft'): Record<string, number> =>
    Object.fromEntries(Object.entries(full[store]).map(([id, most]) => [id, Math.min(most, scars[store][id] ?? most)]));
  const figure = (stat: 'hull' | 'armor' | 'crew' | 'marines' | 'pilots'): number => Math.min(full[stat], scars[stat]);
  return {
    ...{ hull: figure('hull'), armor: figure('armor'), crew: figure('crew'), marines: figure('marines') },
    ...{ pilots: figure('pilots'), knockedOut: scars.knockedOut, ammo: capped('ammo'), craft: capped('craft') },
  };
}

function takeScars({ campaign, events }: Ledger, seat: number, battle: number, ship: Vessel, report: Report): void {
  const { kills } = report;
  const experience = report.experience * (campaign.terms.experienceFactor ?? 1);
  const scars = report.fate === 'destroyed' ? { ...ship, hull: 0, crew: 0, pilots: 0 } : within(ship, report.scars);
  const change = { hull: scars.hull - ship.hull, souls: souls(scars) - souls(ship) };
  events.push({ type: 'fought', seat, ship: tagOf(ship), battle, ...change, experience, kills });
  Object.assign(ship, scars);
  ship.experience += experience;
  ship.kills += kills;
  ship.battles++;
}

/** A beaten side has one more withdrawal, which its costliest jump ships take. Each other ship rolls. Gives those caught. */
function flee(
  { campaign, events }: Ledger,
  seat: number,
  battle: number,
  fleet: Vessel[],
  beaten: Vessel[],
  dice: Dice,
): Vessel[] {
  const canJump = ({ design, knockedOut }: Vessel): boolean => design.jump && !knockedOut.includes('jump');
  const withdrawals = withdrawalsFor(fleet.filter(({ design }) => design.jump).length);
  const withdrawing = costliestFirst(beaten.filter(canJump)).slice(0, withdrawals);
  return beaten.filter((ship) => {
    const die = withdrawing.includes(ship) ? null : dice.stream(['battle', battle, 'escape', ship.id])(10);
    const away = die === null || die <= campaign.terms.escapeOn;
    events.push({ type: 'fled', seat, ship: tagOf(ship), battle, die, away });
    return !away;
  });
}

function giveMinimumCrew({ events }: Ledger, seat: number, ship: Vessel): void {
  const lacking = (ship.design.crew?.minimum ?? 0) - ship.crew;
  if (lacking <= 0) return;
  ship.crew += lacking;
  events.push({ type: 'recrewed', seat, ship: tagOf(ship), souls: lacking });
}

/** Takes a battle's whole result: scars, losses, prizes, retreats and the place. */
export function settleBattle(now: Ledger, meeting: Meeting, { winner, ships, settled }: Outcome, dice: Dice): void {
  const { campaign, events } = now;
  const { id: battle, place, sides } = meeting;
  const reports = new Map(ships.map((report) => [report.id, report]));
  const fate = (ship: Vessel): Report['fate'] => reports.get(ship.id)?.fate ?? 'active';
  const owner = campaign.owners[place];
  // After a draw, only the side that holds the place stays.
  const stays = ({ seat, team }: Meeting['sides'][number]): boolean =>
    winner === null ? owner !== undefined && teamOf(campaign, owner) === teamOf(campaign, seat) : team === winner;
  const captor = sides.find(({ team }) => team === winner)?.seat;
  const prizes: Vessel[] = [];
  const leaving: TaskForce[] = [];
  const staying: TaskForce[] = [];
  events.push({ type: 'decided', meeting, winner, ...(settled && { settled }) });
  campaign.meetings = campaign.meetings.filter(({ id }) => id !== battle);

  for (const side of sides) {
    const { seat } = side;
    const forces = campaign.forces.filter((force) => force.battle === battle && force.seat === seat);
    const fleet = shipsIn(forces);
    if (!settled) for (const ship of fleet) takeScars(now, seat, battle, ship, reports.get(ship.id) ?? unharmed(ship));
    const lost = fleet.filter((ship) => ship.hull === 0);
    for (const ship of lost) events.push({ type: 'lost', seat, ship: tagOf(ship), battle, officer: ship.officer });
    const left = (wanted: Report['fate']): Vessel[] => fleet.filter((ship) => ship.hull > 0 && fate(ship) === wanted);
    const taken: Vessel[] = [];
    if (captor !== undefined && !stays(side)) {
      taken.push(...left('disabled'), ...flee(now, seat, battle, fleet, left('beaten'), dice));
      for (const ship of taken) {
        events.push({ type: 'captured', seat, ship: tagOf(ship), battle, by: captor, officer: ship.officer });
        ship.officer = null;
      }
      prizes.push(...taken);
    }
    const withdrawn = stays(side) ? left('withdrawn') : [];
    for (const force of forces) {
      force.battle = null;
      const away = force.ships.filter((ship) => withdrawn.includes(ship));
      force.ships = force.ships.filter((ship) => ![...lost, ...taken, ...away].includes(ship));
      for (const ship of [...force.ships, ...away]) giveMinimumCrew(now, seat, ship);
      if (away.length > 0)
        leaving.push(
          Object.assign(
            formForce(campaign, seat, place, away),
            { from: force.from },
            force.mission && { mission: force.mission },
          ),
        );
      if (force.ships.length > 0) (stays(side) ? staying : leaving).push(force);
    }
  }

  disbandEmpty(campaign);
  for (const force of leaving) fallBack(now, force);
  if (captor === undefined) return;
  for (const ship of prizes) {
    giveMinimumCrew(now, captor, ship);
    station(campaign, captor, place, ship);
  }
  occupy(now, place, staying);
}

function unharmed(ship: Vessel): Report {
  return { id: ship.id, fate: 'active', scars: ship, experience: 0, kills: 0 };
}
