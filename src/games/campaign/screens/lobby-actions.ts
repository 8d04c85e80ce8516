import { findGame } from '../../../engine/find-games.ts';
import { type GameInfo, isOpenSeat, seatOf } from '../../../engine/game.ts';
import { uploadsOf } from '../../../engine/uploads/uploads.ts';
import { LATEST } from '../../../lib/edition.ts';
import { SIDE_NAMES } from '../../../lib/seats.ts';
import { oneLine } from '../../../lib/wording.ts';
import { action, choice, integer, suggested, text, yesNo } from '../../../ui/command.ts';
import { buttons } from '../../../ui/control.ts';
import { clockFrom, clockOptions, deadlineOption, minutesOf } from '../../../ui/games/clock-options.ts';
import { gameEdition } from '../../../ui/games/edition-option.ts';
import { gameOption } from '../../../ui/games/game-option.ts';
import { forOthersOption, guestsFrom, openedForOthers } from '../../../ui/games/seating-options.ts';
import { sideLabel } from '../../../ui/games/seats.ts';
import { SIDES } from '../../../ui/gm/act.ts';
import { gmFrom, gmOptions } from '../../../ui/gm/game-gm.ts';
import { lines } from '../../../ui/message.ts';
import { requirePermissions } from '../../../ui/permissions.ts';
import { plain } from '../../../ui/text/text.ts';
import { fleetOption } from '../../hex/screens/fleet/options.ts';
import { MODES } from '../../hex/screens/pace.ts';
import { campaignContent } from '../content/kinds.ts';
import { STARTING_POINTS, USUAL_TURNS } from '../content/setup.ts';
import { CAMPAIGN } from '../play/kind.ts';
import { openCampaign, startingFleets } from '../play/lobby.ts';
import { BATTLE_POLICIES, computerButton, enlistAndConfirm, ordersButton, startCampaign } from './lobby.ts';

const game = gameOption(CAMPAIGN.id);
const fleet = fleetOption(`Your first fleet, of up to ${STARTING_POINTS} points. It picks your navy`, startingFleets);

export const campaignLobbyActions = {
  new: action({
    description: 'Open a campaign and take its first seat',
    options: {
      fleet,
      players: integer(
        'How many navies fight. By default, four or one for each home, or you and the computers',
        2,
        SIDE_NAMES.length,
      ),
      computers: integer('How many of them the computer leads. By default, none', 0, SIDE_NAMES.length - 1),
      system: suggested(
        'The star system. By default the Tessaly Reach, or a random one for over four',
        async (context) =>
          campaignContent(await uploadsOf(context), LATEST).systems.map(({ id, name, homes }) => ({
            value: id,
            detail: `${oneLine(name)}, for up to ${homes.length}`,
          })),
      ),
      teams: integer('How many fixed teams there are. By default none, and alliances are free', 2, 4),
      'shared-victory': yesNo('Allies win together, if they are at most half of the players. By default they do not'),
      turns: integer(`How long the war lasts. By default ${USUAL_TURNS}`, 1, 50),
      ...clockOptions,
      deadline: deadlineOption('The time for a campaign turn. By default, a week'),
      battles: choice("How battles are fought. By default, as the players' doctrines have it", BATTLE_POLICIES),
      'battle-orders': choice('How orders are given in hex battles. By default, planned', MODES),
      'battle-deadline': deadlineOption('The time for a go in a battle. By default, two days'),
      ...gmOptions,
      review: yesNo('Each turn waits for the GM, who sees its results first. By default it does not'),
      name: text('A name for the war', 60),
      edition: gameEdition,
      ...forOthersOption,
    },
    async run(context, values) {
      requirePermissions(context);
      const { id, lineup, full, note } = await openCampaign(context, {
        ...values,
        ...guestsFrom(values),
        sharedVictory: values['shared-victory'],
        battleMode: values['battle-orders'] ?? 'planned',
        battleMinutes: minutesOf(values['battle-deadline'] ?? '2d'),
        clock: await clockFrom(context, values, '1w'),
        gm: gmFrom(values),
        thread: context.threadsAllowed,
      });
      if (!lineup) return openedForOthers(id, note);
      const where = context.threadsAllowed ? 'The war and each battle get a thread.' : 'It is played in this channel.';
      return {
        text: lines(
          `Game ${id} is open, and you lead **${plain(lineup.navy.name)}** as ${sideLabel(0)}, starting with **${plain(lineup.name)}**. ${where}`,
          note && plain(note),
        ),
        rows: [buttons(full ? ordersButton(id) : computerButton(id))],
      };
    },
  }),
  join: action({
    description: 'Take a seat, or change the fleet that you start with',
    options: {
      fleet,
      side: choice('Your colour, and so your home and team. By default, the first free', SIDES),
      computer: yesNo('Give the seat to the computer, in a campaign that you have joined'),
      game,
    },
    async run(context, values) {
      const prefer = ({ status, seats }: GameInfo): boolean => status === 'lobby' && seats.some(isOpenSeat);
      const id = await findGame(context, { kind: CAMPAIGN.id, named: values.game, prefer });
      return enlistAndConfirm(context, id, {
        ...values,
        seat: values.side === undefined ? undefined : Number(values.side),
      });
    },
  }),
  start: action({
    description: 'Start the war once every seat is taken',
    options: { game },
    async run(context, values) {
      const prefer = (info: GameInfo): boolean =>
        info.status === 'lobby' && (info.forOthers || seatOf(info, context.userId) !== null);
      return startCampaign(context, await findGame(context, { kind: CAMPAIGN.id, named: values.game, prefer }));
    },
  }),
};
