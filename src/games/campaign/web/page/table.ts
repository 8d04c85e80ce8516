import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PastStep } from '../../../../ui/web/contract.ts';
import type { BoardProps } from '../../../../ui/web/page/shell.tsx';
import type { CampaignDraft } from '../../play/drafts.ts';
import { type Planning, planningOf, whyClosed } from '../../play/order-sheet.ts';
import type { CampaignEvent } from '../../rules/events.ts';
import type { Order } from '../../rules/orders/order.ts';
import { forcesOf } from '../../rules/realms.ts';
import type { CampaignView, TaskForce } from '../../rules/state.ts';
import { offersOf } from '../../screens/orders/offers.ts';
import { orderWords } from '../../text/orders.ts';
import type { CampaignAct } from '../acts.ts';

export type CampaignProps = BoardProps<CampaignView, CampaignEvent, CampaignDraft, CampaignAct>;
export type Past = PastStep<CampaignView, CampaignEvent>;
export type Offer = ReturnType<typeof offersOf>['offered'][number];

/** What the player has picked: a place, one of their task forces, or an earlier turn. */
interface Pointing {
  place?: string;
  force?: string;
  past?: Past;
}

/** All that the parts of the page share. */
export interface Table extends CampaignProps {
  /** Null for a spectator, and once the war is over. */
  now: Planning | null;
  /** Whether orders can be given. */
  isOpen: boolean;
  forces: TaskForce[];
  chosen?: TaskForce;
  /** Where the chosen task force may be sent. */
  moves: (Offer & { to: string })[];
  pointing: Pointing;
  point(at: Pointing): void;
  lookBack(step: number): Promise<void>;
  act(act: CampaignAct, done?: string): Promise<boolean>;
  give(order: Order): Promise<boolean>;
}

export function useTable(props: CampaignProps): Table {
  const { state, line, say, tell } = props;
  const { view, seat, draft, step } = state;
  const [pointing, point] = useState<Pointing>({});
  const now = useMemo(() => (seat !== null && draft ? planningOf(seat, view, draft) : null), [state]);
  const isOpen = now !== null && whyClosed(now) === null;
  const forces = now ? forcesOf(now.planned, now.seat) : [];
  const chosen = forces.find(({ id }) => id === pointing.force);
  const allMoves = useMemo(() => (isOpen ? offersOf(now, 'moves').offered : []), [now]);
  const moves = allMoves.flatMap((offer) =>
    offer.order.kind === 'move' && offer.order.force === chosen?.id ? { ...offer, to: offer.order.to } : [],
  );

  async function lookBack(wanted: number): Promise<void> {
    const past = await line.past(wanted);
    if (past) point({ past });
    else say('That turn cannot be shown just now.', true);
  }

  // A turn that resolves is shown at once.
  const seen = useRef(step);
  useEffect(() => {
    if (step !== seen.current) void lookBack(step);
    seen.current = step;
  }, [step]);

  const act: Table['act'] = async (wanted, done) => tell(await line.act(wanted), done);
  const give: Table['give'] = (order) => {
    point({});
    return act({ type: 'order', order } as CampaignAct, orderWords(now?.planned ?? view, seat ?? 0, order));
  };
  return { ...props, now, isOpen, forces, chosen, moves, pointing, point, lookBack, act, give };
}

/** Sends the chosen task force there if it can go. Otherwise each tap picks the next task force there, then the place. */
export function tapPlace({ forces, chosen, moves, point, give }: Table, place: string): void {
  const move = moves.find(({ to }) => to === place);
  if (move) return void give(move.order);
  const here = forces.filter(({ at }) => at === place);
  const next = here[here.findIndex(({ id }) => id === chosen?.id) + 1];
  point(next ? { force: next.id } : { place });
}
