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
import { keepsExperience } from '../../../ui/games/experience.ts';
import { joinedPost, leftPost, takesPlayers } from '../../../ui/games/lobby-posts.ts';
import {
  deadlineText,
  gameTitle,
  gmText,
  holders,
  pledgeText,
  seatLabel,
  sideLabel,
  waitingFor,
} from '../../../ui/games/seats.ts';
import { lines, type Message, type Picture } from '../../../ui/message.ts';
import { diceButton } from '../../../ui/records/dice.ts';
import { plain } from '../../../ui/text/text.ts';
import { watchButton } from '../../../ui/web/board.ts';
import { drawMap } from '../pictures/map/map.ts';
import { BATTLE } from '../play/kind.ts';
import { emptyBoard } from '../play/lineup.ts';
import { battleSettings } from '../play/lobby.ts';
import type { BattleEvent, EventOf } from '../rules/events.ts';
import { colourIn, shipOf, shipsOf } from '../rules/field.ts';
import { stepName } from '../rules/rules.ts';
import { playersOf } from '../rules/scenario.ts';
import type { BattleView } from '../rules/state.ts';
import { verdict } from '../rules/verdict.ts';
import { stateOf } from '../rules/view.ts';
import { accounts, type BattleScene, headlines } from '../text/dispatch.ts';
import { markIn } from '../text/marks.ts';
import { alliances, budgets, givenForces } from '../text/missions.ts';
import { battleReport } from '../text/report.ts';
import { howToWin } from '../text/score.ts';
import { battleSlides } from '../text/slides.ts';
import { battleTally } from '../text/tally.ts';
import { LOBBY } from './lobby-panel.ts';
import { orderText } from './order-text.ts';
import { MODES } from './pace.ts';

/** With more ships than this, a post may have no room for the whole tally. */
const MOST_TALLIED = 16;
const BOARD_CHANGES: BattleEvent['type'][] = ['drifted', 'status', 'arrived', 'ended'];

async function opened(service: Service, game: GameInfo): Promise<Message> {
  const { scenario, mode, fog } = await battleSettings(service, game.id);
  const view = emptyBoard(scenario, game.secretHash);
  const isOpen = game.status === 'lobby';
  const isVeiled = game.rated && scenario.randomTerrain === true;
  const { id, invited } = game;
  const secrets = isVeiled ? 'Fleets and the map' : 'Fleets';
  return {
    text: lines(
      `## ${gameTitle(game)}`,
      plain(scenario.about),
      `${playersOf(scenario).length} players · ${budgets(scenario)} · ${counted(scenario.turns, 'turn')} · fog ${fog ? 'on' : 'off'} · ${editionName(editionOf(scenario))}`,
      `${MODES[mode]}. ${clockText(game.clock)}`,
      gmText(game),
      !game.rated && game.seats.every(({ captain }) => !captain) && 'It is unrated.',
      game.rated &&
        (isOpen
          ? `It is rated, unless the computer is given a seat. ${secrets} are secret until it starts.`
          : 'It is rated.'),
      invited.length > 0 && `Invited: ${invited.map((seat) => seatLabel(game, seat)).join(', ')}.`,
      isOpen && '-# Until the battle starts, `/battle join` also changes your fleet.',
    ),
    body: [`**To win.** ${howToWin(view)}`, ...alliances(scenario), ...givenForces(scenario)],
    // A battle that has begun already shows its map in the next post.
    ...(isOpen && !isVeiled && { picture: await drawMap({ view, overview: true }) }),
    rows: [
      buttons(
        takesPlayers(game) && button('Join', { control: 'join', game: { id } }, 'main'),
        invited.length > 0 && button('Decline', { control: 'join-decline', game: { id } }),
      ),
    ],
    ping: holders(game, invited),
  };
}

function progress(events: BattleEvent[], view: BattleView): string[] {
  const designating = events.some(({ type }) => type === 'designated');
  const told = events.flatMap((event) => {
    if (event.type === 'designated') {
      const { order } = event;
      return `${markIn(view, shipOf(view, order.ship).seat)} ${orderText(view, order)}`;
    }
    if (event.type === 'retracted')
      return `${sideLabel(colourIn(view, event.seat))} took back what was not yet public.`;
    if (event.type !== 'committed' || designating) return [];
    return `${sideLabel(colourIn(view, event.seat))} has ${view.step === 'deploy' ? 'deployed' : 'committed'}.`;
  });
  return [...told, ...battleReport(events, view)];
}

/** Each fleet at a glance, for a reader who has skipped a turn's reports. */
function fleetStates(view: BattleView): string[] {
  return view.sides.flatMap((_, seat) => {
    const states = grouped(shipsOf(view, seat), stateOf);
    const told = [...states].map(([state, ships]) => `${state} ${plain(ships.map(({ id }) => id).join(' '))}`);
    return told.length > 0 ? `${sideLabel(colourIn(view, seat))} ${told.join(' · ')}` : [];
  });
}

function prompt(view: BattleView): string {
  if (view.step === 'deploy') return 'Deploy your fleets, in secret.';
  if (view.mode === 'planned' && view.step === 1) return `Next: **Turn ${view.turn}**, all four phases.`;
  return `Next: **${stepName(view)}**${view.step === 'end' ? ', the chance to withdraw' : ''}.`;
}

type Told = BattleScene & { step: number };

const stepOf = ({ events }: BattleScene): EventOf<'resolving'> | undefined =>
  events.findLast((event) => event.type === 'resolving');

/** A map for each step, with its lines. After a turn's phases, its end has one only if that changed the board. */
async function maps(scenes: BattleScene[]): Promise<Picture[]> {
  const told = accounts(scenes);
  const pictures: Picture[] = [];
  for (const [nth, scene] of scenes.entries()) {
    const step = stepOf(scene)?.step;
    const own = told[nth] ?? [];
    const title =
      scenes.length > 1 && own.length > 0 ? [step === 'end' ? '**End of the turn**' : `**Phase ${step}**`] : [];
    const isStill = step === 'end' && !scene.events.some(({ type }) => BOARD_CHANGES.includes(type));
    const before = pictures.at(-1);
    if (before && isStill) before.lines?.push(...title, ...own);
    else pictures.push({ ...(await drawMap(scene)), lines: [...title, ...own] });
  }
  return pictures;
}

async function played(service: Service, game: GameInfo, news: NewsOf<'played'>): Promise<Message> {
  const { step, view, resolved, scenes, restored, since } = await passage(service, BATTLE, game.id, news);
  const label = view.step === 'deploy' ? 'Deploy' : 'Orders';
  const orders = button(label, { control: 'orders', game: { id: game.id } }, 'main');
  const ping = holders(game, news.called);
  const waiting = lines(waitingFor(game, news.awaited), step === game.step && deadlineText(game, ...news.awaited));
  if (resolved === null) {
    const body = progress(since, view);
    const told = body.length > 1 ? { text: waiting, body } : { text: lines(...body, waiting) };
    return { ...told, ping, rows: [buttons(orders)] };
  }

  // A ruling's state is kept too, and has nothing to tell.
  const told = scenes.filter((scene) => scene === scenes.at(-1) || stepOf(scene) !== undefined);
  const [first, past] = [told[0] as Told, stepOf(told.at(-1) as Told)];
  const heading = restored
    ? `Back to ${stepName(view)}`
    : told.length > 1
      ? `Turn ${stepOf(first)?.turn}`
      : past
        ? stepName(past)
        : `The battle ${view.result ? 'ends' : 'begins'}`;
  const [standing, ...upshot] = headlines(told);
  const pictures = await maps(told);
  const isFought = past !== undefined && past.step !== 'deploy';
  const hasDice = resolved.some(({ type }) => type === 'attack');
  const dice = (isFought || hasDice) && diceButton(game.id, first.step, step, hasDice ? undefined : 'Details');
  if (view.result) {
    const won = `🏁 **${plain(verdict(view, view.result).sentence)}.**`;
    const log = await readLog(service.db, BATTLE.rules, game.id);
    return closingPost(game, log, battleSlides, {
      text: lines(`## ${heading}`, `${won} ${standing ?? ''}`.trim(), ...upshot),
      pictures,
      body: [
        ...(view.ships.length > MOST_TALLIED ? fleetStates(view) : []),
        ...battleTally(view, true, await keepsExperience(service, game)).filter(Boolean),
      ],
      prompt: game.seats.map(({ seat }) => seatLabel(game, seat)).join(' · '),
      rows: [buttons(dice, watchButton(game))],
      ping: game.seats.flatMap(({ userId }) => userId ?? []),
    });
  }
  const answers =
    since.length > 0 && view.mode === 'round-robin' ? ['**Designated since**', ...progress(since, view)] : [];
  return {
    text: lines(`## ${heading}`, standing, ...upshot, view.step === 'deploy' && howToWin(view)),
    pictures,
    body: [...(past?.step === 'end' ? fleetStates(view) : []), ...answers],
    prompt: lines(`${prompt(view)} ${waiting}`, news.from === 0 && pledgeText(game)),
    ping,
    rows: [buttons(orders, dice, watchButton(game))],
  };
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
