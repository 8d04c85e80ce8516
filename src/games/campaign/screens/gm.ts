import { offers } from '../../../engine/gm/offers.ts';
import { Refused } from '../../../engine/refused.ts';
import { oneLine } from '../../../lib/wording.ts';
import {
  type Action,
  choice,
  integer,
  type Option,
  required,
  suggested,
  text,
  type Values,
  yesNo,
} from '../../../ui/command.ts';
import { gameMeant } from '../../../ui/games/game-option.ts';
import { gmAction, ruled, SIDES, seatOrNone, secret, WINNERS } from '../../../ui/gm/act.ts';
import { storyOf } from '../../../ui/gm/typed.ts';
import type { Happening } from '../rules/story/episode.ts';

const MOST_CREDITS = 100_000;

export function offered(
  list: 'places' | 'forces' | 'battles' | 'neutrals' | 'events',
  description: string,
): Option<string | undefined> {
  return suggested(description, async (context, typed) =>
    offers(context, (await gameMeant(context, typed)).id, (umpire, view) => umpire[list]?.(view) ?? []),
  );
}

export const eventOptions = {
  title: required(text('Its headline', 80)),
  text: text('What happens', 600),
  place: offered('places', 'The place that it changes'),
  income: text('Its new income, or a change such as +10', 10),
  shipyard: text("Its shipyard's dock points. 0 is none", 10),
  lane: offered('places', 'Opens a lane to here, or closes the one that there is'),
};

export function happeningFrom(values: Values<typeof eventOptions>): Happening {
  const { title, text = '', place = null, income = null, shipyard = null, lane = null } = values;
  return { title: oneLine(title), text, place, income, shipyard, lane };
}

/** The subcommands of `/gm` that only a campaign takes. */
export const campaignActions: Record<string, Action> = {
  move: gmAction(
    'Campaign: put a task force at any place',
    { force: required(offered('forces', 'Which task force')), to: required(offered('places', 'Where')), secret },
    ({ force, to }) => ruled({ type: 'move', force, to }),
  ),
  grant: gmAction(
    'Campaign: grant or take credits, or a place',
    {
      side: required(choice<string>('To whom', { ...SIDES, none: 'Nobody: frees the place' })),
      credits: integer('How many. A negative number takes them', -MOST_CREDITS, MOST_CREDITS),
      place: offered('places', 'A place, in place of credits'),
      secret,
    },
    ({ side, credits, place }) => {
      const seat = seatOrNone(side);
      if (place !== undefined && credits === undefined) return ruled({ type: 'cede', seat, place });
      if (place === undefined && credits !== undefined && seat !== null) return ruled({ type: 'grant', seat, credits });
      throw new Refused('grant', "Give either a player's credits or a place. For a ship's experience, use /gm edit.");
    },
  ),
  event: gmAction(
    'Campaign: add an event to the story, which may change a place',
    { ...eventOptions, secret },
    (values) => ruled({ type: 'event', ...happeningFrom(values) }),
  ),
  settle: gmAction(
    'Campaign: decide a battle, with no losses',
    { battle: required(offered('battles', 'Where it is fought')), winner: required(choice('Who wins', WINNERS)) },
    ({ battle, winner }) => ruled({ type: 'settle', place: battle, winner: seatOrNone(winner) }),
  ),
  revive: gmAction(
    'Campaign: bring back a player who was wiped out',
    { side: required(choice('Who', SIDES)), at: offered('places', 'Where. By default, their home') },
    ({ side, at = null }) => ruled({ type: 'revive', seat: Number(side), at }),
  ),
  conduct: gmAction(
    'Campaign: choose how battles are fought, and whether you review turns',
    {
      battles: choice('For new battles', {
        players: 'As the players choose',
        hex: 'On hexes',
        quick: 'Quick',
        captains: 'Fought by the captains',
      }),
      review: yesNo('Hold each turn until you release it'),
    },
    ({ battles = null, review = null }) => ruled({ type: 'conduct', battles, review }),
  ),
  review: gmAction('Campaign: see what a held turn will do. You can then never play in it', { secret }, () => ({
    type: 'view',
    ahead: true,
  })),
  release: gmAction(
    'Campaign: let a held turn resolve',
    { narration: text("Opens the turn's digest. Type \\n for a new line", 800) },
    ({ narration = '' }) => ruled({ type: 'release', narration: storyOf(narration) }),
  ),
};
