#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { LATEST } from '../../lib/edition.ts';
import { packagePath } from '../../lib/package-path.ts';
import { BadInput } from './bad-input.ts';
import type { ResolveOptions } from './files/resolve.ts';
import { nativeBinaryFix } from './native-binary.ts';
import type { CampaignOptions } from './simulate/simulate-campaign.ts';

// Each command's code is imported only when it runs, so that none waits for what only another needs.

const { description, version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('hexfleet').description(description).version(version).showHelpAfterError();

program
  .command('start')
  .description('run the bot: on Discord if DISCORD_TOKEN is set, otherwise in the sandbox')
  .action(async () => (await import('./hosting/start.ts')).start());

/** From Discord's Copy Channel ID or Copy Link, or a mention. */
function channelId(text: string): string {
  const id = /^(?:<#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{17,20})(?:>|\/\d*)?$/.exec(text.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError("Give the channel's id or link: right-click it in Discord, and choose Copy Link.");
}

program
  .command('doctor')
  .description('check the settings, token, data folder, database, drawing and fonts, changing nothing')
  .option('--channel <id>', 'also try in that Discord channel all that a game does, and tidy up', channelId)
  .action(async (options) => (await import('./hosting/doctor.ts')).doctor(options));

program
  .command('backup')
  .description('copy the database, even while the bot runs')
  .argument('[file]', 'a new file, or a folder (default: backups in the data folder)')
  .action(async (file?: string) => (await import('./hosting/backup.ts')).backupCommand(file));

program
  .command('restore')
  .description('put a backup in the place of the database, which is kept; stop the bot first')
  .argument('<file>', 'from hexfleet backup')
  .action(async (file: string) => (await import('./hosting/backup.ts')).restoreCommand(file));

program
  .command('migrate-data')
  .description('copy a SQLite installation into the empty PostgreSQL database in DATABASE_URL; stop the bot first')
  .argument('[file]', 'the SQLite database (default: hexfleet.db in the data folder)')
  .action(async (file?: string) => (await import('./hosting/backup.ts')).migrateDataCommand(file));

program
  .command('resolve')
  .description('play out battle files, and print what happened')
  .argument('<files...>', 'battles in YAML or JSON, such as examples/battle.yaml')
  .option('--json', "print each battle's final state as one line of JSON")
  .option('--map <out.png>', 'draw the last step; with several files, the pictures are numbered')
  .action(async (files: string[], options: ResolveOptions) =>
    (await import('./files/resolve.ts')).resolve(files, options),
  );

const JSON_LINE = ['--json', 'print one line of JSON'] as const;
const NAVY = [
  '--navy <file>',
  'add a home-made navy; may be repeated',
  (file: string, files: string[] = []) => [...files, file],
] as const;

function upTo(most: number, least = 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const EDITION = [
  '--edition <n>',
  `the edition of the rules and ships (default: that of your own files, or else ${LATEST})`,
  upTo(LATEST),
] as const;

program
  .command('fleet')
  .description('fleet files')
  .command('check')
  .description('say whether a fleet may fight, and what it costs')
  .argument('<file>', 'YAML, JSON, CSV or text, such as examples/fleet.yaml')
  .option(...JSON_LINE)
  .option(...NAVY)
  .option(...EDITION)
  .action(async (file: string, options) => (await import('./files/fleet.ts')).checkFleetFile(file, options));

const content = program.command('content').description('navy, scenario and star system files');
content
  .command('check')
  .description('check a navy, a scenario or a star system, and price its designs')
  .argument('<file>', 'such as examples/navy.yaml')
  .option('--map <out.png>', "draw a scenario's map")
  .option(...JSON_LINE)
  .action(async (file: string, options) => (await import('./files/content.ts')).checkContentFile(file, options));
content
  .command('schemas')
  .description('write the JSON Schemas of the file formats')
  .argument('<folder>')
  .action(async (folder: string) => (await import('./files/content.ts')).writeSchemas(folder));

const simulate = program
  .command('simulate')
  .description('play computer captains against each other: every pair of navies, or two fleet files')
  .argument('[fleets...]', 'two fleet files or, with --bot, one for both seats')
  .option('--battles <n>', 'battles for each pair', upTo(1_000_000), 100)
  .option('--seed <text>', 'the same seed gives the same battles', 'hexfleet')
  .option('--scenario <id>', 'a scenario for two: its id, or a YAML or JSON file', 'standard')
  .option(...JSON_LINE)
  .option(...NAVY)
  .option(...EDITION)
  .option('--bot <command>', 'give one seat to a program of your own, such as "node examples/captain.mjs"')
  .action(async (files: string[], options) => (await import('./simulate/simulate.ts')).simulate(files, options));
simulate
  .command('campaign')
  .description('play whole wars between computer captains')
  .option('--wars <n>', 'wars to play', upTo(100_000), 100)
  .option('--seed <text>', 'the same seed gives the same wars', 'hexfleet')
  .option('--players <n>', 'navies in each war; by default one for each home, or four in a random system', upTo(8, 2))
  .option('--system <id>', 'a stock star system, random, or a file such as examples/system.yaml')
  .option(...EDITION)
  .option(...JSON_LINE)
  .action(async (_, command: Command) => {
    // `simulate` takes the options that both have, wherever they stand.
    const options = command.optsWithGlobals<CampaignOptions>();
    if (['battles', 'scenario', 'navy', 'bot'].some((option) => simulate.getOptionValueSource(option) === 'cli'))
      throw new BadInput(
        '--battles, --scenario, --navy and --bot are for battles. A campaign takes --wars, --players and --system.',
      );
    await (await import('./simulate/simulate-campaign.ts')).simulateCampaign(options);
  });

program
  .command('odds')
  .description('give the chances of quick battles, by playing them')
  .argument('<files...>', 'match-ups in YAML or JSON, such as examples/quick-battle.yaml')
  .option('--battles <n>', 'battles for each file', upTo(10_000_000), 100_000)
  .option('--seed <text>', 'the same seed gives the same battles', 'hexfleet')
  .option('--json', 'print one line of JSON for each file')
  .action(async (files: string[], options) => (await import('./files/odds.ts')).odds(files, options));

program
  .command('replay')
  .description("draw a finished game's record as an animation, or as a web page that steps through it")
  .argument('<file>', 'from /game export, such as examples/battle-record.json')
  .option('--out <file>', "ending in .gif or .html (default: the record's name with .gif, in this folder)")
  .action(async (file: string, options) => (await import('./files/replay.ts')).replay(file, options));

program
  .command('verify')
  .description("check a finished game's record: its secret, every die and every input")
  .argument('<file>', 'from /game export, such as examples/battle-record.json')
  .option('--hash <posted>', 'the hash that was posted when the game started')
  .option(...JSON_LINE)
  .action(async (file: string, options) => (await import('./files/verify.ts')).verifyFile(file, options));

try {
  await program.parseAsync();
} catch (error) {
  const fix = nativeBinaryFix(error);
  const message = error instanceof BadInput ? error.message : fix;
  if (message === undefined) throw error;
  process.exitCode = 2;
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: message }));
  else console.error(message);
  // Node 20 would go on to throw a failed import a second time.
  if (fix) process.exit(1);
}
