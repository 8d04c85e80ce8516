import { unordered } from '../../rules/battle/check.ts';
import { checkPlacements, type FormationName, formation } from '../../rules/battle/deployment.ts';
import { parsePlacements } from '../../rules/battle/lines/parse-placements.ts';
import type { Order } from '../../rules/battle/order.ts';
import type { Placement } from '../../rules/battle/state.ts';
import { quoted } from '../../rules/nearest.ts';
import { Refusal } from '../../rules/refusal.ts';
import type { GameRef } from '../game.ts';
import { playSeat } from '../play.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import { readDraft, writeDraft } from './drafts.ts';
import { BATTLE, type BattlePlay } from './kind.ts';

/** What a player is told once their commit is on disk. */
export interface Receipt {
  step: number;
  stepName: string;
  orders: Order[];
  /** Ships that had no order, and hold. */
  holding: string[];
  /** Whether this commit completed the step. */
  resolved: boolean;
}

function isResolvedBy(events: ReturnType<BattlePlay['submit']>): boolean {
  return events.some(({ type }) => type === 'resolving');
}

/** Deploys in a formation, with any ships named in `lines` placed by hand. It may be redone until all have deployed. */
export function deploy(caller: Caller, ref: GameRef, shape: FormationName, lines = ''): Promise<Placement[]> {
  return playSeat(caller, BATTLE, ref, async (play, seat) => {
    const view = play.view(seat);
    if (view.step !== 'deploy')
      throw new Refused('deployed', 'The fleets have deployed. Move with /order move.', ref.id);
    const byHand = parsePlacements(view, seat, lines).map(({ line, text, placement }) => {
      const checked =
        placement instanceof Refusal ? placement : (checkPlacements(view, seat, [placement]) ?? placement);
      if (!(checked instanceof Refusal)) return checked;
      throw new Refused(checked.code, `Nothing was deployed. Line ${line}, ${quoted(text)}: ${checked.message}`);
    });
    const placements = formation(view, seat, shape).map(
      (place) => byHand.findLast(({ ship }) => ship === place.ship) ?? place,
    );
    if (view.sides[seat]?.committed) play.submit({ type: 'retract', seat });
    play.submit({ type: 'deploy', seat, placements });
    return placements;
  });
}

/** Commits the draft. With `rest`, ships without an order hold; an empty draft needs it, so that no step is passed by mistake. */
export function commit(caller: Caller, ref: GameRef, rest: boolean): Promise<Receipt> {
  return playSeat(caller, BATTLE, ref, async (play, seat) => {
    const view = play.view(seat);
    const stepName = BATTLE.rules.stepName(play.state);
    const orders = await readDraft(play.tx, ref.id, seat);
    if (orders.length === 0 && !rest && view.awaited.includes(seat) && view.step !== 'deploy') {
      const advice = 'Give some with /order, or open your orders to commit without any.';
      throw new Refused('empty-draft', `${stepName}: you have drafted no orders. ${advice}`, ref.id);
    }
    const holds = view.step !== 'end' && (rest || view.mode !== 'round-robin');
    const idle = unordered(view, seat).filter(({ id }) => !orders.some(({ ship }) => ship === id));
    const events = play.submit({ type: 'commit', seat, orders, rest });
    await writeDraft(play.tx, ref.id, seat, []);
    return {
      step: play.game.step,
      stepName,
      orders,
      holding: holds ? idle.map(({ id }) => id) : [],
      resolved: isResolvedBy(events),
    };
  });
}

/** Returns to the draft whatever is committed and not yet designated. */
export function takeBack(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, BATTLE, ref, async (play, seat) => {
    const queued = play.view(seat).sides[seat]?.queue ?? [];
    play.submit({ type: 'retract', seat });
    await writeDraft(play.tx, ref.id, seat, [...queued, ...(await readDraft(play.tx, ref.id, seat))]);
  });
}

export function concede(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, BATTLE, ref, async (play, seat) => {
    play.submit({ type: 'concede', seat });
  });
}
