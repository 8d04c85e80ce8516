import { unlessRefused } from '../src/engine/refused.ts';
import { navyNamed } from '../src/games/hex/content/fleet-file.ts';
import { contentFor } from '../src/games/hex/play/content.ts';
import { designTraits } from '../src/games/hex/screens/fleet/builder.ts';
import { navyOption } from '../src/games/hex/screens/fleet/options.ts';
import { designSheet } from '../src/games/hex/text/sheet.ts';
import { oneLine } from '../src/lib/wording.ts';
import { action, type Command } from '../src/ui/command.ts';
import type { Context } from '../src/ui/context.ts';
import { button, buttons, MENU_LIMIT, menu, pageOf } from '../src/ui/control.ts';
import { lines, type Message } from '../src/ui/message.ts';
import { plain } from '../src/ui/text/text.ts';

async function browse(context: Context, name?: string, page = 0, designId?: string): Promise<Message> {
  const content = await contentFor(context);
  const navies = menu(
    'Navy',
    { control: 'navy' },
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
    text: lines(`### ${plain(navy.name)}`, !design && plain(navy.about)),
    body: design
      ? [
          ...designSheet(design),
          '-# Range and accuracy are given at nearest, best and farthest. A d10 hits on the accuracy, plus computers, or less.',
        ]
      : shown.map((each) => `**${plain(each.name)}**\n-# ${designTraits(each)}`),
    rows: [
      menu(
        'Design',
        { control: 'navy', args: [navy.id, page] },
        shown.map((each) => ({ label: oneLine(each.name), value: each.id, description: designTraits(each) })),
      ),
      navies,
      buttons(
        button('Build a fleet', { control: 'fleet-start', args: [navy.id], once: true }, 'main'),
        navy.designs.length > MENU_LIMIT && button('More designs', { control: 'navy', args: [navy.id, page + 1] }),
      ),
    ],
  };
}

export const navy: Command = {
  name: 'navy',
  controls: {
    navy: {
      run: (context, { args: [id, page], values: [picked] }) =>
        id ? browse(context, id, Number(page), picked) : browse(context, picked),
    },
  },
  ...action({
    description: 'Browse the navies and their designs',
    options: { navy: navyOption('A navy') },
    run: (context, values) => browse(context, values.navy),
  }),
};
