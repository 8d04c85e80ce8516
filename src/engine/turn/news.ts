import { parentOf } from '../game.ts';
import { formatsOf } from '../log/formats.ts';
import type { News } from '../outbox/news.ts';
import { readParent } from '../store/games/children.ts';
import { readState } from '../store/states.ts';
import { isPeopled, isUnattended } from './captains.ts';
import type { LockedGame } from './locked-game.ts';

/** Of what a game plays by itself, the channel hears only the end, or that it is held for the GM. */
export async function briefNews(play: LockedGame): Promise<News[]> {
  const { game, before } = play;
  const { heard, openings } = play.log;
  const news = heard > before.entries ? stepNews(play, [], heard) : [];
  const stops = game.status === 'over' || play.kind.isHeld?.(play.state);
  if (!stops) return news.length > 0 ? [...news, { type: 'plays-on', captains: isUnattended(play) }] : [];
  if (heard === game.entries || (await isUnwatched(play))) return news;
  const from = Math.max(heard, (openings.at(-2) ?? -1) + 1);
  return [...news, { type: 'played', from, to: game.entries - 1, awaited: [], called: [] }];
}

/** A child that has never had a post, of a parent that is itself left to captains. */
async function isUnwatched({ tx, service, game }: LockedGame): Promise<boolean> {
  const parent = parentOf(service, game);
  if (!parent || game.lastPost > 0) return false;
  const { rules } = parent.module;
  const { seats, state } = await readParent(tx, parent);
  return !isPeopled(seats, rules.inPlay(await readState(tx, rules, state)));
}

/** A post for each step or run of steps resolved before entry `end`, or one if none was. The last says who is awaited. */
export function stepNews(play: LockedGame, awaited: number[], end = play.game.entries): News[] {
  const { game, before } = play;
  const { added, openings, runOn, untold } = play.log;
  const called = game.step === before.step ? awaited.filter((seat) => !before.seats[seat]?.awaited) : awaited;
  // A ruling can pass the go to another seat, which must then be called.
  if (untold >= end && called.length === 0) return [];
  // Inputs with no events, which open no step and call nobody, leave nothing to tell.
  const none = formatsOf(play.kind.rules).events.encode([]);
  if (game.step === before.step && called.length === 0 && added.every(({ events }) => events === none)) return [];
  const news: News[] = [];
  let from = untold;
  for (const number of openings.filter((opening) => opening > 0 && opening < end).slice(0, -1)) {
    if (runOn.has(number)) continue;
    news.push({ type: 'played', from, to: number, awaited: [], called: [] });
    from = number + 1;
  }
  return [...news, { type: 'played', from, to: end - 1, awaited, called }];
}
