import { fleetNamed } from '../../../../engine/fleets.ts';
import { Refused } from '../../../../engine/refused.ts';
import { quoted } from '../../../../lib/names.ts';
import { action, integer, required, user } from '../../../../ui/command.ts';
import { lines } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { commanderOf, type NamedForce } from '../../play/forces.ts';
import { LONGEST_RUN_MS, MOST_BATTLES, playedIn, playOdds } from '../../play/odds.ts';
import { DEFAULT_COMMANDER, type Force } from '../../rules/fleet.ts';
import { allForces, forceOption } from './fleet.ts';
import { statsText } from './text.ts';

const USUAL_BATTLES = 10_000;
const number = (count: number): string => count.toLocaleString('en-GB');

function withShips(fleets: NamedForce[], name: string): NamedForce {
  const fleet = fleetNamed(fleets, name, '/quick fleet');
  if (fleet.force.ships.length > 0) return fleet;
  throw new Refused('no-ships', `${quoted(fleet.name)} has no ships. Add some with /quick fleet.`);
}

export const odds = action({
  description: 'The chances of a match-up, from playing it many times',
  options: {
    fleet: required(forceOption('Yours or a ready one, under your commander')),
    against: required(forceOption('Yours or a ready one, under a default commander')),
    commander: user("Puts the other side under this player's commander"),
    battles: integer(`By default, ${number(USUAL_BATTLES)}`, 100, MOST_BATTLES),
  },
  async run(context, { battles = USUAL_BATTLES, ...values }) {
    const fleets = await allForces(context);
    const [mine, theirs] = [withShips(fleets, values.fleet), withShips(fleets, values.against)];
    const commander = values.commander
      ? await commanderOf(context.service.db, context.serverId, values.commander)
      : DEFAULT_COMMANDER;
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
        `-# ${statsText(mine.force.commander)}`,
        `${share(total.wins[1])} ${plain(theirs.name)} wins`,
        `-# ${statsText(commander)}`,
        `${share(total.draws)} a draw`,
        `-# From ${number(played)} battles with the default choices: within ${margin} points, 19 times in 20.`,
        played < battles && `-# A run stops after ${LONGEST_RUN_MS / 1000} seconds.`,
      ),
    };
  },
});
