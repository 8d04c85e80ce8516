import { channelMention } from 'discord.js';
import { isPart } from '../../engine/children/child.ts';
import type { GameInfo } from '../../engine/game.ts';
import type { Motion, NewsOf, TableNews } from '../../engine/outbox/news.ts';
import { counted, spanText } from '../../lib/wording.ts';
import { type Button, button, buttons, panelButton } from '../control.ts';
import { decreeText, undoneRulings } from '../gm/words.ts';
import { lines, type Message } from '../message.ts';
import { actLine } from '../text/acts.ts';
import { screensOf } from './module.ts';
import { awaitedSeats, deadlineText, gameTitle, holders, moment, seatLabel, sideIn, waitingFor } from './seats.ts';
import { noTeamThreadsPost } from './teams.ts';

// News of seats and clocks, which is the same in every kind of game.

export function motionText(game: GameInfo, motion: Motion): string {
  switch (motion.act) {
    case 'extend':
      return `add ${spanText(motion.minutes)} to the deadline`;
    case 'pause':
      return `pause for ${spanText(motion.minutes)}`;
    case 'resume':
      return 'resume play';
    case 'decree':
      return decreeText(game, motion.decree, true);
  }
}

export function voteButtons({ id }: GameInfo, ballot: number, prefix = ''): Button[] {
  const address = { control: 'vote', game: { id } };
  return [
    button(`${prefix}Agree`, { ...address, args: [ballot, 'yes'] }, 'go'),
    button(`${prefix}Decline`, { ...address, args: [ballot, 'no'] }),
  ];
}

function paused(game: GameInfo, { by, seat, until }: NewsOf<'paused'>): Message {
  if (by === 'idle') {
    return {
      text: '⏸️ Nobody has played for a while, so the game is paused. Any player can resume it.',
      rows: [buttons(button('Resume', { control: 'resume', game: { id: game.id } }, 'main'))],
    };
  }
  const cause = {
    gm: 'The GM has paused the game',
    players: 'The players have paused the game',
    away: `${sideIn(game, seat ?? 0)} is away, so the game is paused`,
  };
  return {
    text: `⏸️ ${cause[by]}${until === null ? '' : ` until ${moment(until)}`}.${by === 'gm' ? '' : ' It still moves if everyone commits.'}`,
  };
}

function reseated(game: GameInfo, { seat, change, until }: NewsOf<'seat'>): Message {
  const term = until === undefined ? '' : ` until ${moment(until)}`;
  if (change === 'captain' && isPart(game))
    return { text: `The captain takes command of ${sideIn(game, seat)}${term}.` };
  if (change === 'captain') return { text: `${sideIn(game, seat)} is away, and the captain holds the seat${term}.` };
  if (change === 'vacant') {
    return {
      text: `${sideIn(game, seat)}'s seat is open to a substitute. The captain holds it until someone takes it.`,
      rows: [buttons(button('Take the seat', { control: 'substitute', game: { id: game.id }, args: [seat] }, 'main'))],
    };
  }
  const told = {
    substitute: 'has taken over the seat.',
    back: 'is back.',
    'stand-in': `is standing in${term}, and can hand the seat back with /away back.`,
  };
  return { text: `${seatLabel(game, seat)} ${told[change]}`, ping: holders(game, [seat]) };
}

export function tablePost(game: GameInfo, news: TableNews): Message {
  const awaited = awaitedSeats(game);
  const screens = screensOf(game);
  const address = { game: { id: game.id } };
  switch (news.type) {
    case 'late': {
      const left = game.clock.misses - news.misses;
      const penalty = news.standIn ? 'The captain takes over from the stand-in' : 'The seat opens to a substitute';
      const warning =
        left > 0 && !isPart(game) && `${penalty} after ${counted(left, 'more missed deadline')} in a row.`;
      // The seat may have changed hands since, so the post does not say who holds it.
      const who = `${sideIn(game, news.seat)}${news.standIn ? "'s stand-in" : ''}`;
      return { text: lines(`⌛ ${who} missed the deadline. ${screens.coveredText}`, warning) };
    }
    case 'overdue':
      return {
        text: `⌛ The deadline has passed for ${news.seats.map((seat) => seatLabel(game, seat)).join(', ')}. The game waits for them, or for the GM.`,
        ping: holders(game, news.seats),
      };
    case 'paused':
      return paused(game, news);
    case 'resumed':
      return {
        text: lines(`▶️ Play resumes. ${waitingFor(game, awaited)}`, deadlineText(game, ...awaited)),
        rows: [buttons(panelButton(screens.panelLabel, game.id))],
        ping: holders(game, awaited),
      };
    case 'extended':
      return {
        text: lines(`The deadline has been extended by ${spanText(news.minutes)}.`, deadlineText(game, ...awaited)),
      };
    case 'seat':
      return reseated(game, news);
    case 'proposed': {
      const wish = news.motion.act === 'decree' ? news.motion.decree.wish : null;
      return {
        text: `${sideIn(game, news.seat)} asks to ${motionText(game, news.motion)}. ${waitingFor(game, news.asked)}`,
        body: wish?.type === 'rollback' ? undoneRulings('This would undo', wish.undone) : [],
        rows: [buttons(...voteButtons(game, news.ballot))],
        ping: holders(game, news.asked),
      };
    }
    case 'act': {
      const control = news.act.deed.type === 'ruling' && game.status === 'playing' && screens.mapControl;
      return {
        text: actLine(news.act, game.status === 'over'),
        body: undoneRulings('This undid', news.undone),
        rows: control ? [buttons(button('Map', { control, ...address }))] : [],
      };
    }
    case 'declined':
      return { text: `${sideIn(game, news.seat)} has declined, so nothing changes.` };
    case 'plays-on': {
      const until = news.captains
        ? 'Only captains are left, so they play on without posts until the end.'
        : 'No player has anything to decide, so play goes on without posts until one has, or the game ends.';
      return { text: `⏩ ${until} \`/game log\` tells every step.` };
    }
    case 'moved':
      return {
        text: lines(`**${gameTitle(game)}** has moved here.`, game.status === 'playing' && waitingFor(game, awaited)),
        rows: [buttons(game.status === 'playing' && panelButton(screens.panelLabel, game.id))],
      };
    case 'no-team-threads':
      return noTeamThreadsPost(news);
    case 'withheld': {
      const cause = news.maybeIn
        ? `A post may have reached ${channelMention(news.maybeIn)}, which I can no longer read, so it is not repeated.`
        : 'A post could not be made.';
      return { text: `⚠️ ${cause} ${screens.statusHint}` };
    }
    case 'called-off':
      return { text: `🏳️ ${game.parent && screensOf(game.parent).children?.calledOff(news.why)}` };
    case 'expired':
      return { text: news.byGm ? 'A GM has closed this game.' : 'This game was never started, so it has been closed.' };
  }
}
