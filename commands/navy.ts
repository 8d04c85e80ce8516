import { unlessRefused } from '../src/engine/refused.ts';
import { navyNamed } from '../src/games/hex/content/fleet-file.ts';
import { contentFor } from '../src/games/hex/play/content.ts';
import { designTraits } from '../src/games/hex/screens/fleet/builder.ts';
import { navyOption, typedEdition } from '../src/games/hex/screens/fleet/options.ts';
import { designSheet } from '../src/games/hex/text/sheet.ts';
import { type Edition, editionName, editionOf } from '../src/lib/edition.ts';
import { oneLine } from '../src/lib/wording.ts';
import { action, type Command } from '../src/ui/command.ts';
import type { Context } from '../src/ui/context.ts';
import { button, buttons, MENU_LIMIT, menu, pageOf } from '../src/ui/control.ts';
import { shownEdition } from '../src/ui/games/edition-option.ts';
import { lines, type Message } from '../src/ui/message.ts';
import { plain } from '../src/ui/text/text.ts';

async function browse(context: Context, asked?: Edition, name?: string, page = 0, designId?: string): Promise<Message> {
  const content = await contentFor(context, asked);
  const { edition } = content;
  const navies = menu(
    'Navy',
    { control: 'navy', args: ['', 0, edition] },
    content.navies.map((each) => ({ label: oneLine(each.name), value: each.id })),
  );
  if (name === undefined) {
    return {
      text: '### Navies',
      body: content.navies.flatMap((each) => [`**${plain(each.name)}**`, plain(each.about), '']),
      rows: [navies],
    };
  }
  const navy = unlessRefused(navyNamed(content, name));
  const design = navy.designs.find(({ id }) => id === designId);
  const shown = pageOf(navy.designs, page);
  return {
    text: lines(
      `### ${plain(navy.name)}`,
      !design && plain(navy.about),
      `-# Figures are the ${editionName(editionOf(navy))}'s.`,
    ),
    body: design
      ? [
          ...designSheet(design),
          '-# Figures are for the nearest, best and farthest range. A d10 hits on its number or less, but never on a 10.',
        ]
      : shown.map((each) => `**${plain(each.name)}**\n-# ${designTraits(each)}`),
    rows: [
      menu(
        'Design',
        { control: 'navy', args: [navy.id, page, edition] },
        shown.map((each) => ({ label: oneLine(each.name), value: each.id, description: designTraits(each) })),
      ),
      navies,
      buttons(
        button('Build a fleet', { control: 'fleet-start', args: [navy.id], once: true }, 'main'),
        navy.designs.length > MENU_LIMIT &&
          button('More designs', { control: 'navy', args: [navy.id, page + 1, edition] }),
      ),
    ],
  };
}

export const navy: Command = {
  name: 'navy',
  controls: {
    navy: {
      run(context, { args: [id, page, typed], values: [picked] }) {
        const edition = typedEdition({ edition: typed });
        return id ? browse(context, edition, id, Number(page), picked) : browse(context, edition, picked);
      },
    },
  },
  ...action({
    description: 'Browse the navies and their designs',
    options: { navy: navyOption('A navy'), edition: shownEdition },
    run: (context, values) => browse(context, values.edition, values.navy),
  }),
};
