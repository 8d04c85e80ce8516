import { say } from '../../lib/phrase.ts';
import { type Act, type Deed, withoutRolledBack } from '../../lib/rulings/act.ts';
import { SIDE_NAMES } from '../../lib/seats.ts';
import { spanText } from '../../lib/wording.ts';
import { proseLines } from './prose.ts';
import { plain } from './text.ts';

function rollText({ faces, dice, modifier = 0 }: Extract<Deed, { type: 'roll' }>): string {
  const [sign, size] = [modifier < 0 ? '-' : '+', Math.abs(modifier)];
  const shown = dice.join(' + ');
  const total = dice.reduce((sum, die) => sum + die, modifier);
  if (modifier !== 0) return `rolled ${dice.length}d${faces}${sign}${size}: ${shown} ${sign} ${size} = ${total}`;
  return `rolled ${dice.length}d${faces}: ${shown}${dice.length > 1 ? ` = ${total}` : ''}`;
}

function deedText(deed: Deed, inFull: boolean): string {
  switch (deed.type) {
    case 'pause':
      return 'paused the game';
    case 'resume':
      return 'resumed the game';
    case 'extend':
      return `added ${spanText(deed.minutes)} to the deadline`;
    case 'resolve':
      return 'resolved the step, with defaults for those who were awaited';
    case 'replace':
      return `gave ${SIDE_NAMES[deed.seat]}'s seat to ${deed.captain ? 'the captain' : 'another player'}`;
    case 'ruling':
      return say(inFull ? deed.detail : deed.told);
    case 'narrate':
      return `narrated: ${deed.text}`;
    case 'roll':
      return rollText(deed);
    case 'view':
      return 'looked at the game with no fog';
    case 'rollback':
      return `rolled the game back to ${say(deed.name)}, with ${deed.fresh ? 'fresh' : 'the same'} dice`;
  }
}

/** An act as a sentence, not escaped. `inFull` adds what fog hides. */
export function actText({ deed, reason, secret, by }: Act, inFull: boolean): string {
  const who = by === 'gm' ? 'The GM' : 'The players';
  return `${who} ${secret ? 'secretly ' : ''}${deedText(deed, inFull)}${reason ? ` (${say(reason)})` : ''}`;
}

/** An act as Markdown: one line, unless it is a narration in paragraphs. */
export function actLine(act: Act, inFull: boolean): string {
  const { deed, reason } = act;
  if (deed.type === 'narrate') {
    const opening = plain(actText({ ...act, deed: { ...deed, text: '' }, reason: '' }, inFull));
    const story = `${proseLines(deed.text).join('\n')}${reason && ` ${plain(`(${say(reason)})`)}`}`;
    return `⚖️ ${opening} ${story}${/[\p{L}\p{N})]$/u.test(story) ? '.' : ''}`;
  }
  const text = actText(act, inFull);
  return `⚖️ ${plain(text)}${/[.!?…]["'”’]?$/.test(text) ? '' : '.'}`;
}

/** What was kept from the players until the end, as lines of Markdown: secret acts, and details that fog hid. */
export function revelations(log: readonly { step: number; act?: Act | null }[]): string[] {
  const stands = new Set(withoutRolledBack(log.map(({ step, act = null }) => ({ step, act }))).map(({ act }) => act));
  const kept = log.flatMap(({ act }) => (act && (act.secret || actText(act, true) !== actText(act, false)) ? act : []));
  const line = (act: Act): string =>
    `${actLine(act, true)}${act.deed.type === 'ruling' && !stands.has(act) ? ' This was rolled back.' : ''}`;
  return kept.length > 0 ? ['', '**Now it can be told**', ...kept.flatMap((act) => line(act).split('\n'))] : [];
}
