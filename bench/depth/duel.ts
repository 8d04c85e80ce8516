import { captain, type Player, playOut } from '../../src/games/hex/captain/autoplay.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import { isSpecial } from '../../src/games/hex/rules/actions/special.ts';
import type { Order } from '../../src/games/hex/rules/orders/order.ts';
import type { Scenario } from '../../src/games/hex/rules/scenario.ts';
import { newBattle } from '../../src/games/hex/rules/setup.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import { standings } from '../../src/games/hex/rules/victory.ts';
import { seededDice } from '../../src/lib/dice/seeded.ts';
import { OPPONENTS, veteranWithout } from './opponents.ts';

const isGuard = (order: Order): boolean => order.kind === 'wings' && order.launch?.targets[0]?.[0] === order.ship[0];

const PLAYERS = {
  ...OPPONENTS,
  admiral: captain('admiral'),
  veteran: captain('veteran'),
  officers: veteranWithout(isSpecial),
  boarding: veteranWithout(({ kind }) => kind === 'board'),
  guards: veteranWithout(isGuard),
} satisfies Record<string, Player>;

export interface Duel {
  player: keyof typeof PLAYERS;
  navy: string;
  seat: number;
  /** Of the map, which is played once from each seat. */
  seed: string;
}

export interface Outcome {
  navy: string;
  /** A draw is no win. */
  won: boolean;
  byScore: boolean;
  isComeback: boolean;
  phases: number;
  /** The turn in which each lost ship fell. */
  losses: number[];
  ms: number;
}

/** One player against the veteran on the standard scenario, each with the same ready fleet of six. */
export default function duel({ player, navy, seat, seed }: Duel): Outcome {
  const { navies, scenarios, numbers } = stockContent(2);
  const scenario = scenarios.find(({ id }) => id === 'standard') as Scenario;
  const fleet = navies.find(({ id }) => id === navy)?.fleets.find(({ ships }) => ships.length === 6) as Fleet;
  const start = newBattle({ scenario, numbers, mode: 'sealed', fog: true, fleets: [fleet, fleet], seed });
  const players = [PLAYERS.veteran, PLAYERS.veteran].with(seat, PLAYERS[player]);
  const fell = new Map<string, number>();
  /** After each phase, and any end of turn that follows it: the team that trails in score, or else in losses. */
  const behind: (string | undefined)[] = [];
  let turn = 1;
  const began = performance.now();
  const { result, sides, ships } = playOut(start, players, seededDice(`${seed} ${seat}`), (events, battle) => {
    for (const event of events) {
      if (event.type === 'status' && event.status !== 'active' && !fell.has(event.ship)) fell.set(event.ship, turn);
      if (event.type !== 'resolving' || event.step === 'deploy') continue;
      turn = event.turn;
      const [first, second] = standings(battle);
      const lead = first && second ? first.score - second.score || second.lost - first.lost : 0;
      if (event.step === 'end') behind.pop();
      behind.push(lead === 0 ? undefined : (lead > 0 ? second : first)?.team);
    }
  });
  return {
    navy,
    won: result?.winner === sides[seat]?.team,
    byScore: result?.by === 'score',
    isComeback: result?.winner === behind[Math.ceil(behind.length / 2) - 1],
    phases: behind.length,
    losses: ships.flatMap(({ id, status }) =>
      status === 'destroyed' || status === 'disabled' ? (fell.get(id) ?? []) : [],
    ),
    ms: performance.now() - began,
  };
}
