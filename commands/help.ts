import { TUTORIAL_BUTTON } from '../src/games/hex/screens/tutorial/controls.ts';
import { action, type Command } from '../src/ui/command.ts';
import { buttons } from '../src/ui/control.ts';

const GUIDE = [
  '**To start**',
  '1. `/battle new` opens a battle with a ready fleet, or one from `/fleet register`.',
  '2. Your opponent presses **Join**, and either of you presses **Start**.',
  '3. Each presses **Deploy** and picks a formation.',
  '',
  '**Each phase**',
  'A turn has four phases, and each ship takes one action a phase. Move and turn points last the whole turn.',
  '1. Press **Orders** on the latest post. Tap a ship and what it should do, or press **Suggest**.',
  '2. Press **Commit**. When all have, the phase is resolved and the map is posted.',
  'After the fourth phase, a damaged fleet may withdraw ships.',
  'To type instead: `/order`, or `/orders lines: A1 move F3 R F2; A2 fire all B1`, then `/commit`.',
  '',
  '**A quick battle**',
  '`/quick challenge` fights a player or the computer with ten-sided dice and no map. It needs no set-up.',
  '',
  '**A campaign**',
  '`/campaign new` opens a war over a star system, for two to eight. Press **Orders** each turn; battles get their own threads. `/campaign status` shows how it stands.',
  '',
  '**The club**',
  '`/play` finds you a rated game · `/profile` your record · `/leaderboard` the best',
  '`/league new` opens a round robin, Swiss or knockout for 3 to 64. `/league status` shows your match.',
  '',
  '**Between goes**',
  '`/todo` what you owe · `/settings notices` pings and quiet hours · `/away` a pause or a stand-in',
  '',
  '**For a game master**',
  '`/gm setup` the role and defaults · `/gm dashboard` every game · the rest of `/gm` rules on one',
  '',
  '**To look around**',
  '`/map` the board · `/ship` a sheet · `/odds` your chances · `/battle status` who is awaited · `/battle list` every battle · `/rules` the rulebook',
];

export const help: Command = {
  name: 'help',
  ...action({
    description: 'How to play',
    options: {},
    run: async () => ({
      text: '### hexfleet\nNew here? Press **Tutorial** for a ten-minute guided battle against the computer.',
      body: GUIDE,
      rows: [buttons(TUTORIAL_BUTTON)],
    }),
  }),
};
