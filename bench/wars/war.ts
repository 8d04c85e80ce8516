import { admiraltyOrders } from '../../src/games/campaign/captain/admiralty.ts';
import { playCampaign } from '../../src/games/campaign/captain/autoplay.ts';
import { deploy } from '../../src/games/campaign/captain/deployment.ts';
import { Draft } from '../../src/games/campaign/captain/draft.ts';
import { build } from '../../src/games/campaign/captain/shipbuilding.ts';
import { nthWar } from '../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../src/games/campaign/content/stock.ts';
import type { Order } from '../../src/games/campaign/rules/orders/order.ts';
import { RANDOM_SYSTEM } from '../../src/games/campaign/rules/random-system.ts';
import { incomeOf, players } from '../../src/games/campaign/rules/realms.ts';
import type { Campaign, CampaignView } from '../../src/games/campaign/rules/state.ts';

/** One second-edition war between captains, on a random system. */
export interface War {
  seed: string;
  nth: number;
  seats: number;
  battles: Campaign['battles'];
  /** The seats that never repair, refit or appoint. */
  builders: number[];
}

export interface Ending {
  hex: number;
  quick: number;
  sides: { seat: number; navy: string; won: boolean; income: number; isBuilder: boolean }[];
}

/** It still resupplies, spends all else on ships, and never goes home for a repair. */
function builderOrders(view: CampaignView, seat: number): Order[] {
  const draft = new Draft(view, seat, []);
  for (const { id: force } of draft.forces) draft.attempt({ kind: 'resupply', force, ship: null });
  deploy(draft, 0);
  build(draft);
  return draft.added;
}

export default function fight({ seed, nth, seats, battles, builders }: War): Ending {
  const { start, dice } = nthWar(campaignStock(2), { ...RANDOM_SYSTEM, edition: 2 }, seats, seed, nth);
  const fought = { hex: 0, quick: 0 };
  const end = playCampaign(
    { ...start, battles },
    dice,
    (events) => {
      for (const event of events) if (event.type === 'decided') fought[event.meeting.kind]++;
    },
    (view, seat) => (builders.includes(seat) ? builderOrders : admiraltyOrders)(view, seat),
  );
  const sides = players(end).map(({ seat, navy }) => ({
    ...{ seat, navy: navy.id, won: end.result?.winner === seat },
    ...{ income: incomeOf(end, seat), isBuilder: builders.includes(seat) },
  }));
  return { ...fought, sides };
}
