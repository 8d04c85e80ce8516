import { grouped } from '../../../lib/grouped.ts';
import type { Size } from '../../../lib/ships.ts';
import { sizeRank } from '../../../lib/ships.ts';
import { ratingOf } from '../rules/rating.ts';
import { areEnemies, forcesOf, neutralOf, realmOf, shipsIn } from '../rules/realms.ts';
import type { Campaign, CampaignView, Contact, TaskForce } from '../rules/state.ts';
import { neighbours } from '../rules/system.ts';
import { souls, unscarred, type Vessel } from '../rules/vessel.ts';

/** The chance that an enemy stays where it is, and that it takes any one lane. */
const STAYS = 0.7;
const COMES = 0.3;
/** An unseen fleet, as a share of its own navy. */
const LURKING = 0.7;
/** Of the enemies within reach of a place, only the strongest few are weighed. */
const MOST_WEIGHED = 4;
/** For a size that a navy has no design of. */
const POINTS_A_RANK = 28;

export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** A whole ship's strength: its cost or, in the second edition, its rating. */
export function fullStrength({ system, refits }: Campaign, ship: Vessel): number {
  return system.edition ? ratingOf(ship, refits) : ship.design.cost;
}

/** Less for damage and empty stores. */
export function strengthOf(campaign: Campaign, ship: Vessel): number {
  const full = unscarred(ship);
  const stores = (of: typeof full): number => souls(of) + sum([of.ammo, of.craft].flatMap(Object.values), Number);
  const supplied = stores(full) === 0 ? 1 : stores(ship) / stores(full);
  return fullStrength(campaign, ship) * (0.3 + (0.7 * ship.hull) / full.hull) * (0.4 + 0.6 * supplied);
}

export function strengthIn(campaign: Campaign, ships: Vessel[]): number {
  return sum(ships, (ship) => strengthOf(campaign, ship));
}

/** A contact shows only its size, so it is taken for an average design of that size, a little worn. */
function guess(campaign: CampaignView, seat: number, size: Size): number {
  const designs = realmOf(campaign, seat).navy.designs.filter((design) => design.size === size);
  return (
    0.9 * (designs.length > 0 ? sum(designs, ({ cost }) => cost) / designs.length : POINTS_A_RANK * sizeRank(size))
  );
}

/** What may be met at a place this turn. The chances add up to 1. */
export type Opposition = { chance: number; strength: number }[];

/** An enemy's place that cannot be seen may hide a fleet, which is guessed at from the seat's own. */
function unseen(campaign: CampaignView, seat: number, places: string[]): Opposition {
  return places
    .filter((id) => !campaign.watched.includes(id) && areEnemies(campaign, seat, campaign.owners[id] ?? seat))
    .map(() => ({ chance: COMES, strength: LURKING * strengthIn(campaign, shipsIn(forcesOf(campaign, seat))) }));
}

export function oppositionAt(campaign: CampaignView, seat: number, place: string): Opposition {
  const near = [place, ...neighbours(campaign.system, place)];
  const isThreat = (each: Contact | TaskForce): boolean =>
    near.includes(each.at) && areEnemies(campaign, seat, each.seat);
  const sighted = [
    ...campaign.contacts.filter(isThreat).map((each) => ({
      ...each,
      strength: sum(each.sizes, (size) => guess(campaign, each.seat, size)),
    })),
    ...campaign.forces.filter(isThreat).map((each) => ({ ...each, strength: strengthIn(campaign, each.ships) })),
  ];
  const threats = [...grouped(sighted, (each) => `${each.seat} ${each.at}`).values()].map((stack) => {
    const isHere = stack.some(({ at }) => at === place);
    const isFixed = stack.every((each) => each.seat === neutralOf(campaign) || each.battle !== null);
    return {
      chance: isFixed ? Number(isHere) : isHere ? STAYS : COMES,
      // Those in a battle will come out of it the worse.
      strength: sum(stack, ({ strength, battle }) => (battle === null ? strength : strength / 2)),
    };
  });
  return [...threats, ...unseen(campaign, seat, near)]
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_WEIGHED)
    .reduce<Opposition>(
      (cases, threat) =>
        cases.flatMap(({ chance, strength }) => [
          { chance: chance * (1 - threat.chance), strength },
          { chance: chance * threat.chance, strength: strength + threat.strength },
        ]),
      [{ chance: 1, strength: 0 }],
    );
}

/** Numbers tell heavily: three to two wins five battles in six. */
export function chanceToWin(ours: number, theirs: number): number {
  return ours === 0 ? 0 : 1 / (1 + (theirs / ours) ** 4);
}
