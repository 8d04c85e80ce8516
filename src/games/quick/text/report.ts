import { counted } from '../../../lib/wording.ts';
import { plain, sideMark } from '../../../ui/text/text.ts';
import { STATS } from '../rules/fleet.ts';
import { D10, isSaved, isUnder } from '../rules/rolls.ts';
import { SEATS } from '../rules/round.ts';
import {
  colourIn,
  type FoughtRound,
  nameIn,
  type QuickBattle,
  type QuickEvent,
  type Round,
  type Salvo,
  sideOf,
  type Volley,
} from '../rules/state.ts';
import { armament, shipName, shipsAfter, structureText, weaponName } from '../rules/words.ts';

export const markOf = (battle: QuickBattle, seat: number): string => sideMark(colourIn(battle, seat));
export const sideTag = (battle: QuickBattle, seat: number): string => `${markOf(battle, seat)} ${nameIn(battle, seat)}`;

function diceText(dice: number[], number: number, passes: typeof isUnder): string {
  return dice.map((die) => (passes(die, number) ? `**${die}**` : die)).join(' ');
}

function initiative(battle: QuickBattle, round: Round): string[] {
  return round.initiative.map((dice, nth) => {
    const sums = SEATS.map((seat) => {
      const { tactics } = sideOf(battle, seat).commander;
      return `${markOf(battle, seat)} ${dice[seat]}+${tactics}`;
    });
    const outcome = nth < round.initiative.length - 1 ? 'a tie' : nameIn(battle, round.first);
    return `**Initiative** ${sums.join(' · ')} → ${outcome}`;
  });
}

function salvoLines({ weapon, under, dice, hits, extras, saves }: Salvo): string[] {
  const placed = saves.length === 0 && extras?.length ? [`↳ extra on ${extras.join(', ')}`] : [];
  return [
    `${plain(weaponName(weapon))}, under ${under}: ${diceText(dice, under, isUnder)} → ${counted(hits, 'hit')}`,
    ...placed,
    ...saves.map((save) => {
      const needs = `under ${save.under}${save.under > D10 ? ', not 10' : ''}`;
      const held = save.dice.every((die) => isSaved(die, save.under));
      const outcome = save.lost > 0 ? `−${save.lost}` : held ? 'holds' : 'already lost';
      return `↳ ${save.ship} takes ${save.dice.length}, saves ${needs}: ${diceText(save.dice, save.under, isSaved)} → ${outcome}`;
    }),
  ];
}

function volleyLines(battle: QuickBattle, title: string, { seat, ships, salvos }: Volley): string[] {
  if (ships.length === 0) return [];
  const fired = salvos.length > 0 ? salvos.flatMap(salvoLines) : ['No weapons to fire.'];
  return ['', `**${title}** ${markOf(battle, seat)} ${ships.join(' ')}`, ...fired];
}

/** Every die of a round, as far as it has got. Those that passed are bold. */
export function roundSoFar(battle: QuickBattle, round: Round): string[] {
  return [
    ...initiative(battle, round),
    ...(round.strike ? volleyLines(battle, 'First strike', round.strike) : []),
    ...round.exchange.flatMap((volley) => volleyLines(battle, 'Exchange', volley)),
  ];
}

export function destroyed(battle: QuickBattle, round: FoughtRound): string[] {
  const ships = SEATS.flatMap((seat) => shipsAfter(battle, seat, round));
  return ships.filter(({ structure, lost }) => structure === 0 && lost > 0).map(({ id }) => id);
}

function lossesText(battle: QuickBattle, round: FoughtRound): string {
  const gone = destroyed(battle, round);
  const losses = SEATS.map((seat) => `${markOf(battle, seat)} ${round.losses[seat]}`).join(' · ');
  return gone.length > 0 ? `${losses} · 💥 ${gone.join(' ')}` : losses;
}

export const nerve = ({ die, under }: NonNullable<FoughtRound['stay']>): string =>
  isUnder(die, under) ? 'stays' : 'retreats';

export function roundReport(battle: QuickBattle, round: FoughtRound): string[] {
  const { stay } = round;
  const report = [...roundSoFar(battle, round), '', `**Structure lost** ${lossesText(battle, round)}`];
  if (stay) {
    const die = diceText([stay.die], stay.under, isUnder);
    report.push(`**To stay** ${sideTag(battle, stay.seat)}, under ${stay.under}: ${die} → ${nerve(stay)}`);
  }
  return [...report, '*Bold dice passed.*'];
}

export function roundReports(battle: QuickBattle, events: QuickEvent[]): string[] {
  const rounds = events.filter((event) => event.type === 'round');
  return rounds.flatMap((round) => [`**Round ${round.number}**`, ...roundReport(battle, round)]);
}

/** A round in one line. */
export function roundSummary(battle: QuickBattle, round: FoughtRound): string {
  return `**Round ${round.number}** lost ${lossesText(battle, round)}`;
}

/** A side's commander and ships, as they are now. */
export function fleetLines(battle: QuickBattle, seat: number): string[] {
  const { commander } = sideOf(battle, seat);
  const ships = shipsAfter(battle, seat, null);
  return [
    `*${STATS.map((stat) => `${stat} ${commander[stat]}`).join(', ')}*`,
    ...ships.map((ship) => `**${plain(shipName(ship))}** ${structureText(ship)} · ${plain(armament(ship))}`),
  ];
}
