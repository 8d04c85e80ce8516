import { json, type Request, type RequestHandler, Router } from 'express';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { type Boards, type Pass, readPass } from '../../engine/board-links.ts';
import { Refused } from '../../engine/refused.ts';
import type { Service } from '../../engine/service.ts';
import { yieldToOthers } from '../../lib/work-queue.ts';
import { fingerprint } from '../../ui/control.ts';
import { RateLimiter } from '../discord/rate-limit.ts';
import type { WebLimits } from './limits.ts';
import { Visit } from './visit.ts';
import { Watchers } from './watchers.ts';

/** Players' requests that are worked on at once. Spectators have a line of their own, so a crowd holds no player up. */
const AT_ONCE = 8;
const BUSY = 'The bot is too busy for this board just now. It will try again, and Discord works as usual.';

/** The four requests that a page makes. Each proves its right by the link's key, and by nothing else. */
export function boardApi(
  service: Service & { boards: Boards },
  limits: WebLimits,
  log: Logger,
): { routes: Router; close(): Promise<void> } {
  const digest = async (visit: Visit): Promise<string> => fingerprint(await visit.state());
  const watchers = new Watchers(service, async (pass) => digest(await Visit.of(service, pass)), log);
  const [players, spectators] = [pLimit(AT_ONCE), pLimit(1)];
  const limiter = new RateLimiter();
  let isClosing = false;
  const inHand = new Set<Promise<unknown>>();

  const passOf = ({ headers }: Pick<Request, 'headers'>): Pass =>
    readPass(service, headers.authorization?.replace(/^Bearer /, '') ?? '');

  function visiting<Value>(pass: Pass, work: (visit: Visit) => Promise<Value>): Promise<Value> {
    const line = pass.reader === 'public' ? spectators : players;
    if (isClosing || line.pendingCount >= limits.waiting) throw new Refused('busy', BUSY);
    const done: Promise<Value> = line(async () => {
      await yieldToOthers();
      return work(await Visit.of(service, pass));
    }).finally(() => inHand.delete(done));
    inHand.add(done);
    return done;
  }

  function requireRoom({ reader, holder }: Pass, address: string): void {
    const all = [...watchers.all];
    const isWatching = reader === 'public';
    const own = all.filter(({ pass }) => (isWatching ? pass.reader === reader : pass.holder === holder)).length;
    if (all.length >= limits.boards || (isWatching && own >= limits.spectators)) throw new Refused('busy', BUSY);
    const near = all.filter((watcher) => watcher.address === address).length;
    if (near >= limits.boardsAtAddress || (!isWatching && own >= limits.boardsOfSeat))
      throw new Refused('too-many-boards', 'You have too many boards open. Close one, and this one will load.');
  }

  /** A body is not even read without a player's link. */
  const requirePlayer: RequestHandler = (request, _, next) => {
    if (passOf(request).reader === 'public')
      throw new Refused('spectator', 'This link is for watching, so it cannot give orders.');
    next();
  };

  const routes = Router()
    .get('/api/state', async (request, response) => {
      response.json(await visiting(passOf(request), (visit) => visit.state()));
    })
    .get('/api/past/:step', async (request, response) => {
      response.json(await visiting(passOf(request), (visit) => visit.past(Number(request.params.step))));
    })
    .post('/api/act', requirePlayer, json({ limit: limits.bodyBytes, inflate: false }), async (request, response) => {
      const act = (visit: Visit) => limiter.admit(visit.caller, 'actions', () => visit.act(request.body));
      response.json(await visiting(passOf(request), act));
    })
    .get('/api/changes', async (request, response) => {
      const [pass, address = ''] = [passOf(request), request.ip];
      const seen = await visiting(pass, digest);
      requireRoom(pass, address);
      if (request.socket.destroyed) return;
      // nginx would otherwise hold the events back.
      response.set({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' });
      watchers.add({ pass, address, stream: response, seen });
    });

  return {
    routes,
    async close() {
      isClosing = true;
      await Promise.allSettled(inHand);
      await watchers.close();
    },
  };
}
