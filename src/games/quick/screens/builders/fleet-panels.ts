import { type Edition, editionOf } from '../../../../lib/edition.ts';
import { counted, oneLine } from '../../../../lib/wording.ts';
import { type Address, button, buttons, menu } from '../../../../ui/control.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { quickStock } from '../../content/stock.ts';
import { type Arsenal, mayFire, type NamedForce, type OwnForce, readyForces } from '../../play/forces.ts';
import { type Force, HULL_NAMES, HULLS, STOCK_WEAPONS } from '../../rules/fleet.ts';
import { MOST_QUICK_SHIPS, shipCost, weaponCost } from '../../rules/limits.ts';
import { SCALES, scaleOf } from '../../rules/scale.ts';
import { otherEdition } from './edition.ts';
import { commanderText, designText, effectText, forceLine, forceSummary, titleIn } from './text.ts';

/** No weapon's id has brackets. */
export const EMPTY_MOUNT = '(empty)';

/** Each control carries the fleet, the revision that it showed, and perhaps a ship, a mount and the `gaps`. */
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

/** Each edition has its own controls for starting a fleet. */
export const controlIn = (edition: Edition, control: string): string =>
  `quick-fleet-${control}${edition === 1 ? '' : `-${edition}`}`;

const asOption = (own: OwnForce) => ({
  label: oneLine(own.name) || '…',
  value: String(own.id),
  description: forceSummary(own),
});

const ledBy = ({ force }: NamedForce): string | false =>
  editionOf(force) === 2 && `-# ${commanderText(force.commander)}`;

export function fleetsPanel(arsenals: Record<Edition, Arsenal>, edition: Edition, note?: string): Message {
  const { fleets } = arsenals[edition];
  const about = ({ name }: NamedForce): string | undefined =>
    quickStock(edition).quickFleets.find((each) => each.name === name)?.about;
  return {
    text: lines(
      note,
      titleIn(edition, 'Quick fleets'),
      `-# The budget is ${SCALES[edition].budget} points. A ready fleet can be brought to /quick challenge as it is.`,
    ),
    body: fleets.map((own) => `${forceLine(own)}${own.problem ? ` · ⛔ ${plain(own.problem)}` : ''}`),
    rows: [
      menu('Open one of yours', { control: 'quick-fleet-pick' }, fleets.map(asOption)),
      menu(
        'Bring one over from the first edition',
        { control: 'quick-fleet-nearest' },
        edition === 2 ? arsenals[1].fleets.map(asOption) : [],
      ),
      menu(
        'Start from a ready fleet',
        { control: controlIn(edition, 'new'), once: true },
        readyForces(edition).map((ready) => ({ label: ready.name, value: ready.name, description: about(ready) })),
      ),
      buttons(
        button('Start empty', { control: controlIn(edition, 'empty'), once: true }),
        button('Type a list', { control: controlIn(edition, 'type') }),
        button('Bring a file', { control: controlIn(edition, 'file') }),
        otherEdition('quick-fleets', edition),
      ),
    ],
  };
}

export function readyPanel(ready: NamedForce): Message {
  return {
    text: lines(forceLine(ready), ledBy(ready)),
    body: shipLines(ready),
    rows: [
      buttons(
        button(
          'Copy and change it',
          { control: controlIn(editionOf(ready.force), 'new'), args: [ready.name], once: true },
          'main',
        ),
      ),
    ],
  };
}

/** The offer of a fleet's nearest legal form in the second edition. */
export function nearestPanel(own: OwnForce, nearest: NamedForce): Message {
  const fewer = own.force.ships.length - nearest.force.ships.length;
  return {
    text: lines(
      titleIn(2, 'The nearest legal form'),
      forceLine(nearest),
      ledBy(nearest),
      fewer > 0 && `It leaves out ${counted(fewer, 'ship')}, to fit the budget.`,
      '-# Keeping it makes a copy, which you can change. The original stays as it is.',
    ),
    body: [
      ...shipLines(nearest),
      ...nearest.force.invented.map((weapon) => `**${plain(weapon.id)}** · ${designText(weapon)}`),
    ],
    rows: [
      buttons(
        button('Keep it', { ...at('keep-nearest', own), once: true }, 'go'),
        button('The original', at('open', own)),
      ),
    ],
  };
}

const hasRoom = ({ force, cost }: OwnForce, points: number): boolean =>
  force.ships.length < MOST_QUICK_SHIPS && cost + points <= scaleOf(force).budget;

export function fleetPanel(own: OwnForce, note?: string): Message {
  const { hulls, budget } = scaleOf(own.force);
  const edition = editionOf(own.force);
  const toAdd = HULL_NAMES.filter((hull) => hasRoom(own, hulls[hull])).map((hull) => ({
    label: hull,
    value: hull,
    description: `${hulls[hull]} points · ${HULLS[hull].structure} structure · ${counted(HULLS[hull].mounts, 'mount')}`,
  }));
  const toEdit = own.force.ships.map((ship, index) => ({
    label: `${index + 1}. ${oneLine(ship.name ?? ship.hull)}`,
    value: String(index),
    description: armsOf(ship),
  }));
  return {
    text: lines(
      note,
      `${forceLine(own)}${edition === 1 ? ' · first edition' : ''}`,
      ledBy(own),
      own.problem ? `⛔ ${plain(own.problem)}` : '-# Every change is saved. Bring it to /quick challenge.',
    ),
    body: shipLines(own),
    rows: [
      menu('Add a ship', at('add', own), toAdd),
      menu('Arm, copy or remove a ship', at('ship', own), toEdit),
      buttons(
        button('All fleets', { control: 'quick-fleets', args: [edition] }),
        button('Rename', at('ask-name', own)),
        toEdit.length > 0 && button('Export', at('export', own)),
        toEdit.length > 0 &&
          (edition === 1 || own.cost > budget) &&
          button(edition === 1 ? 'To second edition' : 'Nearest legal form', at('nearest', own)),
        button('Delete', at('ask-delete', own), 'danger'),
      ),
    ],
  };
}

/**
 * What is on each mount. A ship keeps only a list of weapons, so its panel carries `gaps`, with a bit set for each
 * empty mount, and a weapon stays on the mount where it was picked.
 */
export function mountsOf({ hull, weapons }: Force['ships'][number], gaps: number): (string | undefined)[] {
  const left = [...weapons];
  const mounts = Array.from({ length: HULLS[hull].mounts }, (_, mount) =>
    gaps & (1 << mount) ? undefined : left.shift(),
  );
  return left.length > 0 ? weapons : mounts;
}

export function shipPanel({ commander, weapons }: Arsenal, own: OwnForce, index: number, lastGaps = 0): Message {
  const ship = own.force.ships[index];
  if (!ship) return fleetPanel(own);
  const cost = shipCost(ship, own.force);
  const mounts = mountsOf(ship, lastGaps);
  const gaps = mounts.reduce((bits, fitted, mount) => (fitted ? bits : bits | (1 << mount)), 0);
  const menus = mounts.map((fitted, mount) => {
    const without = shipCost({ ...ship, weapons: mounts.toSpliced(mount, 1).flatMap((id) => id ?? []) }, own.force);
    const spare = Math.max(0, scaleOf(own.force).budget - own.cost) + cost - without;
    const offered = [
      ...STOCK_WEAPONS,
      ...weapons.filter((each) => mayFire(each) || each.weapon.id === fitted).map(({ weapon }) => weapon),
    ]
      .filter((weapon) => weaponCost(own.force, weapon) <= spare)
      .map((weapon) => ({
        label: weapon.id,
        value: weapon.id,
        description: `${weaponCost(own.force, weapon)} points · ${effectText(commander, weapon)}`,
        default: weapon.id === fitted,
      }));
    return menu(`Mount ${mount + 1}`, at('arm', own, index, mount, gaps), [
      ...offered,
      { label: 'Empty', value: EMPTY_MOUNT },
    ]);
  });
  return {
    text: lines(forceLine(own), shipLines(own)[index], '-# Only weapons that you can afford are offered.'),
    rows: [
      ...menus,
      buttons(
        button('Back', at('open', own), 'main'),
        hasRoom(own, cost) && button('Copy', at('copy', own, index, 0, gaps)),
        button('Name', at('ask-ship-name', own, index, 0, gaps)),
        button('Remove', at('remove', own, index), 'danger'),
      ),
    ],
  };
}
