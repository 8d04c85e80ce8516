import { gameInfo } from '../../../engine/find-games.ts';
import { type GameInfo, seatOf } from '../../../engine/game.ts';
import { startGame } from '../../../engine/lobby.ts';
import { editionName, editionOf } from '../../../lib/edition.ts';
import { counted, spanText } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { type Button, button, buttons, type Controls, panelButton } from '../../../ui/control.ts';
import { clockText } from '../../../ui/games/clock-options.ts';
import { takesPlayers } from '../../../ui/games/lobby-posts.ts';
import { gameTitle, gmText, sideLabel } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { fleetMenu } from '../../hex/screens/lobby-panel.ts';
import { STARTING_POINTS } from '../content/setup.ts';
import { CAMPAIGN } from '../play/kind.ts';
import { campaignEdition, joinCampaign, startingFleets } from '../play/lobby.ts';
import type { CampaignSettings } from '../play/settings.ts';
import { teamsOf } from '../rules/setup.ts';
import { sharingText, teamsText } from '../text/victory.ts';

export const LOBBY = { command: 'campaign', join: 'war-join', start: 'war-start' };

export const BATTLE_POLICIES = {
  players: "As the players' doctrines have it",
  hex: 'Always on hexes',
  quick: 'Quick, where there are two sides',
  captains: 'Fought by the computer captains',
};

export const ordersButton = (id: number): Button => panelButton('Orders', id);

export function computerButton(id: number): Button {
  return button('Seat the computer', { control: 'war-captain', game: { id }, once: true });
}

export function openedPost(game: GameInfo, settings: CampaignSettings): Message {
  const { system, turns, battles, review, battleMode, battleMinutes, teams, sharedVictory } = settings;
  const pace = battleMinutes === null ? 'no deadline' : `${spanText(battleMinutes)} a go`;
  return {
    text: lines(
      `## ${gameTitle(game)}`,
      plain(system.about),
      `A campaign · ${game.seats.length} players · ${counted(turns, 'turn')} · first fleets of up to ${STARTING_POINTS} points · ${editionName(editionOf(system))}`,
      teams !== undefined && teamsText(teamsOf(game.seats.length, teams)),
      sharedVictory && sharingText(game.seats.length),
      clockText(game.clock),
      `Battles: ${BATTLE_POLICIES[battles]}, with ${battleMode} orders and ${pace}.`,
      review && 'Each turn waits for the GM to review it.',
      gmText(game),
    ),
    rows: [buttons(takesPlayers(game) && button('Join', { control: LOBBY.join, game: { id: game.id } }, 'main'))],
  };
}

export async function enlistAndConfirm(
  context: Context,
  id: number,
  wanted: Parameters<typeof joinCampaign>[2],
): Promise<Message> {
  const { seat, lineup: fleet, full } = await joinCampaign(context, id, wanted);
  const game = { id };
  return {
    text: lines(
      `${wanted.computer ? 'The computer leads' : 'You lead'} **${plain(fleet.navy.name)}** as ${sideLabel(seat)} in game ${id}, starting with **${plain(fleet.name)}**.`,
      full ? 'Everyone is here.' : 'The war can start once every seat is taken.',
    ),
    rows: [buttons(full ? button('Start', { control: LOBBY.start, game }, 'go') : computerButton(id))],
  };
}

export async function startCampaign(context: Context, id: number): Promise<Message> {
  await startGame(context, CAMPAIGN, id);
  const plays = seatOf(await gameInfo(context, id), context.userId) !== null;
  return { text: `Game ${id} has started.`, rows: [buttons(plays && ordersButton(id))] };
}

export const campaignLobbyControls: Controls = {
  [LOBBY.join]: {
    async run(context, { game, values: [fleet] }) {
      if (fleet !== undefined) return enlistAndConfirm(context, game.id, { fleet });
      const fleets = await startingFleets(context, await campaignEdition(context, game.id));
      return {
        text: `Which fleet will you start game ${game.id} with? Its navy is yours for the whole war.`,
        rows: [fleetMenu({ control: LOBBY.join, game }, fleets)],
      };
    },
  },
  'war-captain': { run: (context, { game }) => enlistAndConfirm(context, game.id, { computer: true }) },
  [LOBBY.start]: { run: (context, { game }) => startCampaign(context, game.id) },
};
