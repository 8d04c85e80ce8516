import { editionOf } from '../../../lib/edition.ts';
import type { Queue } from '../../../ui/club/queue.ts';
import { clockFrom } from '../../../ui/games/clock-options.ts';
import { fleetChoices } from '../play/fleets.ts';
import { playersFleet, seatBudget } from '../play/lineup.ts';
import { standardSettings } from '../play/lobby.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';
import { fleetSummary } from './lobby-panel.ts';
import { PACES } from './pace.ts';

/** The queue plays the standard battle. */
export const battleQueue: Queue = {
  async fleets(context) {
    const { scenario } = await standardSettings(context);
    return (await fleetChoices(context, editionOf(scenario))).usable
      .filter((fleet) => fleetCost(fleet) <= scenario.points)
      .map((fleet) => ({ value: fleet.name, detail: fleetSummary(fleet) }));
  },
  async bid(context, pace, name) {
    const settings = await standardSettings(context);
    const { scenario } = settings;
    const lineup = playersFleet(await fleetChoices(context, editionOf(scenario)), seatBudget(scenario, 0), name);
    const games = await Promise.all(
      (pace === 'daily' ? (['turn', 'phase'] as const) : [pace]).map(async (each) => {
        const { mode, deadline } = PACES[each];
        const clock = await clockFrom(context, {}, deadline);
        return [each, { name: scenario.name, settings: { ...settings, mode }, clock }];
      }),
    );
    return { fleet: lineup.name, lineup, games: Object.fromEntries(games) };
  },
};
