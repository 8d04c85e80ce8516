import { Refusal } from '../../../../lib/refusal.ts';
import { plain } from '../../../../ui/text/text.ts';
import { type Roster, rosterNavy, shipDesign, summaryOf, type Verdict } from '../../content/roster.ts';
import type { Content } from '../../content/stock.ts';

export function verdictLine(verdict: Verdict): string {
  return `**${plain(verdict.fleet.name)}** · ${plain(summaryOf(verdict))}`;
}

export function remarks({ problems, warnings }: Verdict): string[] {
  return [...problems.map((problem) => `⛔ ${plain(problem)}`), ...warnings.map((warning) => `⚠️ ${plain(warning)}`)];
}

/** A ship that can no longer be built keeps its line, so the numbers are those of the menus and the problems. */
export function rosterLines(roster: Roster, content: Content): string[] {
  const navy = rosterNavy(content, roster);
  return roster.ships.map((ship, index) => {
    const design = navy && shipDesign(content, navy, ship);
    const built = design && !(design instanceof Refusal) ? [design.name, design.cost] : [`⛔ ${ship.design}`];
    const facts = [...built, ship.officer, ship.refits.join(', ')].filter(Boolean).join(' · ');
    return `${index + 1}. ${ship.name ? `**${plain(ship.name)}** ` : ''}${plain(facts)}`;
  });
}
