import { fleetNamed } from '../../../../engine/fleets.ts';
import { Refused } from '../../../../engine/refused.ts';
import { usualEdition } from '../../../../engine/service.ts';
import { readAside } from '../../../../engine/uploads/read-aside.ts';
import type { Edition } from '../../../../lib/edition.ts';
import { EXPORT_FORMATS } from '../../../../lib/files/fleet-file.ts';
import { spelling } from '../../../../lib/names.ts';
import { attachment, download } from '../../../../ui/attachment.ts';
import { action, type Option, suggested } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import { button, buttons, type Control, type Controls, type Press } from '../../../../ui/control.ts';
import { askingName, placeOf, STALE } from '../../../../ui/fleets/builder.ts';
import { broughtIn, fileForm, listForm, refusedList, typedIn } from '../../../../ui/fleets/typed-list.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import { QUICK_FLEET_READER, writeQuickFleetFile } from '../../content/fleet-file.ts';
import { quickStock } from '../../content/stock.ts';
import { addFleet, changeQuickFleet, deleteQuickFleet, fleetIn, nearestForm } from '../../play/fleets.ts';
import {
  type Arsenal,
  allForces,
  arsenalsOf,
  arsenalWith,
  editionFor,
  forceNamed,
  myArsenal,
  type NamedForce,
  type OwnForce,
  type QuickRoster,
  readyForces,
} from '../../play/forces.ts';
import { HULL_NAMES, STOCK_WEAPONS } from '../../rules/fleet.ts';
import { gapBetween } from '../../rules/nearest.ts';
import { marked } from '../../rules/scale.ts';
import { askedEdition, carriedEdition, quickEdition } from './edition.ts';
import {
  at,
  controlIn,
  EMPTY_MOUNT,
  fleetPanel,
  fleetsPanel,
  mountsOf,
  nearestPanel,
  readyPanel,
  shipPanel,
} from './fleet-panels.ts';
import { forceLine, forceSuggestion } from './text.ts';

type Ship = QuickRoster['ships'][number];
type Show = (arsenal: Arsenal, own: OwnForce, press: Press) => Message;

const LIST = {
  hint: `Weapons: ${STOCK_WEAPONS.map(({ id }) => id).join(', ')}, or your own`,
  example: 'dreadnought "Lantern", 3x anti-ship gun\n2x transport, drop pods',
};

export function forceOption(
  description: string,
  forces: (context: Context, edition?: Edition) => Promise<NamedForce[]> = allForces,
): Option<string | undefined> {
  return suggested(description, async (context, typed) =>
    (await forces(context, askedEdition(typed.edition))).map(forceSuggestion),
  );
}

const holding = (context: Context, id: number): Promise<Arsenal> =>
  arsenalWith(context.service.db, context, 'fleets', id);
const myForce = async (context: Context, id: number): Promise<OwnForce> => fleetIn(await holding(context, id), id);
const opened = async (context: Context, id: number, note?: string): Promise<Message> =>
  fleetPanel(await myForce(context, id), note);
const listed = async (context: Context, edition: Edition, note?: string): Promise<Message> =>
  fleetsPanel(await arsenalsOf(context.service.db, context), edition, note);

/** A file that names its edition is of that one. Any other is of the one `meant`. */
async function register(
  context: Context,
  meant: Edition,
  source: string,
  fileName: string,
  name?: string,
): Promise<Message> {
  const arsenals = await arsenalsOf(context.service.db, context);
  const owned = [...arsenals[meant].weapons, ...arsenals[meant === 1 ? 2 : 1].weapons].map(({ weapon }) => weapon);
  const file = await readAside(context, QUICK_FLEET_READER, () => [source, fileName, owned] as const);
  const { edition, commander, weapons } = arsenals[file.edition ?? meant];
  // A weapon that the ships carry, and that the caller has only in the other edition, is copied.
  const known = [...file.invented, ...weapons.map(({ weapon }) => weapon)].map(({ id }) => id);
  const copied = owned.filter(({ id }) => !known.includes(id) && file.ships.some((ship) => ship.weapons.includes(id)));
  const roster = { ...marked(edition), name: name || file.name, ships: file.ships };
  const id = await addFleet(context, roster, [...file.invented, ...copied]);
  if (!file.commander || gapBetween(file.commander, commander) === 0) return opened(context, id);
  return opened(context, id, "⚠️ It fights under your commander, not the file's. /quick commander sets your stats.");
}

export const fleet = action({
  description: 'Build, change or export your fleets for quick battles',
  options: {
    fleet: forceOption('One to open: yours, or a ready one'),
    file: attachment('A fleet in YAML, JSON, CSV or text. It is of the first edition unless it or you say otherwise'),
    edition: quickEdition,
  },
  async run(context, values) {
    const { fleet: name, file, edition } = values;
    if (name && file) throw new Refused('two-fleets', 'Give a fleet or a file, not both.');
    if (file) return register(context, edition ?? 1, await download(context, file), file.name);
    if (!name) return listed(context, edition ?? usualEdition(context));
    const found = await forceNamed(context, name, await editionFor(context, values));
    return 'id' in found ? fleetPanel(found) : readyPanel(found);
  },
});

function startingControls(edition: Edition): Controls {
  const typed = controlIn(edition, 'typed');
  return {
    [controlIn(edition, 'new')]: {
      async run(context, { values, args }) {
        const { name, force } = fleetNamed(readyForces(edition), values[0] ?? args[0] ?? '', '/quick fleet');
        const id = await addFleet(context, { ...marked(edition), name: `My ${name}`, ships: force.ships });
        const own = await myForce(context, id);
        const suited = quickStock(edition).quickFleets.find((each) => each.name === name)?.commander;
        if (!suited || gapBetween(suited.stats, own.force.commander) === 0) return fleetPanel(own);
        return fleetPanel(own, `It was made for the ${suited.name}, whom /quick commander offers.`);
      },
    },
    [controlIn(edition, 'empty')]: {
      run: async (context) =>
        opened(context, await addFleet(context, { ...marked(edition), name: 'New fleet', ships: [] })),
    },
    [controlIn(edition, 'type')]: {
      form: async (_, { body, args }) => listForm(typedIn(body, args.length > 0), { ...LIST, control: typed }),
    },
    [controlIn(edition, 'file')]: { form: async () => fileForm(typed) },
    [typed]: {
      async run(context, press) {
        try {
          const meant = press.files.file ? 1 : edition;
          return await register(context, meant, ...(await broughtIn(context, press)), press.fields.name?.trim());
        } catch (error) {
          return refusedList(error, press.fields, controlIn(edition, 'type'));
        }
      },
    },
  };
}

async function nearestOf(context: Context, id: number): Promise<[OwnForce, NamedForce]> {
  const own = await myForce(context, id);
  return [own, nearestForm(own, await myArsenal(context, 2))];
}

function showing(show: Show): Control {
  return {
    async run(context, press) {
      const arsenal = await holding(context, placeOf(press).id);
      return show(arsenal, fleetIn(arsenal, placeOf(press).id), press);
    },
  };
}

const wholeFleet: Show = (_, own) => fleetPanel(own);

function changing(change: (roster: QuickRoster, press: Press) => Partial<QuickRoster>, show = wholeFleet): Control {
  return {
    async run(context, press) {
      const { id, revision } = placeOf(press);
      const done = await changeQuickFleet(context, id, revision, (roster) => ({ ...roster, ...change(roster, press) }));
      const arsenal = await holding(context, id);
      return done ? show(arsenal, fleetIn(arsenal, id), press) : fleetPanel(fleetIn(arsenal, id), STALE);
    },
  };
}

/** Puts any number of ships in the place of one. */
function replacingShip(change: (ship: Ship, press: Press) => Ship[], show?: Show): Control {
  return changing(
    ({ ships }, press) => ({
      ships: ships.flatMap((ship, index) => (index === placeOf(press).place ? change(ship, press) : ship)),
    }),
    show,
  );
}

const mountOf = ({ args }: Press): number => Number(args[3]) | 0;
const gapsOf = ({ args }: Press): number => Number(args[4]) | 0;
const weaponOf = ({ values: [id] }: Press): string | undefined => (id === EMPTY_MOUNT ? undefined : id);

const sameShip: Show = (arsenal, own, press) => shipPanel(arsenal, own, placeOf(press).place, gapsOf(press));

const armedShip: Show = (arsenal, own, press) => {
  const bit = 1 << mountOf(press);
  return shipPanel(arsenal, own, placeOf(press).place, weaponOf(press) ? gapsOf(press) & ~bit : gapsOf(press) | bit);
};

export const fleetControls: Controls = {
  ...startingControls(1),
  ...startingControls(2),
  'quick-fleets': { run: (context, { args }) => listed(context, carriedEdition(args[0])) },
  'quick-fleet-pick': { run: (context, { values }) => opened(context, Number(values[0])) },
  'quick-fleet-open': showing(wholeFleet),
  'quick-fleet-nearest': {
    run: async (context, press) =>
      nearestPanel(...(await nearestOf(context, Number(press.values[0] ?? placeOf(press).id)))),
  },
  'quick-fleet-keep-nearest': {
    async run(context, press) {
      const [own, { name, force }] = await nearestOf(context, placeOf(press).id);
      if (own.revision !== placeOf(press).revision) return fleetPanel(own, STALE);
      return opened(context, await addFleet(context, { edition: 2, name, ships: force.ships }, force.invented));
    },
  },
  'quick-fleet-ship': showing((arsenal, own, press) =>
    own.revision === placeOf(press).revision
      ? shipPanel(arsenal, own, Number(press.values[0]))
      : fleetPanel(own, STALE),
  ),
  'quick-fleet-add': changing(
    ({ ships }, { values }) => {
      const hull = spelling(values[0] ?? '', HULL_NAMES);
      return { ships: hull ? [...ships, { name: null, hull, weapons: [] }] : ships };
    },
    (arsenal, own) => shipPanel(arsenal, own, own.force.ships.length - 1),
  ),
  'quick-fleet-arm': replacingShip((ship, press) => {
    const mounts = mountsOf(ship, gapsOf(press)).toSpliced(mountOf(press), 1, weaponOf(press));
    return [{ ...ship, weapons: mounts.flatMap((id) => id ?? []) }];
  }, armedShip),
  'quick-fleet-copy': replacingShip((ship) => [ship, { ...ship, name: null }], sameShip),
  'quick-fleet-remove': replacingShip(() => []),
  'quick-fleet-ask-ship-name': askingName(
    'quick-fleet-ship-name',
    async (context, id, place) => (await myForce(context, id)).force.ships[place]?.name,
  ),
  'quick-fleet-ship-name': replacingShip(
    (ship, { fields }) => [{ ...ship, name: fields.name?.trim() || null }],
    sameShip,
  ),
  'quick-fleet-ask-name': askingName('quick-fleet-name', async (context, id) => (await myForce(context, id)).name),
  'quick-fleet-name': changing((_, { fields }) => ({ name: fields.name ?? '' })),
  'quick-fleet-export': showing((_, own) => ({
    ...fleetPanel(own),
    files: EXPORT_FORMATS.map((format) => ({
      name: `quick-fleet.${format}`,
      data: Buffer.from(writeQuickFleetFile(own.name, own.force, format)),
    })),
  })),
  'quick-fleet-ask-delete': showing((_, own) => ({
    text: lines(forceLine(own), 'Delete it for good?'),
    rows: [buttons(button('Keep it', at('open', own)), button('Delete', at('delete', own), 'danger'))],
  })),
  'quick-fleet-delete': {
    async run(context, press) {
      const { id } = placeOf(press);
      const { edition } = await holding(context, id);
      await deleteQuickFleet(context, id);
      return listed(context, edition, 'The fleet is deleted.');
    },
  },
};
