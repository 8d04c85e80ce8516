import { MINUTE_MS } from '../../engine/clock/clock.ts';
import type { GameInfo } from '../../engine/game.ts';
import { dashboard } from '../../engine/gm/dashboard.ts';
import { counted } from '../../lib/wording.ts';
import type { Context } from '../context.ts';
import { gameLine } from '../games/game-line.ts';
import type { GameModule } from '../games/module.ts';
import { awaitedSeats, deadlineText, seatLabel } from '../games/seats.ts';
import { lines, type Message } from '../message.ts';
import { plain } from '../text/text.ts';

function roughly(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 120) return counted(minutes, 'minute');
  return minutes < 2880 ? counted(Math.floor(minutes / 60), 'hour') : counted(Math.floor(minutes / 1440), 'day');
}

function lateness(game: GameInfo, now: number): string[] {
  return game.seats.flatMap(({ seat, awaited, dueAt, misses }) => {
    if (awaited && dueAt !== null && dueAt <= now)
      return `⌛ ${seatLabel(game, seat)} is ${roughly(now - dueAt)} late.`;
    return misses > 0 ? `⌛ ${seatLabel(game, seat)} has missed ${counted(misses, 'deadline')} in a row.` : [];
  });
}

export async function dashboardMessage(context: Context): Promise<Message> {
  const { games, ofServer } = await dashboard(context);
  const modules = ofServer ? (context.service.games as GameModule[]) : [];
  const chores = await Promise.all(modules.map(({ screens }) => screens.gmChores?.(context)));
  const now = context.service.now().getTime();
  const entries = games.map(({ game, runs, held, undelivered }) => {
    const cause = game.parked ?? undelivered.find(({ fault }) => fault)?.fault ?? '';
    const troubles = [
      ...(held ? ['🔎 Its turn is held for review: /gm review, then /gm release.'] : []),
      ...(game.status === 'playing' ? lateness(game, now) : []),
      ...(undelivered.length > 0
        ? [`⚠️ ${counted(undelivered.length, 'post')} not delivered: ${plain(cause)} /game move sends them elsewhere.`]
        : []),
    ];
    const due = game.status === 'playing' && deadlineText(game, ...awaitedSeats(game));
    return {
      troubled: troubles.length > 0,
      text: lines(gameLine(game), due, ...troubles, !runs && '*Not yours to run.*'),
    };
  });
  return {
    text: lines(`### GM's dashboard: ${counted(games.length, 'game')}`, ...chores),
    body: entries.toSorted((a, b) => Number(b.troubled) - Number(a.troubled)).map(({ text }) => text),
  };
}
