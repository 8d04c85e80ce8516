import { oneLine, plain } from '../../../render/text.ts';
import { counted } from '../../../rules/battle/wording.ts';
import { type Force, HULL_NAMES, HULLS, STOCK_WEAPONS } from '../../../rules/quick/fleet.ts';
import { BUDGET, HULL_COSTS, MOST_QUICK_SHIPS, shipCost, weaponCost } from '../../../rules/quick/limits.ts';
import { mayFire, type NamedForce, type OwnForce, readyForces, type Yard } from '../../../service/quick/forces.ts';
import type { Service } from '../../../service/service.ts';
import { type Address, button, buttons, menu } from '../../control.ts';
import { lines, type Message } from '../../message.ts';
import { effectText, forceLine, forceSummary } from './text.ts';

/** No weapon's id has brackets. */
export const EMPTY_MOUNT = '(empty)';

/** Each control carries the fleet, the revision that it showed, and perhaps a ship and a mount. */
export function at(control: string, { id, revision }: OwnForce, ...place: number[]): Address {
  return { control: `quick-fleet-${control}`, args: [id, revision, ...place] };
}

const armsOf = ({ weapons }: Force['ships'][number]): string => weapons.join(', ') || 'unarmed';

function shipLines({ force }: NamedForce): string[] {
  return force.ships.map(
    (ship, index) =>
      `${index + 1}. ${ship.name ? `**${plain(ship.name)}** ` : ''}${ship.hull} · ${plain(armsOf(ship))} · ${shipCost(ship, force)}`,
  );
}

export function yardPanel(service: Service, { fleets }: Yard, note?: string): Message {
  const about = ({ name }: NamedForce): string | undefined =>
    service.content.quickFleets.find((each) => each.name === name)?.about;
  return {
    text: lines(
      note,
      '### Quick fleets',
      `-# The budget is ${BUDGET} points. A ready fleet can be brought to /quick challenge as it is.`,
    ),
    body: fleets.map((own) => `${forceLine(own)}${own.problem ? ` · ⛔ ${plain(own.problem)}` : ''}`),
    rows: [
      menu(
        'Open one of yours',
        { control: 'quick-fleet-pick' },
        fleets.map((own) => ({
          label: oneLine(own.name) || '…',
          value: String(own.id),
          description: forceSummary(own),
        })),
      ),
      menu(
        'Start from a ready fleet',
        { control: 'quick-fleet-new' },
        readyForces(service).map((ready) => ({ label: ready.name, value: ready.name, description: about(ready) })),
      ),
      buttons(
        button('Start empty', { control: 'quick-fleet-empty' }),
        button('Type a list', { control: 'quick-fleet-type' }),
      ),
    ],
  };
}

export function readyPanel(ready: NamedForce): Message {
  return {
    text: forceLine(ready),
    body: shipLines(ready),
    rows: [buttons(button('Copy and change it', { control: 'quick-fleet-new', args: [ready.name] }, 'main'))],
  };
}

const hasRoom = ({ force, cost }: OwnForce, points: number): boolean =>
  force.ships.length < MOST_QUICK_SHIPS && cost + points <= BUDGET;

export function fleetPanel(own: OwnForce, note?: string): Message {
  const toAdd = HULL_NAMES.filter((hull) => hasRoom(own, HULL_COSTS[hull])).map((hull) => ({
    label: hull,
    value: hull,
    description: `${HULL_COSTS[hull]} points · ${HULLS[hull].structure} structure · ${counted(HULLS[hull].mounts, 'mount')}`,
  }));
  const toEdit = own.force.ships.map((ship, index) => ({
    label: `${index + 1}. ${oneLine(ship.name ?? ship.hull)}`,
    value: String(index),
    description: armsOf(ship),
  }));
  return {
    text: lines(
      note,
      forceLine(own),
      own.problem ? `⛔ ${plain(own.problem)}` : '-# Every change is saved. Bring it to /quick challenge.',
    ),
    body: shipLines(own),
    rows: [
      menu('Add a ship', at('add', own), toAdd),
      menu('Arm, copy or remove a ship', at('ship', own), toEdit),
      buttons(
        button('All fleets', { control: 'quick-fleets' }),
        button('Rename', at('ask-name', own)),
        toEdit.length > 0 && button('Export', at('export', own)),
        button('Delete', at('ask-delete', own), 'danger'),
      ),
    ],
  };
}

export function shipPanel({ commander, weapons }: Yard, own: OwnForce, index: number): Message {
  const ship = own.force.ships[index];
  if (!ship) return fleetPanel(own);
  const cost = shipCost(ship, own.force);
  const mounts = Array.from({ length: HULLS[ship.hull].mounts }, (_, mount) => {
    const fitted = ship.weapons[mount];
    const without = shipCost({ ...ship, weapons: ship.weapons.toSpliced(mount, 1) }, own.force);
    const spare = Math.max(0, BUDGET - own.cost) + cost - without;
    const offered = [
      ...STOCK_WEAPONS,
      ...weapons.filter((each) => mayFire(each) || each.weapon.id === fitted).map(({ weapon }) => weapon),
    ]
      .filter((weapon) => weaponCost(commander, weapon) <= spare)
      .map((weapon) => ({
        label: weapon.id,
        value: weapon.id,
        description: `${weaponCost(commander, weapon)} points · ${effectText(commander, weapon)}`,
        default: weapon.id === fitted,
      }));
    return menu(`Mount ${mount + 1}`, at('arm', own, index, mount), [
      ...offered,
      { label: 'Empty', value: EMPTY_MOUNT },
    ]);
  });
  return {
    text: lines(forceLine(own), shipLines(own)[index], '-# Only weapons that you can afford are offered.'),
    rows: [
      ...mounts,
      buttons(
        button('Back', at('open', own), 'main'),
        hasRoom(own, cost) && button('Copy', at('copy', own, index)),
        button('Name', at('ask-ship-name', own, index)),
        button('Remove', at('remove', own, index), 'danger'),
      ),
    ],
  };
}
