import { look } from '../../../../engine/log/look.ts';
import type { Context } from '../../../../ui/context.ts';
import { type Button, button, buttons, type Controls } from '../../../../ui/control.ts';
import { sharingTaps } from '../../../../ui/double-tap.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import { requirePermissions } from '../../../../ui/permissions.ts';
import { plain } from '../../../../ui/text/text.ts';
import { drawMap } from '../../pictures/map/map.ts';
import { BATTLE } from '../../play/kind.ts';
import { orderSheet } from '../../play/order-sheet.ts';
import { openTutorial } from '../../play/tutorial.ts';
import { verdict } from '../../rules/verdict.ts';
import { fleetPanel } from '../orders/fleet-panel.ts';
import { lessonDice } from './debrief.ts';

export const TUTORIAL_BUTTON: Button = button('Tutorial', { control: 'tutorial' }, 'main');

/** The open lesson or the battle's end. */
async function nextLesson(context: Context, id: number): Promise<Message> {
  const { view } = await look(context, BATTLE, id);
  if (!view.result) return fleetPanel(await orderSheet(context, { id }));
  return {
    text: lines(
      '### 🎓 The tutorial is over',
      `🏁 **${plain(verdict(view, view.result).sentence)}.**`,
      'For a full battle, use `/battle new`: with a friend, or with its `computer` option. ' +
        '`/rules` has the rest, such as boarding and docking.',
    ),
    picture: await drawMap({ view }),
    rows: [buttons({ ...TUTORIAL_BUTTON, label: 'Play it again' })],
  };
}

export const tutorialControls: Controls = {
  tutorial: sharingTaps(async (context) => {
    requirePermissions(context);
    return nextLesson(context, await openTutorial(context));
  }),
  lesson: { run: (context, { game }) => nextLesson(context, game.id) },
  'lesson-dice': { run: (context, { game }) => lessonDice(context, game.id) },
};
