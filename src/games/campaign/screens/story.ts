import { oneLine } from '../../../lib/wording.ts';
import { type Action, choice, integer, required, text } from '../../../ui/command.ts';
import { gmAction, ruled, secret } from '../../../ui/gm/act.ts';
import { eventOptions, oneOf } from './gm.ts';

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
    ({
      turn,
      title,
      text = '',
      place = null,
      income = null,
      shipyard = null,
      lane = null,
      ships = '',
      order = 'guard',
    }) => ruled({ type: 'schedule', turn, title: oneLine(title), text, place, income, shipyard, lane, ships, order }),
  ),
  cancel: gmAction(
    'GM: strike an event from the schedule',
    { event: required(oneOf('events', 'Its title')), secret },
    ({ event }) => ruled({ type: 'cancel', title: event }),
  ),
  neutrals: gmAction(
    'GM: give a neutral task force an order that it follows each turn',
    {
      force: required(oneOf('neutrals', 'Which task force')),
      order: required(choice('What it does', ORDERS)),
      place: oneOf('places', 'For a guard: where. By default, where it is'),
      secret,
    },
    ({ force, order, place = null }) => ruled({ type: 'command', force, order, place }),
  ),
};

/** These are under `/campaign`, since `/gm` has no room. */
export const storyGroup = { description: "A GM's tools for a war's story", subcommands };
