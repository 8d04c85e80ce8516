import type { GameInfo } from '../../../engine/game.ts';
import { readLog } from '../../../engine/log/history.ts';
import { passage } from '../../../engine/log/look.ts';
import type { KindNews, NewsOf } from '../../../engine/outbox/news.ts';
import type { Service } from '../../../engine/service.ts';
import { editionName, editionOf } from '../../../lib/edition.ts';
import { grouped } from '../../../lib/grouped.ts';
import { counted } from '../../../lib/wording.ts';
import { button, buttons } from '../../../ui/control.ts';
import { clockText } from '../../../ui/games/clock-options.ts';
import { closingPost } from '../../../ui/games/closing.ts';
import { joinedPost, leftPost } from '../../../ui/games/lobby-posts.ts';
import {
  deadlineText,
  gameTitle,
  gmText,
  holders,
  NEUTRAL_LABEL,
  pledgeText,
  seatLabel,
  sideLabel,
  waitingFor,
} from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { plain, sideMark } from '../../../ui/text/text.ts';
import { drawMap } from '../pictures/map/map.ts';
import { BATTLE } from '../play/kind.ts';
import { emptyBoard } from '../play/lineup.ts';
import { battleSettings } from '../play/lobby.ts';
import type { BattleEvent } from '../rules/events.ts';
import { isNeutral, shipOf, shipsOf } from '../rules/field.ts';
import { stepName } from '../rules/rules.ts';
import { playersOf } from '../rules/scenario.ts';
import type { BattleView } from '../rules/state.ts';
import { verdict } from '../rules/verdict.ts';
import { stateOf } from '../rules/view.ts';
import { shipTag } from '../text/marks.ts';
import { alliances, budgets, givenForces } from '../text/missions.ts';
import { battleReport } from '../text/report.ts';
import { howToWin, scoreLine } from '../text/score.ts';
import { battleSlides } from '../text/slides.ts';
import { battleTally } from '../text/tally.ts';
import { LOBBY } from './lobby-panel.ts';
import { orderText } from './order-text.ts';
import { movement } from './orders/intent-text.ts';
import { MODES } from './pace.ts';

async function opened(service: Service, game: GameInfo): Promise<Message> {
  const { scenario, mode, fog } = await battleSettings(service, game.id);
  const view = emptyBoard(scenario, game.secretHash);
  const isOpen = game.status === 'lobby';
  return {
    text: lines(
      `## ${gameTitle(game)}`,
      plain(scenario.about),
      `${playersOf(scenario).length} players · ${budgets(scenario)} · ${counted(scenario.turns, 'turn')} · fog ${fog ? 'on' : 'off'} · ${editionName(editionOf(scenario))}`,
      `${MODES[mode]}. ${clockText(game.clock)}`,
      gmText(game),
      isOpen && '-# Until the battle starts, Join also changes your fleet.',
    ),
    body: [`**To win.** ${howToWin(view)}`, ...alliances(scenario), ...givenForces(scenario)],
    // A battle that has begun already shows its map in the next post.
    ...(isOpen && { picture: await drawMap({ view, overview: true }) }),
    rows: [buttons(isOpen && button('Join', { control: 'join', game: { id: game.id } }, 'main'))],
  };
}

function progress(events: BattleEvent[], view: BattleView): string[] {
  const designating = events.some(({ type }) => type === 'designated');
  const told = events.flatMap((event) => {
    if (event.type === 'designated') {
      const { order } = event;
      const ship = shipOf(view, order.ship);
      return `${sideMark(ship.seat)} ${orderText(order)}${order.kind === 'move' && order.path ? ` · ${plain(movement(ship, order))}` : ''}`;
    }
    if (event.type === 'retracted') return `${sideLabel(event.seat)} took back what was not yet public.`;
    if (event.type !== 'committed' || designating) return [];
    return `${sideLabel(event.seat)} has ${view.step === 'deploy' ? 'deployed' : 'committed'}.`;
  });
  return [...told, ...battleReport(events, view)];
}

function lapses(events: BattleEvent[], view: BattleView): string[] {
  const ships = events.flatMap((event) => (event.type === 'lapsed' ? shipTag(view, event.ship) : []));
  return ships.length > 0 ? [`**Lapsed orders** (their owners' panels say why): ${ships.join(', ')}`] : [];
}

/** Each fleet at a glance, for a reader who has skipped a turn's reports. */
function fleetStates(view: BattleView): string[] {
  return view.sides.flatMap((_, seat) => {
    const states = grouped(shipsOf(view, seat), stateOf);
    const told = [...states].map(([state, ships]) => `${state} ${plain(ships.map(({ id }) => id).join(' '))}`);
    return told.length > 0 ? `${isNeutral(view, seat) ? NEUTRAL_LABEL : sideLabel(seat)} ${told.join(' · ')}` : [];
  });
}

function prompt(view: BattleView): string {
  if (view.step === 'deploy') return 'Deploy your fleets, in secret.';
  if (view.mode === 'planned' && view.step === 1) return `Next: **Turn ${view.turn}**, all four phases.`;
  return `Next: **${stepName(view)}**${view.step === 'end' ? ', the chance to withdraw' : ''}.`;
}

async function played(service: Service, game: GameInfo, news: NewsOf<'played'>): Promise<Message> {
  const { step, view, resolved, restored, since } = await passage(service, BATTLE, game.id, news);
  const label = view.step === 'deploy' ? 'Deploy' : 'Orders';
  const orders = button(label, { control: 'orders', game: { id: game.id } }, 'main');
  const call = { ping: holders(game, news.called), rows: [buttons(orders)] };
  const waiting = lines(waitingFor(game, news.awaited), step === game.step && deadlineText(game, ...news.awaited));
  if (resolved === null) {
    const [first, ...more] = progress(since, view);
    return more.length === 0
      ? { text: lines(first, waiting), ...call }
      : { text: waiting, body: progress(since, view), ...call };
  }

  const past = resolved.findLast((event) => event.type === 'resolving');
  const heading = restored
    ? `## Back to ${stepName(view)}`
    : `## ${past ? stepName(past) : view.result ? 'The battle ends' : 'The battle begins'}`;
  const picture = await drawMap({ view, events: resolved });
  const answers =
    since.length > 0 && view.mode === 'round-robin' ? ['**Designated since**', ...progress(since, view)] : [];
  const body = [
    // The closing post has the verdict at its head.
    ...battleReport(
      resolved.filter(({ type }) => type !== 'ended'),
      view,
    ),
    ...lapses(resolved, view),
    ...(past?.step === 'end' ? fleetStates(view) : []),
    ...answers,
  ];
  if (view.result) {
    const text = lines(
      heading,
      `🏁 **${plain(verdict(view, view.result).sentence)}.**`,
      game.seats.map(({ seat }) => seatLabel(game, seat)).join(' · '),
    );
    const ping = game.seats.flatMap(({ userId }) => userId ?? []);
    const log = await readLog(service.db, BATTLE.rules, game.id);
    return closingPost(game, log, battleSlides, { text, picture, body: [...body, ...battleTally(view)], ping });
  }
  const pledge = news.from === 0 && pledgeText(game);
  // A report that scores gives the score itself.
  const score = !resolved.some(({ type }) => type === 'scored') && view.step !== 'deploy' && scoreLine(view);
  const aim = view.step === 'deploy' && howToWin(view);
  return { text: lines(heading, `${prompt(view)} ${waiting}`, score, aim, pledge), picture, body, ...call };
}

export async function battlePost(service: Service, game: GameInfo, news: KindNews): Promise<Message> {
  switch (news.type) {
    case 'opened':
      return opened(service, game);
    case 'joined':
      return joinedPost(game, news, LOBBY);
    case 'left':
      return leftPost(news, LOBBY);
    case 'played':
      return played(service, game, news);
  }
}
