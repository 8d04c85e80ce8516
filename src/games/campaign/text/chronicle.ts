import { type Gallery, replayPage } from '../../../ui/replay/page.ts';
import type { Frames, Slide } from '../../../ui/replay/slide.ts';
import { systemPainting } from '../pictures/map.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { sideOf } from '../rules/realms.ts';
import type { Campaign } from '../rules/state.ts';
import { view as viewOf } from '../rules/view.ts';
import { byRenown, careerSummary, careersOf, honourLines } from './careers.ts';
import { type Chapter, chapterLines, chaptersOf } from './chapters.ts';
import { realmTag } from './events.ts';
import { headline } from './headline.ts';

/** One chapter's story. The last also has the roll of honour. */
export function pageLines(chapters: readonly Chapter[], chapter: Chapter): string[] {
  return [...chapterLines(chapter), ...(chapter.part === 'last' ? honourLines(careersOf(chapters)) : [])];
}

/** The events that a chapter's map shows: none from after it was drawn. */
export function mapOf({ view, events }: Chapter): Pick<Chapter, 'view' | 'events'> {
  return { view, events: events.slice(0, events.findLastIndex(({ type }) => type === 'income') + 1) };
}

function slidesOf(chapters: readonly Chapter[]): Slide[] {
  return chapters.map((chapter) => ({
    title: chapter.part === 'turn' ? `${chapter.title}: ${headline(chapter)}` : chapter.title,
    caption: headline(chapter),
    paint: systemPainting(mapOf(chapter)),
    report: () => pageLines(chapters, chapter),
  }));
}

/** Each navy's ships, under the flag that they flew last. */
function galleriesOf(chapters: readonly Chapter[]): Gallery[] {
  const careers = careersOf(chapters);
  const { view } = chapters.at(-1) as Chapter;
  return view.realms.flatMap(({ seat, navy }) => {
    const cards = careers
      .filter((career) => career.seat === seat)
      .sort(byRenown)
      .map((career) => ({
        title: `${career.fate === 'destroyed' ? '† ' : ''}${career.ship.name} (${career.ship.id})`,
        summary: careerSummary(career),
        lines: career.story,
      }));
    return cards.length > 0
      ? { title: `${realmTag(view, seat)}'s ships: ${navy.name}`, seat: sideOf(view, seat), cards }
      : [];
  });
}

export function chaptersWithoutFog(frames: Frames<Campaign, CampaignEvent>): Chapter[] {
  return chaptersOf(frames.map((frame) => ({ ...frame, state: viewOf(frame.state, 'all') })));
}

/** A finished campaign, with no fog. */
export const campaignSlides = (frames: Frames<Campaign, CampaignEvent>): Slide[] =>
  slidesOf(chaptersWithoutFog(frames));
export const campaignGalleries = (frames: Frames<Campaign, CampaignEvent>): Gallery[] =>
  galleriesOf(chaptersWithoutFog(frames));

/** One web page, with each chapter's map and story and each ship's history. */
export function chroniclePage(title: string, chapters: readonly Chapter[], room?: number): Promise<string> {
  return replayPage(title, slidesOf(chapters), { galleries: galleriesOf(chapters), room });
}
