import { offers } from '../src/engine/gm/offers.ts';
import { Refused } from '../src/engine/refused.ts';
import { uploadsOf } from '../src/engine/uploads/uploads.ts';
import { campaignActions } from '../src/games/campaign/screens/gm.ts';
import { boardGroup } from '../src/games/hex/screens/gm.ts';
import { action, type Command, choice, person, required, suggested, text } from '../src/ui/command.ts';
import { minutesOf, spanOption } from '../src/ui/games/clock-options.ts';
import { gameMeant } from '../src/ui/games/game-option.ts';
import { gmAction, rollbackAction, ruled, SIDES, seatOrNone, secret, WINNERS } from '../src/ui/gm/act.ts';
import { clubActions, clubControls } from '../src/ui/gm/club.ts';
import { dashboardMessage } from '../src/ui/gm/dashboard.ts';
import { confirmControls } from '../src/ui/gm/outcome.ts';
import { setupAction, setupControls } from '../src/ui/gm/setup.ts';
import { diceOf, storyOf } from '../src/ui/gm/typed.ts';

const ship = required(
  suggested('Which ship', async (context, typed) =>
    offers(context, (await gameMeant(context, typed)).id, (umpire, view) => umpire.ships(view)),
  ),
);
const stat = suggested('What to change', async (context, typed) =>
  offers(context, (await gameMeant(context, typed)).id, (umpire, view) => umpire.stats(view, typed.ship ?? '')),
);
const design = suggested('What kind of ship', async (context, typed) => {
  const uploads = await uploadsOf(context);
  return offers(context, (await gameMeant(context, typed)).id, (umpire, view) => umpire.designs(view, uploads));
});

export const gm: Command = {
  name: 'gm',
  description: "A game master's tools",
  subcommands: {
    setup: setupAction,
    dashboard: action({
      description: 'Every game, who is late, and posts that could not be delivered',
      options: {},
      run: dashboardMessage,
    }),
    pause: gmAction('Stop a game until you resume it', {}, () => ({ type: 'pause' })),
    resume: gmAction('End any pause', {}, () => ({ type: 'resume' })),
    extend: gmAction('Add time to the deadline', { by: required(spanOption) }, ({ by }) => ({
      type: 'extend',
      minutes: minutesOf(by) ?? 0,
    })),
    resolve: gmAction('Resolve the open step now, with defaults', {}, () => ({ type: 'resolve' })),
    replace: gmAction(
      'Give a seat to another player, or to the captain',
      { side: required(choice('Whose seat', SIDES)), player: person('Who takes it. By default, the captain') },
      ({ side, player }) => {
        if (player?.bot) throw new Refused('player', 'A bot cannot take a seat. Leave the player out for the captain.');
        return { type: 'replace', seat: Number(side), userId: player?.id ?? null };
      },
    ),
    end: gmAction('End a game with a ruling', { winner: required(choice('Who wins', WINNERS)) }, ({ winner }) =>
      ruled({ type: 'end', winner: seatOrNone(winner) }),
    ),
    edit: gmAction(
      'Change a stat of a ship',
      { ship, stat: required(stat), value: required(text('Its new value, or a change such as +2 or -1')), secret },
      ({ ship, stat, value }) => ruled({ type: 'edit', ship, stat, value }),
    ),
    spawn: gmAction(
      'Add a ship',
      {
        side: required(choice<string>('Whose it is', { ...SIDES, none: 'Neutral' })),
        design: required(design),
        at: text('A hex and a facing, such as 1012 NE. In a campaign, a place', 40),
        name: text("The ship's name", 40),
        secret,
      },
      ({ side, design, at = null, name = null }) => ruled({ type: 'spawn', seat: seatOrNone(side), design, at, name }),
    ),
    remove: gmAction('Take a ship out of the game', { ship, secret }, ({ ship }) => ruled({ type: 'remove', ship })),
    narrate: gmAction(
      'Tell the players something',
      { text: required(text('What happens. Type \\n for a new line', 800)), secret },
      ({ text }) => ({ type: 'narrate', text: storyOf(text) }),
    ),
    roll: gmAction(
      'Roll dice that anyone can check afterwards',
      { dice: required(text('Such as 2d6, d100 or 1d20+5', 20)), secret },
      ({ dice }) => diceOf(dice),
    ),
    view: gmAction('See a game with no fog. You can then never play in it', { secret }, () => ({ type: 'view' })),
    rollback: rollbackAction('Go back to an earlier step, after a preview', 'gm'),
    board: boardGroup,
    ...campaignActions,
    // The last of the 25 that Discord allows, so every new tool goes in here.
    server: { description: "Tools for all of this server's games", subcommands: clubActions },
  },
  controls: { ...confirmControls, ...setupControls, ...clubControls },
};
