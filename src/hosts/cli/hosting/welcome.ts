import { deploy } from '../../../games/hex/play/commits.ts';
import { type BattleRequest, joinBattle, openBattle, startBattle } from '../../../games/hex/play/lobby.ts';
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

async function openPractice(context: Context, request: Partial<BattleRequest>): Promise<number> {
  return (await openBattle(context, { ...request, name: 'Practice', thread: context.threadsAllowed })).id;
}

/** A further act of the same press, by the same player or another. */
function further(context: Context, act: string, userId = context.userId): Context {
  return { ...context, userId, interactionId: `${context.interactionId}/${act}` };
}

/** The welcome's buttons. One acts for two players at once, so only a practice table may have it. */
export function practiceControls(players: string[]): Controls {
  return {
    solo: sharingTaps(async (context) => {
      const id = await openPractice(context, { computer: { strength: 'cadet' } });
      await deploy(further(context, 'deploy'), { id }, 'line');
      return { text: `Game ${id} is deployed: open its thread. You are Blue.` };
    }, DOUBLE_TAP_MS),
    practice: sharingTaps(async (context) => {
      const rival = players.find((id) => id !== context.userId) ?? '';
      const id = await openPractice(context, { fleet: 'Home Squadron' });
      await joinBattle(further(context, 'join', rival), id, { fleet: 'Dawn Flight' });
      await startBattle(further(context, 'start', rival), id);
      await deploy(further(context, 'deploy', rival), { id }, 'screen');
      await deploy(further(context, 'deploy too'), { id }, 'line');
      return { text: `Game ${id} is deployed: open its thread. You are Blue. Switch to <@${rival}> to play Red.` };
    }, DOUBLE_TAP_MS),
  };
}
