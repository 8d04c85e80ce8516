import { lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { intentsFor } from '../../captain/planning/intents.ts';
import { isTutorial } from '../../content/tutorial.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { FLAGSHIP } from '../../play/tutorial.ts';
import { strikesOf } from '../../rules/combat/strikes.ts';
import { checkOrder } from '../../rules/orders/check.ts';
import { scoreLine } from '../../text/score.ts';
import { inWords } from '../orders/intent-text.ts';
import { activeShips } from '../orders/ship-lines.ts';
import { COURSE, FIRST_COURSE, type Lesson } from './lessons.ts';

/** The target that the lessons speak of. */
const HULK = 'B1';

/** What to press next. It is worked out from the battle as it stands, so it holds whatever the player has done. */
function task(now: OrderSheet, { practice, steer }: Partial<Lesson>, picked?: string): string {
  const { view, present, draft, plan } = now;
  const back = picked ? '**Back to the fleet**, then ' : '';
  if (view.step !== present.step)
    return `This is a later step. Press ${back}**${present.step}** to return to the lesson.`;
  if (view.step === 'end' && draft.length === 0) return `To stay and fight, press ${back}**Commit: all stay**.`;

  const ship = activeShips(now).find(({ id }) => id === FLAGSHIP);
  const pick = picked === FLAGSHIP ? '' : `**Pick a ship**: **${FLAGSHIP}**. `;
  const given = draft.find((order) => order.ship === FLAGSHIP);
  const canSteer =
    steer && !checkOrder(view, now.seat, { ship: FLAGSHIP, kind: 'move', path: steer.path, dock: null }, []);
  const steered = canSteer && (given ? given.kind === 'move' && steer.presses[given.path] : steer.presses['']);
  if (steered) return `${pick}Press ${steered}.`;
  if (!ship || given || view.step === 'end') return `Press ${back}**Commit**.`;

  const intents = practice ? intentsFor(view, ship, draft).filter(({ order }) => practice(order)) : [];
  const intent = intents.find(({ order }) => strikesOf(view, ship, order)[0]?.targets[0] === HULK) ?? intents[0];
  if (intent) {
    const [choice = ''] = inWords(view, ship, intent.order).split(':');
    return `${pick}Under **What should it do?** choose **${plain(choice)}**.`;
  }
  // Suggest passes over a ship that has a standing order.
  const control = plan.standing[FLAGSHIP]?.stance ? 'Commit' : 'Suggest';
  return `${practice || steer ? `${FLAGSHIP} cannot try this as things stand. ` : ''}Press ${back}**${control}**.`;
}

/** An order panel with its lesson, if the battle is a tutorial. `picked` is the ship that the panel shows. */
export function withLesson(now: OrderSheet, panel: Message, picked?: string): Message {
  const { present } = now;
  if (!isTutorial(present)) return panel;
  const { lessons, lastWords } = present.scenario.edition ? COURSE : FIRST_COURSE;
  const index = (present.turn - 1) * 5 + (typeof present.step === 'number' ? present.step - 1 : 4);
  const lesson = lessons[index] ?? lastWords;
  const number = index < lessons.length ? `Lesson ${index + 1} of ${lessons.length}: ` : '';
  const next = `👉 ${task(now, lesson, picked)}`;
  // The panel's own advice would compete with the lesson's, so only its heading stays.
  const heading = panel.text.split('\n')[0]?.replace('###', '-#');
  return {
    ...panel,
    text: lines(`### 🎓 ${number}${lesson.title}`, lesson.rule, next, heading, scoreLine(present)),
    // On a phone, the top of the panel is out of sight from its controls.
    body: [...(panel.body ?? []), '', next],
  };
}
