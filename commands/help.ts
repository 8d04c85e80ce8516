import { action, type Command } from '../src/discord/command.ts';

const GUIDE = [
  '**To start**',
  '1. `/battle new` opens a battle with a ready fleet, or one from `/fleet register`.',
  '2. Your opponent presses **Join**, and either of you presses **Start**.',
  '3. Each presses **Deploy** and picks a formation.',
  '',
  '**Each phase**',
  'A turn has four phases, and each ship takes one action a phase. Move and turn points last the whole turn.',
  '1. `/order` drafts one action. `/orders` shows your draft, and takes lines such as `A1 move F3 R F2; A2 fire all B1`.',
  '2. `/commit` sends it. When all have, the phase is resolved and the map is posted.',
  '',
  '**To look around**',
  '`/map` the board · `/ship` a sheet · `/battle status` who is awaited · `/battle list` every battle · `/rules` the rulebook',
];

export const help: Command = {
  name: 'help',
  ...action({ description: 'How to play', options: {}, run: async () => ({ text: '### hexfleet', body: GUIDE }) }),
};
