import { refusals } from '../../../../lib/refusal.ts';
import { counted, oneOf } from '../../../../lib/wording.ts';

export type Allegiance = 'friendly' | 'enemy';

const instead = (wanted: Allegiance, choices: string[]): string =>
  choices.length > 0 ? `Name ${oneOf(choices)}.` : `No other ${wanted} ship is on the board.`;

/** Why an order is illegal. A plan keeps these, as the reasons why its orders lapsed. */
export const refuse = refusals('hex-order', {
  over: () => 'This battle is over. Start a new one to play on.',
  'wrong-step/deploy': () => 'The fleets are still deploying. Orders start once all have deployed.',
  'wrong-step/end': () => 'At the end of a turn a ship may only withdraw or transfer. Commit no orders to do neither.',
  'wrong-step/phase': (kind: string, phase: number | string) =>
    `A ship may ${kind} only at the end of the turn, after phase 4. This is phase ${phase}.`,
  'not-yours': (id: string, own: string[]) =>
    `"${id}" is not one of your ships. ${own.length > 0 ? `Name ${oneOf(own)}.` : 'You have no active ship.'}`,
  'not-active': (ship: string, status: string) =>
    `${ship} is ${status}. ${status === 'disabled' ? 'It can act again once a friend re-crews it.' : 'Order another ship.'}`,
  'already-ordered': (ship: string) => `${ship} already has an order. A ship takes one a phase.`,
  'already-ordered/end': (ship: string, kind: string) =>
    `${ship} already has a ${kind} order. A ship takes one of each kind.`,
  docked: (ship: string, host: string) =>
    `${ship} is docked to ${host}, so it may only hold or move. A move casts it off.`,
  'no-longer-legal': () => 'It is no longer legal.',

  'no-target': (ship: string) => `${ship}'s attack has no target. Name an enemy ship.`,
  'unknown-ship': (id: string, wanted: Allegiance, choices: string[]) =>
    `There is no ship "${id}". ${instead(wanted, choices)}`,
  'target-gone': (id: string, status: string, wanted: Allegiance, choices: string[]) =>
    `${id} is ${status}. ${instead(wanted, choices)}`,
  'wrong-side': (id: string, wanted: Allegiance, choices: string[]) =>
    `${id} is ${wanted === 'enemy' ? 'a friend' : 'an enemy'}. ${instead(wanted, choices)}`,

  'unknown-item': (ship: string, kind: string, id: string, choices: string[]) =>
    choices.length === 0
      ? `${ship} has no ${kind}s. Give it another action.`
      : `${ship} has no ${kind} "${id}". Name ${oneOf(choices)}.`,
  'not-working/knocked-out': (ship: string, item: string) =>
    `${ship} cannot use its ${item}: knocked out. An officer or a turn in dock can repair that.`,
  'not-working/unstaffed': (ship: string, item: string, crew: number) =>
    `${ship} cannot use its ${item}: unstaffed, with ${crew} crew left. More hands from a friend would cure that.`,

  'empty-move': (ship: string) => `That move leaves ${ship} as it is. Give it steps, such as F2 R, or let it hold.`,
  'move-points': (ship: string, left: number, cost: number) =>
    `${ship} has ${counted(left, 'move point')} left and this path needs ${cost}.`,
  'turn-points': (ship: string, left: number, cost: number) =>
    `${ship} has ${counted(left, 'turn point')} left and this path needs ${cost}.`,
  planet: (ship: string, at: string, edge: string) =>
    `This path takes ${ship} into a planet at ${at}. Stop or turn at ${edge}.`,
  'off-board': (ship: string, edge: string) => `This path takes ${ship} off the board at ${edge}. Stop or turn there.`,
  'dock-self': (ship: string) => `${ship} cannot dock to itself. Name another friendly ship.`,
  'no-docks': (host: string) => `${host} has no dock points. Name a friendly ship that has some.`,

  'no-weapon': (ship: string) => `${ship}'s order fires nothing. Name a weapon that is ready.`,
  'weapon-twice': (ship: string, weapon: string) =>
    `${ship}'s ${weapon} can fire only once a phase. Name it once, and join other targets with "or".`,
  defensive: (ship: string, weapon: string) =>
    `${ship}'s ${weapon} is defensive: it fires by itself. Name another weapon.`,
  'no-ammo': (ship: string, weapon: string) => `${ship}'s ${weapon} is out of ammunition. Name another weapon.`,
  charging: (ship: string, weapon: string, wait: number) =>
    `${ship}'s ${weapon} is charging. It can fire in ${counted(wait, 'phase')}.`,
  'needs-solution': (ship: string, weapon: string) =>
    `${ship}'s ${weapon} needs a firing solution. First order "${ship} solution ${weapon}".`,

  'no-wing': (ship: string) => `${ship}'s order names no wing. Launch one, or recover one.`,
  'wing-aboard': (ship: string, wing: string) =>
    `${ship}'s ${wing} wing is aboard. Only a wing that is out can be recovered.`,
  'wing-out': (ship: string, wing: string) => `${ship}'s ${wing} wing is out. First order "${ship} recover ${wing}".`,
  'no-craft': (ship: string, wing: string) => `${ship}'s ${wing} wing has no craft left. Give ${ship} another action.`,
  rearming: (ship: string, wing: string, wait: number) =>
    `${ship}'s ${wing} wing is rearming. It can launch in ${counted(wait, 'phase')}.`,
  'no-pilots': (ship: string) => `${ship} has no pilots aboard. Recovering a wing brings its pilots back.`,
  'guard-list': (ward: string) => `A wing guards one ship. Name only ${ward}, or only enemies.`,
  'wrong-size': (target: string, size: string, ship: string, wing: string, prey: readonly string[]) =>
    `${target} is a ${size}, and ${ship}'s ${wing} wing ${prey.length > 0 ? `attacks only a ${oneOf(prey)}` : 'cannot attack ships'}.`,

  'no-pods': (ship: string) => `${ship} has no boarding pods. Give it another action.`,
  pods: (ship: string, pods: number, sent: number) =>
    `${ship} has ${counted(pods, 'pod')}, so it can send from 1 to ${pods}, not ${sent}.`,
  'marines/none': (ship: string) => `${ship} has no marines to send. Give it another action.`,
  marines: (ship: string, aboard: number, sent: number) =>
    `${ship} has ${counted(aboard, 'marine')}, so it cannot send ${sent}.`,
  'not-disabled': (target: string) =>
    `${target} is not disabled. To give it hands, dock and transfer them at the end of the turn.`,

  'no-officer': (ship: string) => `${ship} has no officer. Only a commander's or admiral's ship takes special actions.`,
  'not-admiral': (ship: string, kind: string) =>
    `Only an admiral may ${kind}. ${ship}'s commander may repair, evade or overload.`,
  'officer-acted': (ship: string, officer: string) =>
    `${ship}'s ${officer} has acted this turn, and can act again in the next.`,
  'not-knocked-out': (ship: string, item: string, choices: string[]) =>
    `${ship} has no knocked-out "${item}". It can repair ${oneOf(choices)}.`,
  'not-charging': (ship: string, weapon: string) =>
    `${ship}'s ${weapon} is charged already. Overload a weapon that is sitting out this phase.`,

  'not-docked': (ship: string, target: string) =>
    `${ship} and ${target} are not docked together. Hands cross only between a docked ship and its host.`,
  'no-hands': (hands: number) => `A transfer of ${hands} moves nobody. Name 1 or more hands.`,
  'docked/withdraw': (ship: string, host: string) => `${ship} is docked. It leaves if its host, ${host}, withdraws.`,
  'no-jump': (ship: string) => `${ship} has no jump drive. It can leave only by docking to a ship that withdraws.`,
  'withdrawal-limit': (limit: number, count: number) =>
    `You may withdraw ${counted(limit, 'jump-capable ship')} a turn, a third of those that you started with. This would make ${count}, counting any that are docked.`,
});
