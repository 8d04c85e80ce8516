import { warLobbyControls } from '../src/discord/campaign/lobby.ts';
import { warLobbyActions } from '../src/discord/campaign/lobby-actions.ts';
import type { Command } from '../src/discord/command.ts';

export const campaign: Command = {
  name: 'campaign',
  description: 'Fight a war over a star system',
  subcommands: {
    ...warLobbyActions,
  },
  controls: {
    ...warLobbyControls,
  },
};
