import { type MatchUp, readOddsFile } from '../content/odds-file.ts';
import { seededDice } from '../dice/seeded.ts';
import { counted } from '../rules/battle/wording.ts';
import { type Tally, tally } from '../rules/quick/odds.ts';
import { Refusal } from '../rules/refusal.ts';
import { answerEachFile } from './each-file.ts';
import { progressWhenSlow } from './progress.ts';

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
  if (json)
    return JSON.stringify({
      wins: { [blue]: wins[0] / battles, [red]: wins[1] / battles },
      draw: draws / battles,
      battles,
    });
  const percent = (count: number): string => `${((100 * count) / battles).toFixed(1)}%`.padStart(6);
  return [
    `${percent(wins[0])}  ${blue} wins`,
    `${percent(wins[1])}  ${red} wins`,
    `${percent(draws)}  drawn`,
    `From ${counted(battles, 'battle')} with the default choices.`,
  ].join('\n');
}

export function odds(paths: string[], options: OddsOptions): Promise<void> {
  return answerEachFile(paths, options.json, (source) => oddsOf(source, options));
}
