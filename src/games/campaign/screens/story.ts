import { type Action, choice, integer, required, text } from '../../../ui/command.ts';
import { gmAction, ruled, secret } from '../../../ui/gm/act.ts';
import { eventOptions, happeningFrom, offered } from './gm.ts';

const ORDERS = {
  guard: 'Guard: hold one place',
  raid: "Raid: take the players' richest places nearby",
  hunt: 'Hunt: attack the nearest fleet that is no stronger',
};

const subcommands: Record<string, Action> = {
  schedule: gmAction(
    'GM: have an event happen at the end of a turn. /gm view lists them',
    {
      turn: required(integer('The turn whose news tells it', 1, 1000)),
      ...eventOptions,
      ships: text('Neutral ships that appear at the place, such as: 2 jackal, reaver', 200),
      order: choice('What they then do. By default, guard the place', ORDERS),
      secret,
    },
    ({ turn, ships = '', order = 'guard', ...values }) =>
      ruled({ type: 'schedule', turn, ...happeningFrom(values), ships, order }),
  ),
  cancel: gmAction(
    'GM: strike an event from the schedule',
    { event: required(offered('events', 'Its title')), secret },
    ({ event }) => ruled({ type: 'cancel', title: event }),
  ),
  neutrals: gmAction(
    'GM: give a neutral task force an order that it follows each turn',
    {
      force: required(offered('neutrals', 'Which task force')),
      order: required(choice('What it does', ORDERS)),
      place: offered('places', 'For a guard: where. By default, where it is'),
      secret,
    },
    ({ force, order, place = null }) => ruled({ type: 'command', force, order, place }),
  ),
};

/** These are under `/campaign`, since `/gm` has no room. */
export const storyGroup = { description: "A GM's tools for a war's story", subcommands };
