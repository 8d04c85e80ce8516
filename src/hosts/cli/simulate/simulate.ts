import { SCENARIO } from '../../../games/hex/content/kinds.ts';
import type { Navy } from '../../../games/hex/content/stock.ts';
import { playersOf, pointsFor } from '../../../games/hex/rules/scenario.ts';
import type { Fleet } from '../../../games/hex/rules/ships/fleet.ts';
import { fleetCost } from '../../../games/hex/rules/ships/fleet-limits.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import { BadInput } from '../bad-input.ts';
import { readContentOf } from '../files/content.ts';
import { type ContentOptions, contentWith, verdictOn } from '../files/fleet.ts';
import { percent, printTable } from '../table.ts';
import { Program } from './program.ts';
import { progressOf } from './progress.ts';
import { type Contender, MEANS, Trials } from './trials.ts';

export interface SimulateOptions extends ContentOptions {
  battles: number;
  seed: string;
  scenario: string;
  bot?: string;
}

function printPairs({ pairs }: Trials): void {
  const byPair = pairs.map(({ a, b, winsA, winsB, draws }) => [
    `${a} v ${b}`,
    { won: winsA, lost: winsB, drawn: draws, 'won of decided': percent(winsA, winsA + winsB) },
  ]);
  printTable(Object.fromEntries(byPair));
}

function printTables({ pairs, damage, battles, battlesWith, byForce, turns }: Trials): void {
  const byFleet = [...damage].map(([name, dealt]) => {
    const own = pairs.filter(({ a, b }) => a === name || b === name);
    const won = own.reduce((sum, { a, winsA, winsB }) => sum + (a === name ? winsA : winsB), 0);
    const decided = own.reduce((sum, { winsA, winsB }) => sum + winsA + winsB, 0);
    const total = [...dealt.values()].reduce((sum, amount) => sum + amount, 0);
    const shares = MEANS.map((means) => [means, percent(dealt.get(means) ?? 0, total)]);
    return [name, { won: percent(won, decided), ...Object.fromEntries(shares) }];
  });
  console.log('Battles won, and the share of damage by each means:');
  printTable(Object.fromEntries(byFleet));
  const actions = [...battlesWith].map(([action, count]) => `${action} ${percent(count, battles)}`);
  const length = (turns / battles).toFixed(1);
  console.log(`Battles with each action: ${actions.join(', ')}.`);
  console.log(`Decided by force before the last turn: ${percent(byForce, battles)}. Mean length: ${length} turns.`);
}

export async function simulate(files: string[], options: SimulateOptions): Promise<void> {
  const { battles, seed, json, bot } = options;
  if (bot?.trim() === '') throw new BadInput('Give --bot the command that starts your program.');
  const own = /\.(ya?ml|json)$/i.test(options.scenario)
    ? [await readContentOf(SCENARIO, options.scenario, 'Give --scenario a scenario file.')]
    : [];
  const content = await contentWith(options, own);
  const { navies, scenarios, numbers } = content;
  const duels = scenarios.filter((scenario) => playersOf(scenario).length === 2);
  const scenario =
    own.length > 0 ? duels.find((duel) => own.includes(duel)) : called(options.scenario, duels, byId, byName);
  if (!scenario) throw new BadInput(notOneOf(options.scenario, 'a scenario for two', duels.map(byId)));
  if (files.length > 2 || (files.length === 1 && !bot))
    throw new BadInput(`Give ${bot ? 'one or ' : ''}two fleet files, or none to play the stock navies.`);

  const least = Math.min(...playersOf(scenario).map((_, seat) => pointsFor(scenario, seat)));
  const fromNavy = ({ id, fleets }: Navy): Contender[] => {
    const largest = (points: number): Fleet | undefined =>
      fleets.filter((fleet) => fleetCost(fleet) <= points).sort((a, b) => fleetCost(b) - fleetCost(a))[0];
    return largest(least) ? [{ name: id, fleetFor: (points) => largest(points) as Fleet }] : [];
  };
  const fromFile = async (file: string, index: number): Promise<Contender> => {
    const { fleet, problems, points } = await verdictOn(file, content);
    if (problems.length > 0) throw new BadInput(`${file}: ${problems.join(' ')}`);
    return { name: `${index + 1}: ${fleet.name} (${points})`, fleetFor: () => fleet };
  };
  const contenders = files.length > 0 ? await Promise.all(files.map(fromFile)) : navies.flatMap(fromNavy);
  if (contenders.length === 0) throw new BadInput(`No ready fleet fits in ${least} points. Give two fleet files.`);
  const pairs = contenders.flatMap((a, index) =>
    (bot && files.length < 2 ? [a] : contenders.slice(index + 1)).map((b) => [a, b] as const),
  );
  const trials = new Trials(scenario, numbers, seed);
  const progress = json ? () => {} : progressOf(pairs.length * battles, 'battles');
  const program = bot ? new Program(bot) : undefined;
  try {
    for (const [a, b] of pairs) await trials.play({ ...a, program }, b, battles, progress);
  } finally {
    await program?.close();
  }
  if (json) return console.log(JSON.stringify({ pairs: trials.pairs, actions: Object.fromEntries(trials.actions) }));
  if (bot) console.log('Your program, against the veteran captain:');
  printPairs(trials);
  if (!bot) printTables(trials);
}
