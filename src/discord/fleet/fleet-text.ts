import { summaryOf, type Verdict } from '../../content/roster.ts';
import { plain } from '../../render/text.ts';
import type { Fleet } from '../../rules/battle/fleet.ts';

export function verdictLine(verdict: Verdict): string {
  return `**${plain(verdict.fleet.name)}** · ${plain(summaryOf(verdict))}`;
}

export function remarks({ problems, warnings }: Verdict): string[] {
  return [...problems.map((problem) => `⛔ ${plain(problem)}`), ...warnings.map((warning) => `⚠️ ${plain(warning)}`)];
}

export function rosterLines({ ships }: Fleet): string[] {
  return ships.map(({ name, design, officer, refits }, index) => {
    const facts = [design.name, design.cost, officer, refits.join(', ')].filter(Boolean).join(' · ');
    return `${index + 1}. ${name ? `**${plain(name)}** ` : ''}${plain(facts)}`;
  });
}
