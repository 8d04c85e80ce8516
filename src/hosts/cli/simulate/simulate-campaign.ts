import { existsSync } from 'node:fs';
import { playCampaign } from '../../../games/campaign/captain/autoplay.ts';
import { SYSTEM } from '../../../games/campaign/content/kinds.ts';
import { nthWar } from '../../../games/campaign/content/setup.ts';
import { type CampaignContent, campaignStock } from '../../../games/campaign/content/stock.ts';
import { usualPlayers, usualSystem } from '../../../games/campaign/rules/random-system.ts';
import { incomeOf, players } from '../../../games/campaign/rules/realms.ts';
import type { Campaign } from '../../../games/campaign/rules/state.ts';
import type { StarSystem } from '../../../games/campaign/rules/system.ts';
import { LATEST } from '../../../lib/edition.ts';
import { byId, byName, called } from '../../../lib/names.ts';
import { BadInput } from '../bad-input.ts';
import { readContentOf } from '../files/content.ts';
import { type EditionOptions, editionFor } from '../files/edition.ts';
import { percent, printTable } from '../table.ts';
import { progressOf } from './progress.ts';

export interface CampaignOptions extends EditionOptions {
  wars: number;
  seed: string;
  system?: string;
  players?: number;
}

/** A file comes before a stock system of the same name. */
async function stageOf(options: CampaignOptions): Promise<{ content: CampaignContent; system: StarSystem }> {
  const { system: name, players } = options;
  const isStock =
    name === undefined || (!existsSync(name) && called(name, campaignStock(LATEST).systems, byId, byName));
  const own = isStock ? [] : [await readContentOf(SYSTEM, name, 'Give --system a star system.')];
  const content = campaignStock(editionFor(options, own));
  const system =
    name === undefined
      ? usualSystem(content.systems, players)
      : (own[0] ?? called(name, content.systems, byId, byName));
  if (!system) throw new BadInput(`${name} is of the second edition. Leave out --edition.`);
  if (players === undefined || players <= system.homes.length) return { content, system };
  throw new BadInput(
    `${system.name} has homes for ${system.homes.length} players. Ask for no more, or for --system random.`,
  );
}

/** The one seat with the most income, if there is one. */
function leaderOf(campaign: Campaign): number | undefined {
  const [first, second] = players(campaign)
    .map(({ seat }) => ({ seat, income: incomeOf(campaign, seat) }))
    .sort((a, b) => b.income - a.income);
  return first?.income === second?.income ? undefined : first?.seat;
}

export async function simulateCampaign(options: CampaignOptions): Promise<void> {
  const { wars, seed, json } = options;
  const { content, system } = await stageOf(options);
  const seats = options.players ?? usualPlayers(system);
  const wins = Object.fromEntries(content.navies.map(({ id }) => [id, 0]));
  const homes = system.homes.slice(0, seats);
  const homeWins = homes.map(() => 0);
  const totals = { wars, finished: 0, hexBattles: 0, quickBattles: 0, refits: 0 };
  const course = { turns: 0, drawn: 0, early: 0, leads: 0, comebacks: 0 };
  const progress = json ? () => {} : progressOf(wars, 'wars');

  for (let number = 0; number < wars; number++) {
    const { start, dice } = nthWar(content, system, seats, seed, number);
    /** By turn, once its battles are over. */
    const leaders: (number | undefined)[] = [];
    const { result, turn, turns } = playCampaign(start, dice, (events, campaign) => {
      leaders[campaign.turn - 1] = leaderOf(campaign);
      for (const event of events) {
        if (event.type === 'decided') totals[`${event.meeting.kind}Battles`]++;
        if (event.type === 'refitted') totals.refits++;
      }
    });
    const led = leaders.filter((seat) => seat !== undefined);
    const seat = result?.winner ?? -1;
    const winner = start.realms[seat]?.navy;
    if (result) totals.finished++;
    course.turns += turn - 1;
    course.leads += led.filter((each, nth) => nth > 0 && each !== led[nth - 1]).length;
    if (result?.by !== 'income') course.early++;
    if (winner) {
      wins[winner.id] = (wins[winner.id] ?? 0) + 1;
      homeWins[seat] = (homeWins[seat] ?? 0) + 1;
      if (leaders[Math.min(turn - 1, Math.floor(turns / 2))] !== seat) course.comebacks++;
    } else course.drawn++;
    progress();
  }

  if (json) return console.log(JSON.stringify({ ...totals, wins }));
  const row = (won = 0): Record<string, string | number> => ({ won, share: percent(won, wars) });
  const mean = (total: number): string => (total / wars).toFixed(1);
  printTable(Object.fromEntries(Object.entries(wins).map(([id, won]) => [id, row(won)])));
  printTable(Object.fromEntries(homes.map((id, seat) => [`from ${id}`, row(homeWins[seat])])));
  console.log(
    `${totals.finished} of ${wars} wars finished: ${course.drawn} drawn, ${course.early} won outright, and ${course.comebacks} won by a navy that did not lead at half time.`,
  );
  console.log(
    `A war's means: ${mean(course.turns)} turns, ${mean(totals.hexBattles)} hex battles, ${mean(totals.quickBattles)} quick battles, ${mean(totals.refits)} refits, ${mean(course.leads)} changes of lead.`,
  );
}
