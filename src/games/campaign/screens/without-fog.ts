import { counted } from '../../../lib/wording.ts';
import type { Message } from '../../../ui/message.ts';
import { drawSystem } from '../pictures/map.ts';
import { systemText } from '../pictures/words.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { rehearse } from '../rules/orders/carry-out.ts';
import { players } from '../rules/realms.ts';
import { campaignRules } from '../rules/rules.ts';
import type { CampaignView } from '../rules/state.ts';
import { eventLines, realmTag } from '../text/events.ts';
import { orderText } from '../text/orders.ts';
import { storyLines } from '../text/rulings.ts';
import { rosterLines } from './roster.ts';

async function preview(view: CampaignView, events: CampaignEvent[]): Promise<Message> {
  return {
    text: `### Turn ${view.turn - 1}, as it would resolve\nNothing has happened yet. Make any rulings, then use /gm release.`,
    picture: await drawSystem({ view, events }),
    body: eventLines(view, events),
  };
}

/** Orders come before the ships and places, which may run over into a file. */
export async function withoutFog(view: CampaignView, foreseen?: CampaignEvent[]): Promise<Message> {
  if (foreseen) return preview(view, foreseen);
  const planned = view.realms.reduce(
    (campaign, { seat, orders }) => rehearse(campaign, seat, orders ?? []).campaign,
    view,
  );
  return {
    text: `### ${campaignRules.stepName(view)}, with no fog`,
    picture: await drawSystem({ view, planned }),
    body: [
      ...players(view).flatMap(({ seat, treasury, orders }) => [
        `**${realmTag(view, seat)}** has ${counted(treasury, 'credit')}, and has ${orders ? '' : 'not '}committed`,
        ...(orders ?? []).map((order) => `- ${orderText(view, seat, order)}`),
      ]),
      ...storyLines(view),
      '',
      ...rosterLines(view),
      '',
      ...systemText(view),
    ],
  };
}
