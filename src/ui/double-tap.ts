import type { Context } from './context.ts';
import { type Control, digestOf, type Press } from './control.ts';
import type { Message } from './message.ts';

// A double tap is two interactions. These keep a control that makes something from making two.

/**
 * Stands in for the interaction's id when a control is drawn `once`. The same pick on the same drawing is then the same
 * interaction, which the service does only once.
 */
export function tapId(userId: string, drawing: string, { values, fields, picked, files }: Press): string {
  const brought = Object.values(files).map((file) => [file?.name, file?.size]);
  return digestOf([userId, drawing, values, fields, picked, brought]).toString('base64url');
}

/**
 * For a button on a public post, which is never drawn afresh. A user who taps it again while it is at work, or up to
 * `lingerMs` later, gets the first tap's answer.
 */
export function sharingTaps(run: (context: Context) => Promise<Message>, lingerMs = 0): Control {
  const answers = new Map<string, Promise<Message>>();
  return {
    run(context) {
      const who = `${context.serverId} ${context.userId}`;
      const forget = (): void => void setTimeout(() => answers.delete(who), lingerMs).unref();
      const answer = answers.get(who) ?? run(context).finally(forget);
      answers.set(who, answer);
      return answer;
    },
  };
}
