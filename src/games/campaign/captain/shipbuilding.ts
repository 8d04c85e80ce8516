import { firepower } from '../../hex/rules/ships/cost.ts';
import type { Design } from '../../hex/rules/ships/design.ts';
import { berthShortage } from '../../hex/rules/ships/fleet-limits.ts';
import { forcesOf, incomeOf, isContested, shipsIn, shipyardsOf, support } from '../rules/realms.ts';
import type { Draft } from './draft.ts';
import { oppositionAt, sum } from './intelligence.ts';

/** Keeps a rich navy's list of orders short. */
const MOST_BUILT = 6;
/** How strongly it prefers fighting ships to escorts and tenders. */
const PUNCH = 2;

/** Lays down ships at the shipyard that is most threatened, or saves for one turn to afford a better one. */
export function build(draft: Draft): void {
  const { campaign, seat, realm } = draft;
  const [shipyard] = shipyardsOf(campaign, seat)
    .filter((id) => !isContested(campaign, id))
    .map((id) => ({ id, threat: sum(oppositionAt(campaign, seat, id), ({ chance, strength }) => chance * strength) }))
    .sort((a, b) => b.threat - a.threat);
  if (!shipyard) return;
  const isUrgent = shipyard.threat > 0 || campaign.turn >= campaign.turns - 2;

  for (let built = 0; built < MOST_BUILT; built++) {
    const slips = campaign.slips.filter((slip) => slip.seat === seat);
    const navy = [...shipsIn(forcesOf(campaign, seat)), ...slips.map(({ ship }) => ship)];
    const waiting = [
      ...shipsIn(draft.forces.filter(({ at, heading }) => (heading ?? at) === shipyard.id)),
      ...slips.flatMap(({ place, ship }) => (place === shipyard.id ? ship : [])),
    ];
    const { ships, most } = support(campaign, seat);
    const canSail = (design: Design): boolean =>
      design.jump || !berthShortage({ ships: [...waiting, { name: null, design, refits: [], officer: null }] });
    // It likes large, well-armed ships and variety, and dock points matter once they run short.
    const appeal = (design: Design): number =>
      (Math.sqrt(design.cost) *
        (firepower(design) / design.cost) ** PUNCH *
        (ships + 1 >= most && design.docks > 0 ? 1.5 : 1)) /
      (2 + sum(navy, (ship) => Number(ship.design.id === design.id) + Number(ship.design.size === design.size) / 2));
    const budget = realm.treasury + (isUrgent ? 0 : incomeOf(campaign, seat));
    const [design] = realm.navy.designs
      .filter((each) => each.cost <= budget && ships < most + each.docks && (shipyard.threat > 0 || canSail(each)))
      .sort((a, b) => appeal(b) - appeal(a));
    if (!design || !draft.attempt({ kind: 'build', place: shipyard.id, design: design.id, name: null })) return;
  }
}
