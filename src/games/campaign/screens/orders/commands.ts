import { findGame } from '../../../../engine/find-games.ts';
import { type GameInfo, type GameRef, seatOf } from '../../../../engine/game.ts';
import { look } from '../../../../engine/log/look.ts';
import { Refused } from '../../../../engine/refused.ts';
import { isOfKind } from '../../../../engine/store/games/lists.ts';
import { byId, byName, called, notOneOf } from '../../../../lib/names.ts';
import { oneLine } from '../../../../lib/wording.ts';
import { type Action, action, required, suggested } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import { gameAction, gameMeant, gameOption } from '../../../../ui/games/game-option.ts';
import { joined } from '../../../hex/pictures/sheet/words.ts';
import { BATTLE } from '../../../hex/play/kind.ts';
import { CAMPAIGN } from '../../play/kind.ts';
import { type OrderSheet, orderSheet } from '../../play/order-sheet.ts';
import type { Order } from '../../rules/orders/order.ts';
import { forcesOf, shipsIn } from '../../rules/realms.ts';
import { conditionWords } from '../../text/roster.ts';
import { campaignPanel } from '../panel.ts';
import { knownForces, rosterOf, sheetMessage, vesselMeant } from '../roster.ts';
import { draftOrder } from './controls.ts';
import { offersOf } from './offers.ts';

const game = gameOption(CAMPAIGN.id);

function campaignMeant(context: Context, values: { game?: string }): Promise<GameRef> {
  return gameMeant(context, values, CAMPAIGN.id);
}

/** For a command that is also for hex battles: the game that it means, if that is a campaign. */
export async function campaignHere(context: Context, { game: named }: { game?: string }): Promise<GameRef | null> {
  const id = await gameForOrders(context, named);
  return id !== null && (await isOfKind(context, id, CAMPAIGN.id)) ? { id } : null;
}

/** Of several games in a channel, the caller's hex battle comes first, then their war, then any other of theirs. */
export async function gameForOrders(context: Context, named?: string): Promise<number | null> {
  const rank = ({ kind }: GameInfo): number => [CAMPAIGN.id, BATTLE.id].indexOf(kind);
  const isOwn = (each: GameInfo): boolean => seatOf(each, context.userId) !== null;
  const prefer = (each: GameInfo, here: GameInfo[]): boolean =>
    isOwn(each) && !here.some((other) => isOwn(other) && rank(other) > rank(each));
  try {
    return await findGame(context, { named, prefer });
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

function ownShipId({ planned, seat }: OrderSheet, typed: string): string {
  return vesselMeant(forcesOf(planned, seat), typed, 'one of your ships').id;
}

function refitOrder(now: OrderSheet, ship: string, typed: string): Order {
  const { refits } = now.view;
  const refit = called(typed, refits, byId, byName);
  if (refit) return { kind: 'refit', ship: ownShipId(now, ship), refit: refit.id };
  const names = refits.map(({ name }) => name);
  throw new Refused('no-refit', notOneOf(typed, 'a refit', names));
}

export const campaignOrderActions: Record<string, Action> = {
  orders: gameAction(CAMPAIGN.id, 'Open your order panel', (context, id) => campaignPanel(context, { id })),
  roster: action({
    description: 'Your task forces and ships',
    options: {
      ship: suggested('A ship, for its record sheet', async (context, typed) => {
        const { view } = await look(context, CAMPAIGN, (await campaignMeant(context, typed)).id);
        return shipsIn(knownForces(view)).map((ship) => ({
          value: ship.id,
          detail: oneLine(joined(ship.name, ship.design.name, conditionWords(ship))),
        }));
      }),
      game,
    },
    async run(context, values) {
      const seen = await look(context, CAMPAIGN, (await campaignMeant(context, values)).id);
      if (!seen.view.result && seen.view.seat === null)
        throw new Refused(
          'no-seat',
          `You hold no seat in game ${seen.game.id}, and its rosters are secret until the war ends. A GM sees them with /gm view.`,
        );
      return values.ship === undefined ? rosterOf(seen) : sheetMessage(seen.view, values.ship);
    },
  }),
  refit: action({
    description: 'Spend a ship’s experience, as one of this turn’s orders',
    options: {
      ship: required(
        suggested('One of your ships', async (context, typed) => {
          const now = await orderSheet(context, await campaignMeant(context, typed));
          return shipsIn(forcesOf(now.planned, now.seat)).map(({ id, name, experience }) => {
            const { length } = offersOf(now, 'refits', id).offered;
            const detail = oneLine(joined(name, `${experience} experience`, `${length || 'none'} on offer`));
            return { value: id, detail, rank: -length };
          });
        }),
      ),
      refit: required(
        suggested('What to fit', async (context, typed) => {
          const now = await orderSheet(context, await campaignMeant(context, typed));
          const { offered } = offersOf(now, 'refits', ownShipId(now, typed.ship ?? ''));
          return offered.map(({ label, detail }) => ({ value: label, detail }));
        }),
      ),
      game,
    },
    run: async (context, values) =>
      draftOrder(context, await campaignMeant(context, values), (now) => refitOrder(now, values.ship, values.refit)),
  }),
};
