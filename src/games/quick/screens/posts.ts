import { type GameInfo, isOpenSeat } from '../../../engine/game.ts';
import { readLog } from '../../../engine/log/history.ts';
import { passage } from '../../../engine/log/look.ts';
import type { KindNews, NewsOf } from '../../../engine/outbox/news.ts';
import type { Service } from '../../../engine/service.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { type Edition, editionName, LATEST } from '../../../lib/edition.ts';
import { withoutRolledBack } from '../../../lib/rulings/act.ts';
import { type Button, button, buttons, panelButton } from '../../../ui/control.ts';
import { clockText } from '../../../ui/games/clock-options.ts';
import { closingPost } from '../../../ui/games/closing.ts';
import { keepsExperience } from '../../../ui/games/experience.ts';
import { leftText } from '../../../ui/games/lobby-posts.ts';
import {
  deadlineText,
  gameTitle,
  gmText,
  holders,
  pledgeText,
  seatLabel,
  sideIn,
  sideLabel,
} from '../../../ui/games/seats.ts';
import { lines, type Message, type Row } from '../../../ui/message.ts';
import { diceButton } from '../../../ui/records/dice.ts';
import { drawRound } from '../pictures/picture.ts';
import { CHALLENGER, editionIn } from '../play/challenge.ts';
import { QUICK } from '../play/kind.ts';
import { SEATS } from '../rules/round.ts';
import type { QuickBattle, QuickEvent } from '../rules/state.ts';
import { quickVerdict } from '../rules/words.ts';
import { account, headlines } from '../text/dispatch.ts';
import { fleetLines, roundSummary } from '../text/report.ts';
import { quickSlides } from '../text/slides.ts';
import { quickTally } from '../text/tally.ts';
import { hasFought, roundsButton } from './rounds.ts';

export const chooseButton = (id: number): Button => panelButton('Choose', id);

export function answerRows({ id, invited }: GameInfo): Row[] {
  const game = { id };
  return [
    buttons(
      button('Accept: play by hand', { control: 'quick-accept', game, args: ['hand'] }, 'go'),
      button('Accept: use defaults', { control: 'quick-accept', game, args: ['defaults'] }, 'go'),
    ),
    buttons(
      button('Pick a fleet', { control: 'quick-bring', game }),
      invited.length > 0 && button('Decline', { control: 'quick-decline', game }),
    ),
  ];
}

export function fleetsBody(game: GameInfo, battle: QuickBattle): string[] {
  return SEATS.flatMap((seat) => [
    ...(seat > 0 ? [''] : []),
    `${seatLabel(game, seat)}${battle.sides[seat].defaults ? ' · on the defaults' : ''}`,
    ...fleetLines(battle, seat),
  ]);
}

function opened(game: GameInfo, edition: Edition): Message {
  const open = game.status === 'lobby';
  const hasRoom = open && game.seats.some(isOpenSeat);
  const [blue, red] = SEATS.map((seat) => seatLabel(game, seat));
  return {
    text: lines(
      `## ${gameTitle(game)}`,
      `${blue} ${game.forOthers ? 'v' : 'challenges'} ${red}. It is ${game.rated ? 'rated' : 'unrated'}.`,
      edition !== LATEST && game.parent === null && `It is of the ${editionName(edition)}.`,
      hasRoom && 'Anyone may take a free seat.',
      game.clock.minutes !== null && clockText(game.clock, 'the default choices are taken'),
      gmText(game),
      pledgeText(game),
    ),
    rows: open ? answerRows(game) : [],
    ping: holders(game, game.invited),
  };
}

/** One line, which says who must choose what. */
function summons(game: GameInfo, { stage, round }: QuickBattle, awaited: number[]): string {
  const who = awaited.map((seat) => seatLabel(game, seat)).join(' and ');
  const [task, untended] =
    stage === 'striker'
      ? ['pick the ship that strikes first', `${sideIn(game, round.first)} has the initiative`]
      : stage === 'strike'
        ? ['place the hits of the first strike', `${sideIn(game, round.first)} strikes first`]
        : ['place the hits of the exchange', 'the fleets exchange fire'];
  return `Round ${round.number}: ${who ? `${who}, ${task}` : untended}.`;
}

function handovers(game: GameInfo, events: QuickEvent[]): string[] {
  return events
    .filter((event) => event.type === 'defaults')
    .map(
      ({ seat, on }) => `${sideIn(game, seat)} ${on ? 'leaves their choices to the defaults' : 'plays by hand again'}.`,
    );
}

async function played(service: Service, game: GameInfo, news: NewsOf<'played'>): Promise<Message> {
  const { step, view: battle, resolved, restored, since } = await passage(service, QUICK, game.id, news);
  const events = [...(resolved ?? []), ...since];
  const rounds = events.filter((event) => event.type === 'round');
  const last = rounds.at(-1) ?? null;
  const opening = news.from === 0;
  const pledge = opening && pledgeText(game);
  const earlier = rounds.slice(0, -1).map((round) => roundSummary(battle, round));
  const report = last
    ? [...earlier, ...(earlier.length > 0 ? [`**Round ${last.number}**`] : []), ...account(battle, last)]
    : [];
  const dice = last !== null && diceButton(game.id, step);

  if (battle.result) {
    const log = await readLog(service.db, QUICK.rules, game.id);
    const fought = withoutRolledBack(log).flatMap((entry) => entry.events);
    return closingPost(game, log, quickSlides, {
      text: lines(`## 🏁 ${quickVerdict(battle, battle.result)}`, ...headlines(battle, rounds)),
      prompt: lines(SEATS.map((seat) => seatLabel(game, seat)).join(' · '), pledge),
      picture: await drawRound(battle, last),
      body: [...report, ...quickTally(battle, fought, await keepsExperience(service, game))],
      rows: [buttons(dice, hasFought(battle) && roundsButton(game.id))],
      ping: holders(game, [...SEATS]),
    });
  }

  const due = step === game.step && news.awaited.length > 0 ? deadlineText(game, ...news.awaited) : '';
  const next = [...handovers(game, events), summons(game, battle, news.awaited), due].join(' ').trim();
  const call = {
    rows: [buttons(news.awaited.length > 0 && chooseButton(game.id), dice, rounds.length > 1 && roundsButton(game.id))],
    ping: holders(game, news.called),
  };
  if (!last && !opening && !restored) return { text: next, ...call };
  const start = restored ? `Back to ${QUICK.rules.stepName(battle)}` : 'The battle begins';
  return {
    text: lines(`## ${last ? `Round ${last.number}` : start}`, ...headlines(battle, rounds)),
    prompt: lines(next, pledge),
    picture: await drawRound(battle, last),
    body: last ? report : fleetsBody(game, battle),
    ...call,
  };
}

export async function quickPost(service: Service, game: GameInfo, news: KindNews): Promise<Message> {
  switch (news.type) {
    case 'opened':
      return opened(game, editionIn(await storedSettings(service.db, game.id)));
    case 'joined':
      return { text: `${seatLabel(game, news.seat)} has joined.`, ping: holders(game, [news.seat]) };
    case 'left':
      if (!news.closed) return { text: `${leftText(news)} Anyone may take the seat, from /quick status.` };
      return {
        text: `${sideLabel(news.seat)} has ${news.seat === CHALLENGER ? 'withdrawn' : 'declined'} the challenge.`,
      };
    case 'played':
      return played(service, game, news);
  }
}
