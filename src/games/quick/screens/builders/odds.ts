import { userMention } from 'discord.js';
import { Refused } from '../../../../engine/refused.ts';
import { usualEdition } from '../../../../engine/service.ts';
import { editionName, editionOf } from '../../../../lib/edition.ts';
import { quoted } from '../../../../lib/names.ts';
import { action, integer, required, user } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import { lines } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { copiedFrom } from '../../play/challenge.ts';
import { arsenalOf, editionFor, forceNamed, type NamedForce, readyForces } from '../../play/forces.ts';
import { LONGEST_RUN_MS, MOST_BATTLES, playedIn, playOdds } from '../../play/odds.ts';
import { type Commander, DEFAULT_COMMANDER, type Force } from '../../rules/fleet.ts';
import { quickEdition } from './edition.ts';
import { forceOption } from './fleet.ts';
import { commanderText } from './text.ts';

const USUAL_BATTLES = 10_000;
const number = (count: number): string => count.toLocaleString('en-GB');

function withShips(fleet: NamedForce): NamedForce {
  if (fleet.force.ships.length > 0) return fleet;
  throw new Refused('no-ships', `${quoted(fleet.name)} has no ships. Add some with /quick fleet.`);
}

/** Who leads the other side, and how to say so: a player's commander, or else the one that the computer would bring. */
async function assumed(
  context: Context,
  mine: Force,
  theirs: NamedForce,
  userId?: string,
): Promise<[Commander, string]> {
  const edition = editionOf(mine);
  const ready = 'id' in theirs ? undefined : readyForces(edition).find(({ name }) => name === theirs.name);
  if (userId !== undefined) {
    const { chosen, commander } = await arsenalOf(context.service.db, { serverId: context.serverId, userId }, edition);
    return [chosen ?? ready?.force.commander ?? commander, `the commander that ${userMention(userId)} would bring`];
  }
  const copied = copiedFrom(mine);
  if (copied) return [copied, 'a copy of your commander, as the computer would be'];
  if (edition === 1) return [DEFAULT_COMMANDER, 'the default commander, as the computer would be'];
  return ready
    ? [ready.force.commander, 'its own commander, as the computer would be']
    : [theirs.force.commander, 'your commander'];
}

export const odds = action({
  description: 'The chances of a match-up, from playing it many times',
  options: {
    fleet: required(forceOption('Yours or a ready one, as you would bring it')),
    against: required(forceOption('Yours or a ready one, led as the computer would lead it')),
    commander: user("Puts the other side under this player's commander"),
    battles: integer(`By default, ${number(USUAL_BATTLES)}`, 100, MOST_BATTLES),
    edition: quickEdition,
  },
  async run(context, { battles = USUAL_BATTLES, ...values }) {
    // A ready fleet is in both editions, so the caller's own decides.
    const named = await Promise.all(
      [values.fleet, values.against].map((fleet) => editionFor(context, { ...values, fleet })),
    );
    const edition = named.find((each) => each !== usualEdition(context)) ?? usualEdition(context);
    const mine = withShips(await forceNamed(context, values.fleet, edition));
    const theirs = withShips(await forceNamed(context, values.against, edition));
    const [commander, whose] = await assumed(context, mine.force, theirs, values.commander);
    const forces: [Force, Force] = [mine.force, { ...theirs.force, commander }];
    const total = await playOdds(context, forces, battles, (soFar) =>
      context.progress({ text: `⏳ Played ${number(playedIn(soFar))} of ${number(battles)} battles…` }),
    );
    const played = playedIn(total);
    const share = (count: number): string => `**${((100 * count) / played).toFixed(1)}%**`;
    // 1.96 standard errors of an even chance, which has the widest.
    const margin = (98 / Math.sqrt(played)).toFixed(1);
    return {
      text: lines(
        `${share(total.wins[0])} ${plain(mine.name)} wins`,
        `-# ${commanderText(mine.force.commander)}`,
        `${share(total.wins[1])} ${plain(theirs.name)} wins`,
        `-# ${commanderText(commander)}`,
        `${share(total.draws)} a draw`,
        `This assumes that the other side is under ${whose}.`,
        `-# From ${number(played)} battles of the ${editionName(edition)} with the default choices: within ${margin} points, 19 times in 20.`,
        played < battles && `-# A run stops after ${LONGEST_RUN_MS / 1000} seconds.`,
      ),
    };
  },
});
