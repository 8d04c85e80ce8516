import { userMention } from 'discord.js';
import type { GameInfo } from '../../../engine/game.ts';
import { framesOf, readLog } from '../../../engine/log/history.ts';
import { passage } from '../../../engine/log/look.ts';
import type { KindNews, NewsOf } from '../../../engine/outbox/news.ts';
import type { Service } from '../../../engine/service.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { type Button, button, buttons } from '../../../ui/control.ts';
import { closingPost } from '../../../ui/games/closing.ts';
import { joinedPost, leftPost } from '../../../ui/games/lobby-posts.ts';
import { deadlineText, holders, pledgeText, seatLabel, waitingFor } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { watchButton } from '../../../ui/web/board.ts';
import { drawSystem } from '../pictures/map.ts';
import { CAMPAIGN } from '../play/kind.ts';
import { settingsOf } from '../play/settings.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { players } from '../rules/realms.ts';
import { campaignRules } from '../rules/rules.ts';
import type { CampaignResult, CampaignView } from '../rules/state.ts';
import { placeOf } from '../rules/system.ts';
import { careersOf, honourLines } from '../text/careers.ts';
import { calledOffLines, eveLines, standingLines, storyOf } from '../text/chapters.ts';
import { campaignSlides, chaptersWithoutFog } from '../text/chronicle.ts';
import { eventLines, resultText } from '../text/events.ts';
import { frontLine, linkedFronts } from './fronts.ts';
import { LOBBY, openedPost, ordersButton } from './lobby.ts';

function chronicleButton({ id }: GameInfo): Button {
  return button('Chronicle', { control: 'chronicle-contents', game: { id } });
}

/** The standings give the income, and the heading the end. */
function report(view: CampaignView, events: CampaignEvent[]): string[] {
  return eventLines(
    view,
    storyOf(events).filter(({ type }) => type !== 'income' && type !== 'ended'),
  );
}

async function closing(
  service: Service,
  game: GameInfo,
  view: CampaignView,
  result: CampaignResult,
  events: CampaignEvent[],
  pledge: string | false,
): Promise<Message> {
  const log = await readLog(service.db, campaignRules, game.id);
  const careers = careersOf(chaptersWithoutFog(framesOf(log)));
  const seats = players(view).map(({ seat }) => seat);
  return closingPost(game, log, campaignSlides, {
    text: lines(`## 🏁 ${resultText(result)}`, seats.map((seat) => seatLabel(game, seat)).join(' · '), pledge),
    picture: await drawSystem({ view, events }),
    body: [...report(view, events), ...calledOffLines(view), '', ...standingLines(view), ...honourLines(careers)],
    rows: [buttons(chronicleButton(game))],
    ping: holders(game, seats),
  });
}

/** What the channel hears of a stretch of the campaign. `passage` gives only what is public. */
async function played(service: Service, game: GameInfo, news: NewsOf<'played'>): Promise<Message> {
  const { step, view, resolved, restored, since } = await passage(service, CAMPAIGN, game.id, news);
  const events = [...(resolved ?? []), ...since];
  const opening = news.from === 0;
  const pledge = opening && pledgeText(game);
  if (view.result) return closing(service, game, view, view.result, events, pledge);

  const { awaited } = news;
  const isLate = view.turn > view.turns;
  const held = events.findLast(({ type }) => type === 'held' || type === 'resolving')?.type === 'held';
  const waiting = lines(
    waitingFor(game, awaited),
    step === game.step && awaited.length > 0 && deadlineText(game, ...awaited),
  );
  const gm = held && game.gmId ? [game.gmId] : [];
  const review = `Turn ${view.turn} is held for the GM's review: /gm review, then /gm release.`;
  const call = held ? ['🔎 Everyone has committed.', review, ...gm.map(userMention)].join(' ') : waiting;
  const orders = awaited.length > 0 && ordersButton(game.id);
  const ping = [...holders(game, news.called), ...gm];
  const past = events.find((event) => event.type === 'resolving');

  if (past || opening || restored) {
    const start = restored
      ? `Back to ${campaignRules.stepName(view)}`
      : `The war for ${plain(view.system.name)} begins`;
    const next = isLate
      ? 'That was the last turn. The war is scored when its battles end.'
      : `**Turn ${view.turn}** of ${view.turns} is open.`;
    const fronts = await linkedFronts(service, game, view);
    // A battle that has just opened is told once, with its link.
    const openings = fronts.map(({ meeting }) =>
      events.find((event) => event.type === 'met' && event.meeting.id === meeting.id),
    );
    const rest = (resolved ?? []).filter((event) => !openings.includes(event));
    const story = past ? report(view, rest) : opening ? eveLines(view) : [];
    const isQuiet = past && story.length === 0 && !openings.some(Boolean);
    const later = report(view, since);
    return {
      text: lines(
        `## ${past ? `Turn ${past.turn}: the news` : start}`,
        next,
        call,
        ...fronts.map((front, nth) => frontLine(view, front, openings[nth] !== undefined)),
        pledge,
      ),
      picture: await drawSystem({ view, events: resolved ?? [] }),
      body: [
        ...(isQuiet ? ['No place changed hands, and no fleets met.'] : story),
        '',
        ...standingLines(view),
        ...(later.length > 0 ? ['', '**Since then**', ...later] : []),
      ],
      rows: [buttons(orders, past !== undefined && chronicleButton(game), watchButton(game))],
      ping,
    };
  }

  const battles = events.flatMap((event) => (event.type === 'decided' ? event.meeting.place : []));
  const [place] = battles;
  const heading =
    battles.length > 1 ? 'News of battle' : place && `The battle of ${plain(placeOf(view.system, place).name)} is over`;
  const commits = eventLines(
    view,
    events.filter(({ type }) => type === 'committed' || type === 'retracted'),
  );
  return {
    text: lines(heading && `### ${heading}`, commits.join(' '), call),
    body: report(view, events),
    rows: [buttons(orders)],
    ping,
  };
}

export async function campaignPost(service: Service, game: GameInfo, news: KindNews): Promise<Message> {
  if (news.type === 'played') return played(service, game, news);
  if (news.type === 'opened') return openedPost(game, settingsOf(await storedSettings(service.db, game.id)));
  return news.type === 'joined' ? joinedPost(game, news, LOBBY) : leftPost(news, LOBBY);
}
