import { isOpenSeat } from '../../engine/game.ts';
import type { GameModule } from '../../ui/games/module.ts';
import { drawSystem } from './pictures/map.ts';
import { CAMPAIGN } from './play/kind.ts';
import type { CampaignEvent } from './rules/events.ts';
import type { Campaign, CampaignInput, CampaignView } from './rules/state.ts';
import { battleScreens } from './screens/battle-posts.ts';
import { chronicleControls } from './screens/chronicle.ts';
import { campaignLobbyControls } from './screens/lobby.ts';
import { campaignOrderControls } from './screens/orders/controls.ts';
import { campaignPanel } from './screens/panel.ts';
import { campaignPost } from './screens/posts.ts';
import { campaignStatusControls } from './screens/status.ts';
import { withoutFog } from './screens/without-fog.ts';
import { storyOf } from './text/chapters.ts';
import { campaignGalleries, campaignSlides } from './text/chronicle.ts';
import { eventLines, resultText } from './text/events.ts';
import { rulingText } from './text/rulings.ts';
import { campaignBoard } from './web/board.ts';

export const campaignGame: GameModule<Campaign, CampaignInput, CampaignEvent, CampaignView> = {
  ...CAMPAIGN,
  board: campaignBoard,
  screens: {
    post: campaignPost,
    panel: campaignPanel,
    controls: { ...campaignLobbyControls, ...campaignOrderControls, ...campaignStatusControls, ...chronicleControls },
    withoutFog,
    scene: async ({ view, events }) => ({
      picture: await drawSystem({ view, events }),
      body: eventLines(view, storyOf(events)),
    }),
    result: ({ result }) => result && resultText(result),
    slides: campaignSlides,
    galleries: campaignGalleries,
    rulingText,
    children: battleScreens,
    panelLabel: 'Orders',
    coveredText: 'Any draft was used, and the captain did the rest.',
    statusHint: '/campaign status and /campaign map show the war as it stands.',
    idleText: "Waiting for the GM's review, or its last battles.",
    lobbyText: ({ seats }) => (seats.some(isOpenSeat) ? 'Open to /campaign join.' : 'Ready for /campaign start.'),
  },
};
