#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../package-path.ts';
import type { ResolveOptions } from './resolve.ts';

// Each command's code is imported only when it runs, so that none waits for what only another needs.

const { description, version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('hexfleet').description(description).version(version).showHelpAfterError();

program
  .command('start')
  .description('run the bot: on Discord if DISCORD_TOKEN is set, otherwise in the sandbox')
  .action(async () => {
    await (await import('./start.ts')).start();
  });

program
  .command('resolve')
  .description('play out battle files, and print what happened')
  .argument('<files...>', 'battles in YAML or JSON, such as examples/battle.yaml')
  .option('--json', "print each battle's final state as one line of JSON")
  .option('--map <out.png>', 'draw the last step; with several files, the pictures are numbered')
  .action(async (files: string[], options: ResolveOptions) => {
    await (await import('./resolve.ts')).resolve(files, options);
  });

await program.parseAsync();
