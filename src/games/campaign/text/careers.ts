import { counted } from '../../../lib/wording.ts';
import { plain } from '../../../ui/text/text.ts';
import { type CampaignEvent, type CampaignEventOf, tagOf } from '../rules/events.ts';
import type { CampaignView, Meeting } from '../rules/state.ts';
import type { Chapter } from './chapters.ts';
import { eventLines, placeTag, realmTag, tollText } from './events.ts';
import { nameIn } from './orders.ts';

type Tag = CampaignEventOf<'lost'>['ship'];

/** What a reader knows of one ship's life. */
export interface Career {
  /** Under its latest name. */
  ship: Tag;
  /** Who had it last. */
  seat: number;
  /** That seat's mark and name. */
  flag: string;
  battles: number;
  kills: number;
  /** Not escaped. */
  fate: 'in service' | 'destroyed' | 'not in sight' | 'struck off';
  /** Lines of Markdown. */
  story: string[];
}

type Decision = CampaignEventOf<'decided'>;

function outcomeFor(seat: number, { meeting, winner }: Decision): string {
  if (winner === null) return 'a draw';
  return meeting.sides.some((side) => side.seat === seat && side.team === winner) ? 'a victory' : 'a defeat';
}

function deedText(view: CampaignView, event: CampaignEvent, decisions: Map<Meeting['id'], Decision>): string {
  const decision = 'battle' in event ? decisions.get(event.battle) : undefined;
  const at = decision ? ` at ${placeTag(view, decision.meeting.place)}` : '';
  const aboard = 'officer' in event && event.officer ? `, with its ${event.officer}` : '';
  switch (event.type) {
    case 'built':
      return `Launched at ${placeTag(view, event.place)}.`;
    case 'repaired':
      return 'Repaired.';
    case 'resupplied':
      return 'Resupplied.';
    case 'refitted':
      return `🔧 Refitted: ${plain(nameIn(view.refits, event.refit))}.`;
    case 'appointed':
      return `⭐ A new ${event.officer} comes aboard.`;
    case 'recrewed':
      return 'Given a skeleton crew.';
    case 'fought':
      return `⚔️ Fights${at}${decision ? `, ${outcomeFor(event.seat, decision)}` : ''}: ${tollText(event)}.`;
    case 'fled':
      if (event.die === null) return 'Jumps clear.';
      return `${event.away ? 'Gets away' : 'Run down'}, on a roll of ${event.die}.`;
    case 'lost':
      return `💥 Destroyed${at}${aboard}.`;
    case 'captured':
      return `🏴 Taken as a prize by ${realmTag(view, event.by)}${at}${aboard}.`;
    default:
      return eventLines(view, [event]).join('\n');
  }
}

/** Every ship that the chapters name, even those that are gone, in the order that they came to light. */
export function careersOf(chapters: readonly Chapter[]): Career[] {
  const careers = new Map<string, Career>();
  const decisions = new Map<Meeting['id'], Decision>();
  for (const { part, title, view, events } of chapters) {
    const tell = ({ story }: Career, text: string): void => {
      story.push(part === 'turn' ? `**${title}** ${text}` : text);
    };
    const meet = (ship: Tag, seat: number): Career => {
      const flag = realmTag(view, seat);
      const career = careers.get(ship.id) ?? {
        ship,
        seat,
        flag,
        battles: 0,
        kills: 0,
        fate: 'not in sight',
        story: [],
      };
      if (career.ship.name !== ship.name) tell(career, `Once *${plain(career.ship.name)}*, now *${plain(ship.name)}*.`);
      careers.set(ship.id, Object.assign(career, { ship, seat, flag }));
      return career;
    };
    const afloat = view.forces.flatMap((force) => force.ships.map((vessel) => ({ force, vessel })));
    for (const { force, vessel } of afloat) {
      const career = meet(tagOf(vessel), force.seat);
      const { hull, design, officer, battles, kills } = vessel;
      Object.assign(career, { battles, kills });
      const where = `${placeTag(view, force.at)}${officer ? `, with its ${officer}` : ''}`;
      if (part === 'eve') tell(career, `Begins the war at ${where}.`);
      if (part !== 'last') continue;
      career.fate = 'in service';
      tell(career, `${view.result ? 'Ends the war' : 'Now'} at ${where}, hull ${hull}/${design.hull}.`);
    }
    for (const event of events) {
      if (event.type === 'decided') decisions.set(event.meeting.id, event);
      if (!('ship' in event) || !event.ship || event.seat === null) continue;
      const { ship } = event;
      // A ship that was renamed this turn may have been worked on under its old name.
      const named = afloat.find(({ vessel }) => vessel.id === ship.id)?.vessel;
      const career = meet(named ? tagOf(named) : ship, event.type === 'captured' ? event.by : event.seat);
      tell(career, deedText(view, event, decisions));
      if (event.type === 'lost') career.fate = 'destroyed';
      if (event.type === 'fought')
        Object.assign(career, { battles: career.battles + 1, kills: career.kills + event.kills });
    }
  }
  const open = chapters.at(-1)?.view.open ?? [];
  for (const career of careers.values())
    if (career.fate === 'not in sight' && open.includes(career.seat)) career.fate = 'struck off';
  return [...careers.values()];
}

/** Not escaped. An enemy's battles and kills are not known, so none is given as none. */
export function careerSummary({ ship, battles, kills, fate }: Career): string {
  const record = [...(battles > 0 ? [counted(battles, 'battle')] : []), ...(kills > 0 ? [counted(kills, 'kill')] : [])];
  return [ship.design, ...record, fate].join(' · ');
}

export const byRenown = (a: Career, b: Career): number => b.kills - a.kills || b.battles - a.battles;

/** The five ships with the most kills. */
export function honourLines(careers: readonly Career[]): string[] {
  const best = careers.filter(({ kills }) => kills > 0).sort(byRenown);
  const lines = best
    .slice(0, 5)
    .map((career) => `${career.flag}'s *${plain(career.ship.name)}*: ${plain(careerSummary(career))}`);
  return lines.length > 0 ? ['', '**Roll of honour**', ...lines] : [];
}
