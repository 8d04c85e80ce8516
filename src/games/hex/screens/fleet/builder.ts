import { Refused, unlessRefused } from '../../../../engine/refused.ts';
import { editionName } from '../../../../lib/edition.ts';
import { spelling } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { counted, oneLine } from '../../../../lib/wording.ts';
import type { Context } from '../../../../ui/context.ts';
import {
  type Address,
  button,
  buttons,
  type Control,
  type Controls,
  MENU_LIMIT,
  menu,
  type Press,
  pageOf,
} from '../../../../ui/control.ts';
import { askingName, placeOf, STALE } from '../../../../ui/fleets/builder.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { findDesign } from '../../content/design-schema.ts';
import { type Roster, type RosterShip, refitsOf, rosterNavy, shipDesign } from '../../content/roster.ts';
import type { Content } from '../../content/stock.ts';
import { contentFor } from '../../play/content.ts';
import { changeFleet, myFleet, type OwnFleet, startFleet } from '../../play/fleets.ts';
import type { Design } from '../../rules/ships/design.ts';
import { effectOf, experienceSpent } from '../../rules/ships/refits.ts';
import { OFFICERS } from '../../rules/ships/ship.ts';
import { designSheet } from '../../text/sheet.ts';
import { remarks, rosterLines, verdictLine } from './fleet-text.ts';

// Each control carries the fleet, the revision that it showed, and a page or a ship.

function at(control: string, { id, revision }: OwnFleet, place = 0): Address {
  return { control: `fleet-${control}`, args: [id, revision, place] };
}

export function designTraits({ size, cost, docks, jump }: Design): string {
  return [size, `${cost} points`, jump ? 'jump drive' : 'no jump drive', docks > 0 && counted(docks, 'dock point')]
    .filter(Boolean)
    .join(' · ');
}

/** The points to build towards. */
function allowances({ scenarios }: Content): string {
  const points = [...new Set(scenarios.map((scenario) => scenario.points))].sort((a, b) => a - b);
  return `Scenarios allow ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(points.map(String))} points.`;
}

export function builderPanel(own: OwnFleet, page = 0, note?: string): Message {
  const { content } = own;
  const designs = rosterNavy(content, own.roster)?.designs ?? [];
  const designName = (id: string): string => oneLine(findDesign(designs, id)?.name ?? id);
  const toAdd = designs.map((design) => ({
    label: oneLine(design.name),
    value: design.id,
    description: designTraits(design),
  }));
  const toEdit = own.roster.ships.map(({ name, design, officer }, index) => ({
    label: `${index + 1}. ${oneLine(name ?? designName(design))}`,
    value: String(index),
    description: [name && designName(design), officer].filter(Boolean).join(' · '),
  }));
  return {
    text: lines(
      note,
      verdictLine(own),
      `-# Its docks support ${own.dockPoints + content.numbers.freeShips} ships. ${allowances(content)} Figures are the ${editionName(content.edition)}'s. Every change is saved.`,
    ),
    body: [...remarks(own), ...rosterLines(own.roster, content)],
    rows: [
      menu('Add a ship', at('add', own, page), pageOf(toAdd, page)),
      menu('Name, refit or remove a ship', at('ship', own), pageOf(toEdit, page)),
      buttons(
        button('Rename fleet', at('ask-name', own)),
        Math.max(toAdd.length, toEdit.length) > MENU_LIMIT && button('More in the menus', at('open', own, page + 1)),
      ),
    ],
  };
}

function built(content: Content, roster: Roster, ship: RosterShip): Design | Refusal {
  const found = rosterNavy(content, roster);
  return found ? shipDesign(content, found, ship) : new Refusal('no-navy', 'This server no longer has that navy.');
}

function shipPanel(own: OwnFleet, index: number): Message {
  const ship = own.roster.ships[index];
  if (!ship) return builderPanel(own);
  const { content } = own;
  const design = built(content, own.roster, ship);
  const fitted = refitsOf(content, ship.refits);
  const offered = content.refits.filter(
    ({ id }) => !(built(content, own.roster, { ...ship, refits: [...ship.refits, id] }) instanceof Refusal),
  );
  const sheet =
    design instanceof Refusal
      ? [plain(design.message)]
      : designSheet({ ...design, experience: design.experience - experienceSpent(fitted) });
  return {
    text: lines(verdictLine(own), `### ${index + 1}. ${plain(ship.name ?? 'Unnamed')}`),
    body: [
      ...remarks({ ...own, warnings: [] }),
      ...sheet,
      ...fitted.map((refit) => `🔧 ${plain(refit.name)}: ${effectOf(refit)}`),
    ],
    rows: [
      menu(
        'Officer',
        at('officer', own, index),
        ['no officer', ...OFFICERS].map((value) => ({
          label: value,
          value,
          default: value === (ship.officer ?? 'no officer'),
        })),
      ),
      menu(
        'Spend experience',
        at('refit', own, index),
        offered.map((refit) => ({
          label: oneLine(refit.name),
          value: refit.id,
          description: `${effectOf(refit)}, for ${refit.cost} experience`,
        })),
      ),
      buttons(
        button('Back', at('open', own, Math.floor(index / MENU_LIMIT)), 'main'),
        button('Name', at('ask-ship-name', own, index)),
        ship.refits.length > 0 && button('Clear refits', at('strip', own, index)),
        button('Remove', at('remove', own, index), 'danger'),
      ),
    ],
  };
}

type Change = (roster: Roster, press: Press & { place: number }, content: Content) => Roster;

function changing(change: Change, show: (own: OwnFleet, place: number) => Message): Control {
  return {
    async run(context, press) {
      const { id, revision, place } = placeOf(press);
      const own = await changeFleet(context, id, revision, (roster, content) =>
        change(roster, { ...press, place }, content),
      );
      return own ? show(own, place) : builderPanel(await myFleet(context, id), 0, STALE);
    },
  };
}

function changingShip(change: (ship: RosterShip, press: Press) => Partial<RosterShip>): Control {
  return changing((roster, press, content) => {
    const ship = roster.ships[press.place];
    if (!ship) throw new Refused('no-ship', 'That ship is no longer in the fleet.');
    const changed = { ...ship, ...change(ship, press) };
    if (changed.refits.length > ship.refits.length) unlessRefused(built(content, roster, changed));
    // There is one admiral, so a new one relieves the old.
    const relieved = (other: RosterShip): RosterShip =>
      changed.officer === 'admiral' && other.officer === 'admiral' ? { ...other, officer: null } : other;
    return { ...roster, ships: roster.ships.map(relieved).with(press.place, changed) };
  }, shipPanel);
}

export async function chooseNavy(context: Context): Promise<Message> {
  const { navies } = await contentFor(context);
  const options = navies.map(({ id, name, about }) => ({
    label: oneLine(name),
    value: id,
    description: oneLine(about),
  }));
  return {
    text: 'Which navy is the fleet from? /navy tells you about each.',
    rows: [
      menu('Navy', { control: 'fleet-start', once: true }, options),
      buttons(button('Type a list', { control: 'fleet-retype' }), button('Bring a file', { control: 'fleet-file' })),
    ],
  };
}

export const builderControls: Controls = {
  'fleet-start': {
    run: async (context, { values, args }) => builderPanel(await startFleet(context, values[0] ?? args[0] ?? '')),
  },
  'fleet-open': {
    run: async (context, press) => builderPanel(await myFleet(context, placeOf(press).id), placeOf(press).place),
  },
  'fleet-ship': {
    async run(context, press) {
      const { id, revision } = placeOf(press);
      const own = await myFleet(context, id);
      return own.revision === revision ? shipPanel(own, Number(press.values[0])) : builderPanel(own, 0, STALE);
    },
  },
  'fleet-add': changing((roster, { values: [design = ''] }, content) => {
    const ship: RosterShip = { design, name: null, officer: roster.ships.length === 0 ? 'admiral' : null, refits: [] };
    unlessRefused(built(content, roster, ship));
    return { ...roster, ships: [...roster.ships, ship] };
  }, builderPanel),
  'fleet-remove': changing(
    (roster, { place }) => ({ ...roster, ships: roster.ships.toSpliced(place, 1) }),
    (own) => builderPanel(own),
  ),
  'fleet-ask-name': askingName('fleet-name', async (context, id) => (await myFleet(context, id)).roster.name),
  'fleet-name': changing((roster, { fields }) => ({ ...roster, name: fields.name ?? '' }), builderPanel),
  'fleet-ask-ship-name': askingName(
    'fleet-ship-name',
    async (context, id, place) => (await myFleet(context, id)).roster.ships[place]?.name,
  ),
  'fleet-ship-name': changingShip((_, { fields }) => ({ name: fields.name?.trim() || null })),
  'fleet-officer': changingShip((_, { values }) => ({ officer: spelling(values[0] ?? '', OFFICERS) ?? null })),
  'fleet-refit': changingShip(({ refits }, { values }) => ({ refits: [...refits, ...values.slice(0, 1)] })),
  'fleet-strip': changingShip(() => ({ refits: [] })),
};
