import { type MatchUp, readOddsFile } from '../../../games/quick/content/odds-file.ts';
import { type Tally, tally } from '../../../games/quick/rules/odds.ts';
import { seededDice } from '../../../lib/dice/seeded.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { counted } from '../../../lib/wording.ts';
import { progressWhenSlow } from '../simulate/progress.ts';
import { percent } from '../table.ts';
import { answerEachFile } from './each-file.ts';

export interface OddsOptions {
  battles: number;
  seed: string;
  json?: boolean;
}

function play({ forces }: MatchUp, { battles, seed }: OddsOptions): Tally {
  const dice = seededDice(seed);
  const progress = progressWhenSlow(battles, 'battles');
  let total: Tally = { wins: [0, 0], draws: 0 };
  for (let played = 0; played < battles; played++) {
    total = tally(forces, 1, dice, total);
    progress();
  }
  return total;
}

function oddsOf(source: string, options: OddsOptions): string | Refusal {
  const matchUp = readOddsFile(source);
  if (matchUp instanceof Refusal) return matchUp;
  const { battles, json } = options;
  const { wins, draws } = play(matchUp, options);
  const [blue, red] = matchUp.names;
  const shares = { [blue]: wins[0] / battles, [red]: wins[1] / battles };
  if (json) return JSON.stringify({ wins: shares, draw: draws / battles, battles });
  const share = (count: number): string => percent(count, battles).padStart(6);
  return [
    `${share(wins[0])}  ${blue} wins`,
    `${share(wins[1])}  ${red} wins`,
    `${share(draws)}  drawn`,
    `From ${counted(battles, 'battle')} with the default choices.`,
  ].join('\n');
}

export function odds(paths: string[], options: OddsOptions): Promise<void> {
  return answerEachFile(paths, options.json, (source) => oddsOf(source, options));
}
