import { channelMention } from 'discord.js';
import { requireMayConcede } from '../../../engine/absence/loans.ts';
import { gameInfo } from '../../../engine/find-games.ts';
import { type GameInfo, requireStatus } from '../../../engine/game.ts';
import { leaveGame } from '../../../engine/lobby.ts';
import { look } from '../../../engine/log/look.ts';
import { Refused } from '../../../engine/refused.ts';
import { childrenOf } from '../../../engine/store/games/children.ts';
import { counted } from '../../../lib/wording.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons, type Controls } from '../../../ui/control.ts';
import { gameAction } from '../../../ui/games/game-option.ts';
import { lobbyStatus } from '../../../ui/games/lobby-posts.ts';
import { homeOf, parkedText } from '../../../ui/games/notices.ts';
import { deadlineText, gameTitle, seatLabel, waitingFor } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { watchButton } from '../../../ui/web/board.ts';
import { CAMPAIGN } from '../play/kind.ts';
import { concedeCampaign } from '../play/orders.ts';
import { incomeOf, placesOf, players } from '../rules/realms.ts';
import type { CampaignView, Meeting, Realm } from '../rules/state.ts';
import { totalIncome } from '../rules/system.ts';
import { CLOSED } from '../rules/turn.ts';
import { placeTag, resultText, sidesText } from '../text/events.ts';
import { partnerLines } from '../text/victory.ts';
import { LOBBY, ordersButton } from './lobby.ts';

function stage(game: GameInfo, { result, turn, turns, awaited }: CampaignView): string {
  if (result) return `🏁 **${resultText(result)}.**`;
  if (turn > turns) return CLOSED.lastBattles.message;
  return `**Turn ${turn}** of ${turns}. ${waitingFor(game, awaited) || "Waiting for the GM's review."}`;
}

function realmLine(game: GameInfo, view: CampaignView, { seat, navy, conceded, streak, treasury }: Realm): string {
  const facts = view.inPlay.includes(seat)
    ? [
        `income **${incomeOf(view, seat)}** from ${counted(placesOf(view, seat).length, 'place')}`,
        seat === view.seat && `${counted(treasury, 'credit')} in hand`,
        streak > 0 && `👑 over half for ${streak} of ${counted(view.terms.turnsToWin, 'turn')}`,
      ]
    : [conceded ? 'conceded' : 'wiped out'];
  return [seatLabel(game, seat), plain(navy.name), ...facts].filter(Boolean).join(' · ');
}

function battleLine(view: CampaignView, meeting: Meeting, battle?: GameInfo): string {
  const where = battle ? ` Game ${battle.id}, in ${channelMention(homeOf(battle))}.` : '';
  return `⚔️ ${placeTag(view, meeting.place)}: ${sidesText(view, meeting)}.${where}`;
}

async function campaignStatus(context: Context, id: number): Promise<Message> {
  const info = await gameInfo(context, id, CAMPAIGN.id);
  if (info.status === 'lobby') return lobbyStatus(info, LOBBY);
  const { game, view, seat } = await look(context, CAMPAIGN, id);
  const battles = await childrenOf(context.service, id);
  const total = totalIncome(view.system.places);
  const underWay = [
    `-# The system's income is ${total}. Holding over half of it for ${counted(view.terms.turnsToWin, 'turn')} running wins.`,
    ...view.meetings.map((meeting) => battleLine(view, meeting, battles.get(meeting.id))),
  ];
  return {
    text: lines(`### ${gameTitle(game)}`, stage(game, view), deadlineText(game, ...view.awaited), parkedText(game)),
    body: [
      ...players(view).map((realm) => realmLine(game, view, realm)),
      ...partnerLines(view),
      ...(view.result ? [] : underWay),
    ],
    rows: [buttons(seat !== null && view.inPlay.includes(seat) && !view.result && ordersButton(id), watchButton(game))],
  };
}

async function leaveOrAsk(context: Context, id: number): Promise<Message> {
  if ((await gameInfo(context, id)).status === 'lobby') {
    await leaveGame(context, { id, kind: CAMPAIGN.id });
    return { text: `You have left game ${id}.` };
  }
  const { game, view, seat } = await look(context, CAMPAIGN, id);
  await requireMayConcede(context, id);
  requireStatus(game, 'playing');
  if (seat !== null && !view.inPlay.includes(seat))
    throw new Refused('out', `You are out of game ${id} already, so there is nothing to concede.`);
  const concede = button('Concede the war', { control: 'war-concede', game: { id, step: game.step } }, 'danger');
  return {
    text: `Concede the whole of **${gameTitle(game)}**? Your ships stay where they are, and the captain fights any battle of theirs. This cannot be undone.`,
    rows: [buttons(concede, ordersButton(id))],
  };
}

export const campaignStatusActions = {
  status: gameAction(CAMPAIGN.id, 'Incomes, who is awaited, and the battles under way', campaignStatus),
  concede: gameAction(CAMPAIGN.id, 'Give up the whole war, or leave one that has not started', leaveOrAsk),
};

export const campaignStatusControls: Controls = {
  'war-concede': {
    async run(context, press) {
      await concedeCampaign(context, press.game);
      return { text: `You have conceded game ${press.game.id}.` };
    },
  },
};
