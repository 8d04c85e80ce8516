import { chronicleActions, chronicleControls } from '../src/discord/campaign/chronicle.ts';
import { warLobbyControls } from '../src/discord/campaign/lobby.ts';
import { warLobbyActions } from '../src/discord/campaign/lobby-actions.ts';
import { systemMapActions } from '../src/discord/campaign/map.ts';
import { warOrderActions } from '../src/discord/campaign/orders/commands.ts';
import { warOrderControls } from '../src/discord/campaign/orders/controls.ts';
import { warStatusActions, warStatusControls } from '../src/discord/campaign/status.ts';
import type { Command } from '../src/discord/command.ts';

export const campaign: Command = {
  name: 'campaign',
  description: 'Fight a war over a star system',
  subcommands: {
    ...warLobbyActions,
    ...warOrderActions,
    ...warStatusActions,
    ...chronicleActions,
    ...systemMapActions,
  },
  controls: {
    ...warLobbyControls,
    ...warOrderControls,
    ...warStatusControls,
    ...chronicleControls,
  },
};
