import { confirm, type Outcome } from '../../engine/gm/acts.ts';
import type { Waypoint } from '../../engine/gm/rollback.ts';
import { button, buttons, type Controls } from '../control.ts';
import { screensOf } from '../games/module.ts';
import { consentText } from '../games/seats.ts';
import { lines, type Message } from '../message.ts';
import { actLine, actText } from '../text/acts.ts';
import { plain } from '../text/text.ts';
import { decreeText, undoneLine } from './words.ts';

function undoneLines({ steps, acts }: Waypoint): string[] {
  return [
    '**This undoes**',
    ...steps.map((name) => `- ${plain(name)}`),
    ...acts.map(undoneLine),
    '- Whatever has been committed or drafted for the open step and later ones',
    'Standing orders are kept, and deadlines start again.',
  ];
}

export async function outcomeMessage(outcome: Outcome): Promise<Message> {
  if (outcome.type === 'asked') return { text: consentText(outcome.game, outcome.seats) };
  if (outcome.type === 'unconfirmed') {
    const { decree, game, ticket, undone, seated } = outcome;
    const address = { control: 'gm-confirm', game: { id: game.id } };
    return {
      text: `Game ${game.id}: ${decreeText(game, decree, seated)}?`,
      body: undone ? undoneLines(undone) : [],
      rows: [
        buttons(
          button('Confirm', { ...address, args: [ticket, 'yes'] }, 'danger'),
          button('Cancel', { ...address, args: [ticket, 'no'] }),
        ),
      ],
    };
  }
  const { act, inFull, game, view, events } = outcome;
  const wording = inFull && actText(act, true) !== actText(act, false) ? `, as: ${plain(actText(act, false))}` : '';
  const told = act.secret
    ? '-# The players learn of it when the game ends.'
    : `-# It is announced in the game's channel${wording}.`;
  if (view === undefined) return { text: lines(actLine(act, inFull), told) };
  const shown = await screensOf(game).withoutFog(view, events);
  return { ...shown, text: lines(shown.text, `${told} You can no longer take a seat in this game.`) };
}

export const confirmControls: Controls = {
  'gm-confirm': {
    async run(context, { game, args: [ticket, answer] }) {
      const number = /^\d{1,9}$/.test(ticket ?? '') ? Number(ticket) : 0;
      const outcome = await confirm(context, game.id, number, answer === 'yes');
      return outcome ? outcomeMessage(outcome) : { text: 'Nothing was changed.' };
    },
  },
};
