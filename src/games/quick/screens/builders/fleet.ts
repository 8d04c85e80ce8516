import { fleetNamed } from '../../../../engine/fleets.ts';
import { Refused } from '../../../../engine/refused.ts';
import { readAside } from '../../../../engine/uploads/read-aside.ts';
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
import { addFleet, changeQuickFleet, deleteQuickFleet, fleetIn } from '../../play/fleets.ts';
import {
  type Arsenal,
  myArsenal,
  type NamedForce,
  type OwnForce,
  type QuickRoster,
  readyForces,
  withReady,
} from '../../play/forces.ts';
import { HULL_NAMES, STATS, STOCK_WEAPONS } from '../../rules/fleet.ts';
import { at, EMPTY_MOUNT, fleetPanel, fleetsPanel, mountsOf, readyPanel, shipPanel } from './fleet-panels.ts';
import { forceLine, forceSummary } from './text.ts';

type Ship = QuickRoster['ships'][number];
type Show = (arsenal: Arsenal, own: OwnForce, press: Press) => Message;

const LIST = {
  control: 'quick-fleet-typed',
  hint: `Weapons: ${STOCK_WEAPONS.map(({ id }) => id).join(', ')}, or your own`,
  example: 'dreadnought "Lantern", 3x anti-ship gun\n2x transport, drop pods',
};

/** The caller's fleets, legal or not, then the ready ones. */
export async function allForces(context: Context): Promise<(OwnForce | NamedForce)[]> {
  const { fleets, commander } = await myArsenal(context);
  return withReady(fleets, commander);
}

export function forceOption(
  description: string,
  forces: (context: Context) => Promise<NamedForce[]> = allForces,
): Option<string | undefined> {
  return suggested(description, async (context) =>
    (await forces(context)).map((each) => ({ value: each.name, detail: forceSummary(each) })),
  );
}

const myForce = async (context: Context, id: number): Promise<OwnForce> => fleetIn(await myArsenal(context), id);
const opened = async (context: Context, id: number): Promise<Message> => fleetPanel(await myForce(context, id));

async function register(context: Context, source: string, fileName: string, name?: string): Promise<Message> {
  const { commander, weapons } = await myArsenal(context);
  const owned = weapons.map(({ weapon }) => weapon);
  const file = await readAside(context, QUICK_FLEET_READER, () => [source, fileName, owned] as const);
  const id = await addFleet(context, { name: name || file.name, ships: file.ships }, file.invented);
  const differs = STATS.some((stat) => file.commander && file.commander[stat] !== commander[stat]);
  const note = differs
    ? "⚠️ It fights under your commander, not the file's. /quick commander sets your stats."
    : undefined;
  return fleetPanel(await myForce(context, id), note);
}

export const fleet = action({
  description: 'Build, change or export your fleets for quick battles',
  options: {
    fleet: forceOption('One to open: yours, or a ready one'),
    file: attachment('A fleet in YAML, JSON, CSV or text'),
  },
  async run(context, { fleet: name, file }) {
    if (name && file) throw new Refused('two-fleets', 'Give a fleet or a file, not both.');
    if (file) return register(context, await download(context, file), file.name);
    if (!name) return fleetsPanel(await myArsenal(context));
    const found = fleetNamed(await allForces(context), name, '/quick fleet');
    return 'id' in found ? fleetPanel(found) : readyPanel(found);
  },
});

function showing(show: Show): Control {
  return {
    async run(context, press) {
      const arsenal = await myArsenal(context);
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
      const arsenal = await myArsenal(context);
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
  'quick-fleets': { run: async (context) => fleetsPanel(await myArsenal(context)) },
  'quick-fleet-pick': { run: (context, { values }) => opened(context, Number(values[0])) },
  'quick-fleet-open': showing(wholeFleet),
  'quick-fleet-new': {
    async run(context, { values, args }) {
      const { name, force } = fleetNamed(readyForces(), values[0] ?? args[0] ?? '', '/quick fleet');
      return opened(context, await addFleet(context, { name: `My ${name}`, ships: force.ships }));
    },
  },
  'quick-fleet-empty': {
    run: async (context) => opened(context, await addFleet(context, { name: 'New fleet', ships: [] })),
  },
  'quick-fleet-type': { form: async (_, { body, args }) => listForm(typedIn(body, args.length > 0), LIST) },
  'quick-fleet-file': { form: async () => fileForm(LIST.control) },
  'quick-fleet-typed': {
    async run(context, press) {
      try {
        return await register(context, ...(await broughtIn(context, press)), press.fields.name?.trim());
      } catch (error) {
        return refusedList(error, press.fields, 'quick-fleet-type');
      }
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
      await deleteQuickFleet(context, placeOf(press).id);
      return fleetsPanel(await myArsenal(context), 'The fleet is deleted.');
    },
  },
};
