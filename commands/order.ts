import { Refused } from '../src/engine/refused.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import * as offers from '../src/games/hex/screens/order-offers.ts';
import { legalValues, type Offers } from '../src/games/hex/screens/order-suggestions.ts';
import { draftAndShow } from '../src/games/hex/screens/orders/controls.ts';
import { phaseOption, planMeant } from '../src/games/hex/screens/orders/phase-option.ts';
import {
  type Action,
  action,
  type Command,
  choice,
  integer,
  type Option,
  required,
  suggested,
  text,
  type Values,
} from '../src/ui/command.ts';
import { gameOption } from '../src/ui/games/game-option.ts';

const FACINGS = { N: 'N', NE: 'NE', SE: 'SE', S: 'S', SW: 'SW', NW: 'NW' };
const MOST_CREW = 999;

const pick = (name: string, description: string, legal: Offers): Option<string | undefined> =>
  suggested(description, legalValues(name, legal));

type Word = string | number | undefined;

/** A subcommand that writes one order line, so that it is read and checked like any other. */
function orderLine<Given extends Record<string, Option<unknown>>>(
  description: string,
  legal: Offers,
  options: Given,
  words: (values: Values<Given>) => Word[],
): Action {
  return action<Record<string, Option<unknown>>>({
    description,
    options: {
      ship: required(pick('ship', 'Your ship', legal)),
      ...options,
      phase: phaseOption,
      game: gameOption(BATTLE.id),
    },
    isQuick: true,
    async run(context, values) {
      const line = [values.ship, ...words(values as Values<Given>)].filter((word) => word !== undefined).join(' ');
      return draftAndShow(context, await planMeant(context, values), line, { map: false });
    },
  });
}

/** One whose line is its verb, then its options in order. Those given by description alone must be picked. */
function plainLine(
  verb: Word,
  about: string,
  legal: Offers,
  given: Record<string, string | Option<Word>> = {},
): Action {
  const options: Record<string, Option<Word>> = {};
  for (const [name, option] of Object.entries(given))
    options[name] = typeof option === 'string' ? required(pick(name, option, legal)) : option;
  return orderLine(about, legal, options, (values) => [verb, ...Object.keys(options).map((name) => values[name])]);
}

const hands = required(integer('How many', 1, MOST_CREW));

const after = (word: string, value: Word): Word => (value === undefined ? undefined : `${word} ${value}`);

export const order: Command = {
  name: 'order',
  description: "Draft one ship's action",
  subcommands: {
    move: orderLine(
      'Move and turn, by a path or to a hex',
      offers.paths,
      {
        path: pick('path', 'F is forward, L and R turn: F3 R F2', offers.paths),
        to: pick('to', 'Or a hex to reach: 2314', offers.destinations),
        face: choice('With a hex: the way to face there', FACINGS),
        host: pick('host', 'A friend to dock with after the move', offers.hosts),
      },
      ({ path, to, face, host }) => {
        if ((path === undefined) === (to === undefined)) {
          throw new Refused(
            'move-how',
            'Give the move either a path, such as F3 R F2, or a hex to go to, such as 2314.',
          );
        }
        return ['move', path, after('to', to), after('face', face), after('dock', host)];
      },
    ),
    fire: orderLine(
      'Fire weapons at an enemy',
      offers.volleys,
      {
        target: required(pick('target', 'An enemy, or several in order of choice: B1 or B2', offers.volleys)),
        weapon: pick('weapon', 'One weapon. By default, all that are ready', offers.volleys),
        also: text('More weapons and their targets: torpedo B3, gun B2', 500),
      },
      ({ weapon, target, also }) => ['fire', weapon ?? 'all', target, after(',', also)],
    ),
    solution: plainLine('solution', 'Plot a firing solution, for a better shot later', offers.solutions, {
      weapon: 'The weapon that gains it',
    }),
    launch: orderLine(
      'Launch a wing to strike an enemy or guard a friend',
      offers.launches,
      {
        wing: required(pick('wing', 'A wing that is aboard', offers.launches)),
        target: required(pick('target', 'An enemy to strike, or a friend to guard', offers.launches)),
        recover: pick('recover', 'Wings to recover in the same action', offers.recoveries('recover')),
      },
      ({ wing, target, recover }) => ['launch', wing, target, after(', recover', recover)],
    ),
    recover: plainLine('recover', 'Bring wings back aboard', offers.recoveries('wings'), {
      wings: 'Wings that are out',
    }),
    board: plainLine('board', 'Send marines against an enemy', offers.boardings, {
      target: 'An enemy',
      marines: integer('How many. By default, all that it can send', 1, MOST_CREW),
    }),
    recrew: plainLine('recrew', 'Send hands to a disabled friend', offers.crewMoves('recrew'), {
      target: 'A disabled friend',
      hands,
    }),
    special: plainLine(undefined, "An officer's action: repair, evade, overload, mark or flank", offers.specials, {
      action: 'What the officer does',
    }),
    dock: plainLine('dock', 'Dock with a friend within one hex', offers.hosts, { host: 'A friend with dock points' }),
    hold: plainLine('hold', 'Do nothing this phase', offers.bare('hold')),
    withdraw: plainLine('withdraw', 'Jump out of the battle, at the end of a turn', offers.bare('withdraw')),
    transfer: plainLine(
      'transfer',
      'Move hands between docked ships, at the end of a turn',
      offers.crewMoves('transfer'),
      { target: 'Its host, or a ship docked to it', hands },
    ),
  },
};
