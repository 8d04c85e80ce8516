import { chronicle } from '../src/games/campaign/screens/chronicle.ts';
import { campaignLobbyActions } from '../src/games/campaign/screens/lobby-actions.ts';
import { map } from '../src/games/campaign/screens/map.ts';
import { campaignOrderActions } from '../src/games/campaign/screens/orders/commands.ts';
import { campaignStatusActions } from '../src/games/campaign/screens/status.ts';
import { storyGroup } from '../src/games/campaign/screens/story.ts';
import type { Command } from '../src/ui/command.ts';

export const campaign: Command = {
  name: 'campaign',
  description: 'Fight a war over a star system',
  subcommands: {
    ...campaignLobbyActions,
    ...campaignOrderActions,
    ...campaignStatusActions,
    chronicle,
    map,
    gm: storyGroup,
  },
};
