import { counted, oneLine } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { type Address, button, buttons, type Controls, menu } from '../../../ui/control.ts';
import { sideLabel } from '../../../ui/games/seats.ts';
import type { Message, Row } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { fleetsFor, joinBattle, startBattle } from '../play/lobby.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';

export const LOBBY = { command: 'battle', join: 'join', start: 'start' };

/** Not escaped. */
export function fleetSummary(fleet: Fleet): string {
  return `${oneLine(fleet.navy.name)}, ${counted(fleet.ships.length, 'ship')}, ${fleetCost(fleet)} points`;
}

export function fleetMenu(address: Address, fleets: Fleet[]): Row {
  const options = fleets.map((each) => ({
    label: oneLine(each.name),
    value: each.name,
    description: fleetSummary(each),
  }));
  return menu('Fleet', address, options);
}

export async function joinAndConfirm(
  context: Context,
  id: number,
  request: Parameters<typeof joinBattle>[2],
): Promise<Message> {
  const { seat, lineup: fleet, full } = await joinBattle(context, id, request);
  return {
    text: `${request.computer ? 'The computer is' : 'You are'} ${sideLabel(seat)} in game ${id}, with **${plain(fleet.name)}**. ${full ? 'Everyone is here.' : 'It can start once every seat is taken.'}`,
    rows: [buttons(full && button('Start', { control: 'start', game: { id } }, 'go'))],
  };
}

export async function startAndConfirm(context: Context, id: number): Promise<Message> {
  await startBattle(context, id);
  return {
    text: `Game ${id} has started.`,
    rows: [buttons(button('Deploy', { control: 'orders', game: { id } }, 'main'))],
  };
}

export const lobbyControls: Controls = {
  join: {
    async run(context, { game, values: [fleet] }) {
      if (fleet !== undefined) return joinAndConfirm(context, game.id, { fleet });
      const fleets = await fleetsFor(context, game.id);
      return {
        text: `Which fleet will you bring to game ${game.id}?`,
        rows: [fleetMenu({ control: 'join', game }, fleets)],
      };
    },
  },
  start: { run: (context, { game }) => startAndConfirm(context, game.id) },
};
