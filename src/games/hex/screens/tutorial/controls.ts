import { eventsBefore, look } from '../../../../engine/log/look.ts';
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
import { battleReport } from '../../text/report.ts';
import { fleetPanel } from '../orders/fleet-panel.ts';

export const TUTORIAL_BUTTON: Button = button('Tutorial', { control: 'tutorial' }, 'main');

/** The open lesson or the battle's end, with the report and map of the step before. */
async function nextLesson(context: Context, id: number): Promise<Message> {
  const { game, view } = await look(context, BATTLE, id);
  const events = await eventsBefore(context.service, BATTLE, game);
  const fought = events.some((event) => event.type === 'resolving' && event.step !== 'deploy');
  const report = fought ? ['__What just happened__', ...battleReport(events, view)] : [];
  if (!view.result)
    return fleetPanel(await orderSheet(context, { id }), fought ? [...report, '', '__Your ships__'] : [], 0, events);
  return {
    text: lines(
      '### 🎓 The tutorial is over',
      `🏁 **${plain(verdict(view, view.result).sentence)}.**`,
      'For a full battle, use `/battle new`: with a friend, or with its `computer` option. ' +
        '`/rules` has the rest, such as boarding and docking.',
    ),
    picture: await drawMap({ view, events }),
    body: report,
    rows: [buttons({ ...TUTORIAL_BUTTON, label: 'Play it again' })],
  };
}

export const tutorialControls: Controls = {
  tutorial: sharingTaps(async (context) => {
    requirePermissions(context);
    return nextLesson(context, await openTutorial(context, context.threadsAllowed));
  }),
  lesson: { run: (context, { game }) => nextLesson(context, game.id) },
};
