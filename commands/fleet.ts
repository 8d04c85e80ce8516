import { fleetNamed } from '../src/engine/fleets.ts';
import { Refused } from '../src/engine/refused.ts';
import { writeFleetFile } from '../src/games/hex/content/fleet-file.ts';
import { muster, type Roster, rosterOf } from '../src/games/hex/content/roster.ts';
import { contentByNavy, readFleet } from '../src/games/hex/play/content.ts';
import {
  deleteFleet,
  freeName,
  myFleetNamed,
  myFleets,
  myRosters,
  readyFleets,
  registerFleet,
  startFleet,
} from '../src/games/hex/play/fleets.ts';
import { builderPanel, chooseNavy } from '../src/games/hex/screens/fleet/builder.ts';
import { remarks, rosterLines, verdictLine } from '../src/games/hex/screens/fleet/fleet-text.ts';
import { fleetOption, navyOption } from '../src/games/hex/screens/fleet/options.ts';
import { designSheet } from '../src/games/hex/text/sheet.ts';
import { type Edition, editionName } from '../src/lib/edition.ts';
import { LONGEST_FLEET_NAME } from '../src/lib/ships.ts';
import { mapYielding } from '../src/lib/work-queue.ts';
import { attachment, download } from '../src/ui/attachment.ts';
import { action, type Command, choice, required, text } from '../src/ui/command.ts';
import type { Context } from '../src/ui/context.ts';
import { button, buttons } from '../src/ui/control.ts';
import { broughtIn, fileForm, listForm, refusedList, typedIn } from '../src/ui/fleets/typed-list.ts';
import { shownEdition } from '../src/ui/games/edition-option.ts';
import { lines, type Message } from '../src/ui/message.ts';
import { plain } from '../src/ui/text/text.ts';

const HEX_LIST = {
  control: 'fleet-typed',
  hint: '/navy lists the designs',
  example: 'Concord "Proxima", admiral\n2x Sentinel',
};

const name = text('Your name for it', LONGEST_FLEET_NAME);
const ownFleets = async (context: Context, edition?: Edition) =>
  (await myFleets(context, edition)).map(({ fleet }) => fleet);
const mine = required(fleetOption('One of your fleets', ownFleets));
const any = required(
  fleetOption('Yours, or a ready one', async (context, edition) => [
    ...(await ownFleets(context, edition)),
    ...(await readyFleets(context, edition)),
  ]),
);

async function anyRoster(context: Context, wanted: string, edition?: Edition): Promise<Roster> {
  return fleetNamed([...(await myRosters(context)), ...(await readyFleets(context, edition)).map(rosterOf)], wanted);
}

async function register(context: Context, roster: Roster): Promise<Message> {
  const own = await registerFleet(context, roster);
  const next =
    own.problems.length > 0
      ? 'Saved, but it cannot fight until this is put right.'
      : 'Registered. Bring it with /battle new or /battle join.';
  return {
    text: lines(verdictLine(own), next),
    body: [...remarks(own), ...rosterLines(own.roster, own.content)],
    rows: [buttons(button('Edit', { control: 'fleet-open', args: [own.id] }))],
  };
}

export const fleet: Command = {
  name: 'fleet',
  description: 'Your fleets in this server',
  subcommands: {
    register: action({
      description: 'Register a ready fleet, a file or, with neither, a list that you type',
      options: { ready: fleetOption('A ready fleet', readyFleets), file: attachment('YAML, JSON, CSV or text'), name },
      form: (_, values) => (values.ready || values.file ? null : listForm({ name: values.name }, HEX_LIST)),
      async run(context, { ready = '', file, ...values }) {
        if (ready && file) throw new Refused('two-fleets', 'Give a ready fleet or a file, not both.');
        const roster = file
          ? await readFleet(context, await download(context, file), file.name)
          : rosterOf(fleetNamed(await readyFleets(context), ready));
        return register(context, { ...roster, name: values.name ?? roster.name });
      },
    }),
    build: action({
      description: 'Build a fleet, ship by ship',
      options: { navy: navyOption('Its navy') },
      run: async (context, { navy }) => (navy ? builderPanel(await startFleet(context, navy)) : chooseNavy(context)),
    }),
    edit: action({
      description: 'Change a fleet. Battles under way keep their own copy',
      options: { fleet: mine },
      run: async (context, values) => builderPanel(await myFleetNamed(context, values.fleet)),
    }),
    list: action({
      description: 'Your fleets, and the ready ones',
      options: { edition: shownEdition },
      async run(context, { edition }) {
        const contentOf = await contentByNavy(context, edition);
        const own = (await myFleets(context, edition)).flatMap((each) => [
          verdictLine(each),
          ...remarks({ ...each, warnings: [] }),
        ]);
        const ready = await mapYielding((await readyFleets(context, edition)).map(rosterOf), (each) =>
          verdictLine(muster(each, contentOf(each))),
        );
        const body = ['__Ready__', ...ready];
        if (own.length > 0) return { text: '### Fleets', body: ['__Yours__', ...own, ...body] };
        return { text: 'You have no fleet yet. Use /fleet build, or bring a ready one to any battle.', body };
      },
    }),
    show: action({
      description: "A fleet's ships and their designs",
      options: { fleet: any, edition: shownEdition },
      async run(context, values) {
        const roster = await anyRoster(context, values.fleet, values.edition);
        const content = (await contentByNavy(context, values.edition))(roster);
        const verdict = muster(roster, content);
        const sheets = new Set(
          verdict.fleet.ships.map(({ design }) => designSheet({ ...design, experience: 0 }).join('\n')),
        );
        return {
          text: lines(verdictLine(verdict), `-# Figures are the ${editionName(content.edition)}'s.`),
          body: [...remarks(verdict), ...rosterLines(roster, content), ...[...sheets].flatMap((sheet) => ['', sheet])],
        };
      },
    }),
    export: action({
      description: 'A fleet as a file that /fleet register reads',
      options: { fleet: any, format: choice('By default, YAML', { yaml: 'YAML', csv: 'CSV, for a spreadsheet' }) },
      async run(context, { format = 'yaml', ...values }) {
        const roster = await anyRoster(context, values.fleet);
        return {
          text: `**${plain(roster.name)}**`,
          files: [{ name: `fleet.${format}`, data: Buffer.from(writeFleetFile(roster, format)) }],
        };
      },
    }),
    delete: action({
      description: 'Delete one of your fleets',
      options: { fleet: mine },
      async run(context, values) {
        const own = await myFleetNamed(context, values.fleet);
        return {
          text: lines(verdictLine(own), 'Delete it for good?'),
          rows: [buttons(button('Delete', { control: 'fleet-delete', args: [own.id] }, 'danger'))],
        };
      },
    }),
  },
  controls: {
    'fleet-typed': {
      async run(context, press) {
        const { name: given, ships } = press.fields;
        try {
          const roster = await readFleet(context, ...(await broughtIn(context, press)));
          return await register(context, { ...roster, name: await freeName(context, given?.trim() || roster.name) });
        } catch (error) {
          return refusedList(error, { name: given, ships }, 'fleet-retype');
        }
      },
    },
    'fleet-file': { form: async () => fileForm(HEX_LIST.control) },
    'fleet-retype': { form: async (_, { body, args }) => listForm(typedIn(body, args.length > 0), HEX_LIST) },
    'fleet-delete': {
      async run(context, { args }) {
        await deleteFleet(context, Number(args[0]));
        return { text: 'The fleet is deleted.' };
      },
    },
  },
};
