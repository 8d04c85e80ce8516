import { fleetSummary } from '../src/discord/battle/lobby-panel.ts';
import { action, type Command, required, text } from '../src/discord/command.ts';
import { fleetOption } from '../src/discord/fleet-option.ts';
import { designSheet } from '../src/render/sheet.ts';
import { plain } from '../src/render/text.ts';
import type { Fleet } from '../src/rules/battle/fleet.ts';
import { fleetNamed, myFleets, readyFleets, registerFleet, usableFleets } from '../src/service/fleets.ts';

const fleetLine = (fleet: Fleet): string => `**${plain(fleet.name)}**: ${plain(fleetSummary(fleet))}`;

function roster({ ships }: Fleet): string[] {
  return ships.map(
    ({ name, design, officer }) => `• ${plain([name, design.name, officer].filter(Boolean).join(', '))}`,
  );
}

export const fleet: Command = {
  name: 'fleet',
  description: 'Your fleets in this server',
  subcommands: {
    register: action({
      description: 'Make a ready fleet your own',
      options: { ready: required(fleetOption('A ready fleet', readyFleets)), name: text('Your own name for it', 60) },
      async run(context, { ready, name }) {
        const stock = fleetNamed(readyFleets(context), ready);
        const mine = { ...stock, name: name?.trim() ?? stock.name };
        await registerFleet(context, mine);
        return {
          text: `Registered ${fleetLine(mine)}. Bring it with /battle new or /battle join.`,
          body: roster(mine),
        };
      },
    }),
    list: action({
      description: 'Your fleets, and the ready ones',
      options: {},
      async run(context) {
        const mine = (await myFleets(context)).map(fleetLine);
        return {
          text:
            mine.length > 0
              ? '### Fleets'
              : 'You have no fleet yet. Use /fleet register, or bring a ready one to any battle.',
          body: [
            ...(mine.length > 0 ? ['__Yours__', ...mine] : []),
            '__Ready__',
            ...readyFleets(context).map(fleetLine),
          ],
        };
      },
    }),
    show: action({
      description: "A fleet's ships and their designs",
      options: { fleet: required(fleetOption('Yours, or a ready one', usableFleets)) },
      async run(context, values) {
        const shown = fleetNamed(await usableFleets(context), values.fleet);
        const designs = new Map(shown.ships.map(({ design }) => [design.id, design]));
        return {
          text: fleetLine(shown),
          body: [...roster(shown), ...[...designs.values()].flatMap((design) => ['', ...designSheet(design)])],
        };
      },
    }),
  },
};
