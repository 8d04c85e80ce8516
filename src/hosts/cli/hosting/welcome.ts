import { deploy } from '../../../games/hex/play/commits.ts';
import { joinBattle, openBattle, startBattle } from '../../../games/hex/play/lobby.ts';
import { TUTORIAL_BUTTON } from '../../../games/hex/screens/tutorial/controls.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons, type Controls } from '../../../ui/control.ts';
import { sharingTaps } from '../../../ui/double-tap.ts';
import { lines, type Message } from '../../../ui/message.ts';

const DOUBLE_TAP_MS = 1000;

export const WELCOME: Message = {
  text: lines(
    '## Welcome to hexfleet',
    'This is a practice table: the real bot, talking to a stand-in for Discord on your own machine.',
    'Play the computer with a ready fleet, learn in the tutorial, or start a battle in which you play both sides. `/help` has the rest.',
  ),
  rows: [
    buttons(
      button('Play the computer', { control: 'solo' }, 'go'),
      TUTORIAL_BUTTON,
      button('Start a battle', { control: 'practice' }),
    ),
  ],
};

/** The welcome's buttons. One acts for two players at once, so only a practice table may have it. */
export function practiceControls(players: string[]): Controls {
  return {
    solo: sharingTaps(async (context) => {
      const { id } = await openBattle(context, {
        name: 'Practice',
        computer: { strength: 'cadet' },
        thread: context.threadsAllowed,
      });
      await deploy({ ...context, interactionId: `${context.interactionId}/deploy` }, { id }, 'line');
      return { text: `Game ${id} is deployed: open its thread. You are Blue.` };
    }, DOUBLE_TAP_MS),
    practice: sharingTaps(async (context) => {
      const rival = players.find((id) => id !== context.userId) ?? '';
      const as = (userId: string, act: string): Context => ({
        ...context,
        userId,
        interactionId: `${context.interactionId}/${act}`,
      });
      const { id } = await openBattle(context, {
        name: 'Practice',
        fleet: 'Home Squadron',
        thread: context.threadsAllowed,
      });
      await joinBattle(as(rival, 'join'), id, { fleet: 'Dawn Flight' });
      await startBattle(as(rival, 'start'), id);
      await deploy(as(rival, 'deploy'), { id }, 'screen');
      await deploy(as(context.userId, 'deploy too'), { id }, 'line');
      return { text: `Game ${id} is deployed: open its thread. You are Blue. Switch to <@${rival}> to play Red.` };
    }, DOUBLE_TAP_MS),
  };
}
