import { lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { intentsFor } from '../../captain/planning/intents.ts';
import { isTutorial } from '../../content/tutorial.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { FLAGSHIP } from '../../play/tutorial.ts';
import { strikesOf } from '../../rules/combat/strikes.ts';
import { checkOrder } from '../../rules/orders/check.ts';
import type { Order } from '../../rules/orders/order.ts';
import { inWords, MORE_ORDERS } from '../orders/intent-text.ts';
import { activeShips } from '../orders/ship-lines.ts';
import { COURSE, FIRST_COURSE, type Lesson } from './lessons.ts';

/** The target that the lessons speak of. */
const HULK = 'B1';

/** Which of the order panels is shown. A ship's has a menu, unless it is being steered. */
type Face = 'fleet' | 'tools' | { ship: string; menu?: { placeholder: string; orders: Order[] } };

/** What to press next. It is worked out from the battle as it stands, so it holds whatever the player has done. */
function task(now: OrderSheet, { practice, steer }: Partial<Lesson>, face: Face): string {
  const { view, present, draft, plan } = now;
  const picked = typeof face === 'string' ? undefined : face;
  const back = picked ? '**Fleet**, then ' : '';
  if (view.step !== present.step)
    return `This is a later step. Press ${back}**${present.step}** to return to the lesson.`;
  if (view.step === 'end' && draft.length === 0) return `To stay and fight, press ${back}**Commit: all stay**.`;
  const ship = activeShips(now).find(({ id }) => id === FLAGSHIP);
  const pick = `Press ${face === 'fleet' ? '' : '**Fleet**, then '}**${FLAGSHIP}**.`;
  const given = draft.find((order) => order.ship === FLAGSHIP);
  const canSteer =
    steer && !checkOrder(view, now.seat, { ship: FLAGSHIP, kind: 'move', path: steer.path, dock: null }, []);
  const steered = canSteer && (given ? given.kind === 'move' && steer.presses[given.path] : steer.presses['']);
  if (steered) return picked?.ship !== FLAGSHIP ? pick : `Press ${picked.menu ? '**Steer**, then ' : ''}${steered}.`;
  if (!ship || given || view.step === 'end') return `Press ${back}**Commit**.`;
  const isAtHulk = (order: Order): boolean => strikesOf(view, ship, order)[0]?.targets[0] === HULK;
  const fitting = practice ? intentsFor(view, ship, draft).flatMap(({ order }) => (practice(order) ? order : [])) : [];
  if (fitting.length > 0) {
    if (picked?.ship !== FLAGSHIP) return pick;
    if (!picked.menu) return 'Press **Choices**.';
    const order = picked.menu.orders.find((each) => practice?.(each) && (isAtHulk(each) || !fitting.some(isAtHulk)));
    const [choice = ''] = order ? inWords(view, ship, order).split(':') : [MORE_ORDERS];
    return `Under **${picked.menu.placeholder}** choose **${plain(choice)}**.`;
  }
  // Suggest passes over a ship that has a standing order.
  const control = plan.standing[FLAGSHIP]?.stance ? 'Commit' : 'Suggest';
  return `${practice || steer ? `${FLAGSHIP} cannot try this as things stand. ` : ''}Press ${back}**${control}**.`;
}

/** An order panel with its lesson, if the battle is a tutorial. */
export function withLesson(now: OrderSheet, panel: Message, face: Face): Message {
  const { present } = now;
  if (!isTutorial(present)) return panel;
  const { lessons, lastWords } = present.scenario.edition ? COURSE : FIRST_COURSE;
  const index = (present.turn - 1) * 5 + (typeof present.step === 'number' ? present.step - 1 : 4);
  const lesson = lessons[index] ?? lastWords;
  const number = index < lessons.length ? `Lesson ${index + 1} of ${lessons.length}: ` : '';
  const next = `👉 ${task(now, lesson, face)}`;
  // The panel's own advice would compete with the lesson's, so only its heading stays.
  const heading = panel.text.split('\n')[0]?.replace('###', '-#');
  return {
    ...panel,
    text: lines(heading),
    prompt: lines(`### 🎓 ${number}${lesson.title}`, lesson.rule, next),
  };
}
