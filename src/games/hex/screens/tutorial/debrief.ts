import { eventsBefore, look } from '../../../../engine/log/look.ts';
import type { Context } from '../../../../ui/context.ts';
import { type Button, button, buttons } from '../../../../ui/control.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import { drawMap } from '../../pictures/map/map.ts';
import type { Receipt } from '../../play/commits.ts';
import { BATTLE } from '../../play/kind.ts';
import { FLAGSHIP } from '../../play/tutorial.ts';
import { accounts, type BattleScene, headlines } from '../../text/dispatch.ts';
import { namedTag } from '../../text/marks.ts';
import { battleReport } from '../../text/report.ts';
import { orderText } from '../order-text.ts';

async function lastScene(context: Context, id: number): Promise<BattleScene> {
  const { game, view } = await look(context, BATTLE, id);
  return { view, events: await eventsBefore(context.service, BATTLE, game) };
}

function onward(id: number, { view }: BattleScene): Button {
  return button(view.result ? 'See how it ended' : 'Next lesson', { control: 'lesson', game: { id } }, 'main');
}

/** A tutorial makes no posts, so a commit is answered with the step's report. */
export async function debrief(context: Context, id: number, { stepName, view, orders }: Receipt): Promise<Message> {
  const scene = await lastScene(context, id);
  const own = orders.filter(({ ship }) => ship === FLAGSHIP).map((order) => orderText(view, order));
  const hasDice = scene.events.some(({ type }) => type === 'attack');
  const dice = button(hasDice ? 'Every die' : 'Details', { control: 'lesson-dice', game: { id } });
  return {
    text: lines(`✅ **${stepName}**`, ...headlines([scene])),
    picture: await drawMap(scene),
    body: [...own, ...accounts([scene]).flat()],
    rows: [buttons(onward(id, scene), dice)],
  };
}

/** It takes the report's place, so it too leads on to the next lesson. */
export async function lessonDice(context: Context, id: number): Promise<Message> {
  const scene = await lastScene(context, id);
  return {
    text: '🎲 **Every die** of the last step',
    body: battleReport(scene.events, scene.view, namedTag),
    rows: [buttons(onward(id, scene))],
  };
}
