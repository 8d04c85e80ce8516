import { lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { intentsFor } from '../../captain/planning/intents.ts';
import { isTutorial } from '../../content/tutorial.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { FLAGSHIP } from '../../play/tutorial.ts';
import { inWords } from '../orders/intent-text.ts';
import { activeShips } from '../orders/ship-lines.ts';
import { LAST_WORDS, LESSONS, type Lesson } from './lessons.ts';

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
  const steered = given ? given.kind === 'move' && steer?.[given.path] : steer?.[''];
  if (steered) return `${pick}Press ${steered}.`;
  if (!ship || given || view.step === 'end') return `Press ${back}**Commit**.`;

  const intent = practice && intentsFor(view, ship, draft).find(({ order }) => practice(order));
  if (intent) {
    const [choice = ''] = inWords(view, ship, intent.order).split(':');
    return `${pick}Under **What should it do?** choose **${plain(choice)}**.`;
  }
  // Suggest passes over a ship that has a standing order.
  const control = plan.standing[FLAGSHIP]?.stance ? 'Commit' : 'Suggest';
  return `${practice ? `${FLAGSHIP} cannot try this as things stand. ` : ''}Press ${back}**${control}**.`;
}

/** An order panel with its lesson, if the battle is a tutorial. `picked` is the ship that the panel shows. */
export function withLesson(now: OrderSheet, panel: Message, picked?: string): Message {
  const { present } = now;
  if (!isTutorial(present)) return panel;
  const index = LESSONS.findIndex(({ turn, step }) => turn === present.turn && step === present.step);
  const lesson = LESSONS[index] ?? LAST_WORDS;
  const number = index < 0 ? '' : `Lesson ${index + 1} of ${LESSONS.length}: `;
  const next = `👉 ${task(now, lesson, picked)}`;
  // The panel's own advice would compete with the lesson's, so only its heading stays.
  const heading = panel.text.split('\n')[0]?.replace('###', '-#');
  return {
    ...panel,
    text: lines(`### 🎓 ${number}${lesson.title}`, lesson.rule, next, heading),
    // On a phone, the top of the panel is out of sight from its controls.
    body: [...(panel.body ?? []), '', next],
  };
}
