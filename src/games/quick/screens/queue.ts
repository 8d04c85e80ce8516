import { usualEdition } from '../../../engine/service.ts';
import type { Queue } from '../../../ui/club/queue.ts';
import { clockFrom } from '../../../ui/games/clock-options.ts';
import { brought, quickTerms, USUAL_NAME } from '../play/challenge.ts';
import { usableForces } from '../play/forces.ts';
import { forceSuggestion } from './builders/text.ts';

export const quickQueue: Queue = {
  fleets: async (context) => (await usableForces(context, usualEdition(context))).map(forceSuggestion),
  async bid(context, pace, fleet) {
    const edition = usualEdition(context);
    const { name, force } = await brought(context, edition, fleet);
    // It has no turns or phases, so the slow paces are all one.
    const isLive = pace === 'live';
    const game = {
      name: USUAL_NAME,
      settings: quickTerms(edition).settings,
      clock: await clockFrom(context, {}, isLive ? '10m' : '1d'),
    };
    return { fleet: name, lineup: { force, defaults: false }, games: { [isLive ? 'live' : 'daily']: game } };
  },
};
