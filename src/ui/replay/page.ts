import { createHash } from 'node:crypto';
import { NEUTRAL_SIDE, SIDE_NAMES } from '../../lib/seats.ts';
import { oneLine } from '../../lib/wording.ts';
import { INK, liveryOf } from '../canvas/palette.ts';
import { pngOf } from '../canvas/print.ts';
import { escapeHtml, lineHtml } from './html.ts';
import type { Slide } from './slide.ts';

/** A side's cards, shown under the steps. Only `lines` are Markdown, and the rest is not escaped. */
export interface Gallery {
  title: string;
  seat: number;
  cards: { title: string; summary: string; lines: string[] }[];
}

const SEATS = [...SIDE_NAMES.keys(), NEUTRAL_SIDE];

const STYLE = `
:root { color-scheme: dark; accent-color: ${INK.objective}; }
body { margin: 0; background: ${INK.space}; color: ${INK.text}; font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
[hidden] { display: none !important; }
h1 { margin: 0; padding: 10px 16px; font-size: 1.15rem; }
h2 { margin: 0 0 8px; font-size: 1.1rem; color: ${INK.flash}; }
p { margin: 0 0 4px; min-height: 0.5em; }
.item, .detail { display: list-item; margin-left: 24px; }
.detail { margin-left: 44px; list-style: circle; }
nav { position: sticky; top: 0; display: flex; gap: 10px; align-items: center; padding: 8px 16px; background: ${INK.panel}; }
button { min-width: 48px; height: 44px; border: 0; border-radius: 8px; background: ${INK.rule}; color: inherit; font: inherit; cursor: pointer; }
button[aria-disabled=true] { opacity: 0.4; cursor: default; }
input { flex: 1; min-width: 0; height: 44px; }
output { white-space: nowrap; color: ${INK.quiet}; font-variant-numeric: tabular-nums; }
img { display: block; width: 100%; }
section > div, footer { padding: 12px 16px; }
footer { border-top: 1px solid ${INK.rule}; }
aside { padding: 16px; border-top: 1px solid ${INK.rule}; }
aside h2 { color: var(--side); }
aside > div { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr)); gap: 10px; align-items: start; }
details { border-left: 4px solid var(--side); border-radius: 8px; background: ${INK.panel}; }
summary { padding: 10px 12px; cursor: pointer; font-weight: 600; }
summary small { display: block; color: ${INK.quiet}; font-weight: 400; }
details p { margin: 0; padding: 0 12px 8px; font-size: 0.93rem; }
${SEATS.map((seat) => `.seat-${seat} { --side: ${liveryOf(seat).colour}; }`).join('\n')}
@media (min-width: 900px) {
  section { display: grid; grid-template-columns: 5fr 3fr; align-items: start; }
  img { position: sticky; top: 64px; max-height: calc(100vh - 116px); object-fit: contain; }
}`;

/** Without it, as in a phone's file preview, the steps show one below another. */
const SCRIPT = `
const steps = [...document.querySelectorAll('section')];
const [back, slider, next, count] = document.querySelector('nav').children;
let shown = 0;
function show(wanted) {
  shown = Math.max(0, Math.min(steps.length - 1, wanted));
  steps.forEach((step, nth) => { step.hidden = nth !== shown; });
  slider.value = shown;
  slider.setAttribute('aria-valuetext', steps[shown].querySelector('h2').textContent);
  back.setAttribute('aria-disabled', shown === 0);
  next.setAttribute('aria-disabled', shown === steps.length - 1);
  count.value = shown + 1 + ' / ' + steps.length;
}
back.onclick = () => show(shown - 1);
next.onclick = () => show(shown + 1);
slider.oninput = () => show(slider.valueAsNumber);
onkeydown = (event) => {
  const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: steps.length }[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(wanted);
};
slider.parentNode.hidden = false;
show(0);`;

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
const POLICY = `default-src 'none'; img-src data:; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;

const text = (typed: string): string => escapeHtml(oneLine(typed));

async function picture({ title, caption, paint }: Slide): Promise<string> {
  const png = await pngOf(paint);
  const alt = title.endsWith(caption) ? title : `${title}: ${caption}`;
  return `<img alt="${text(alt)}" src="data:image/png;base64,${png.toString('base64')}">`;
}

function gallery({ title, seat, cards }: Gallery): string {
  const shown = cards.map(
    (card) =>
      `<details><summary>${text(card.title)}<small>${text(card.summary)}</small></summary>${card.lines.map(lineHtml).join('')}</details>`,
  );
  return `<aside class="seat-${seat}"><h2>${text(title)}</h2><div>${shown.join('\n')}</div></aside>`;
}

interface Extras {
  /** Lines of Markdown, shown under everything. */
  notes?: string[];
  galleries?: Gallery[];
  /** In bytes. A page that would be larger keeps only some of its pictures, evenly spread back from the last. */
  room?: number;
}

/** One web page that steps through the slides, and loads nothing. */
export async function replayPage(title: string, slides: readonly Slide[], extras: Extras = {}): Promise<string> {
  const pictures: string[] = [];
  for (const slide of slides) pictures.push(await picture(slide));
  const stories = slides.map(
    (slide) => `<div><h2>${text(slide.title)}</h2>${slide.report().map(lineHtml).join('')}</div>`,
  );
  const keeping = (isKept: (nth: number) => boolean): string =>
    pageOf(
      text(title),
      stories.map((story, nth) => `<section>\n${isKept(nth) ? pictures[nth] : ''}\n${story}\n</section>`),
      extras,
    );
  for (let stride = 1; stride <= slides.length; stride++) {
    const page = keeping((nth) => (slides.length - 1 - nth) % stride === 0);
    if (Buffer.byteLength(page) <= (extras.room ?? Infinity)) return page;
  }
  return keeping(() => false);
}

function pageOf(heading: string, sections: string[], { notes = [], galleries = [] }: Extras): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${heading}</title>
<style>${STYLE}</style>
<h1>${heading}</h1>
<nav hidden>
<button aria-label="Back">←</button>
<input type="range" aria-label="Step" min="0" max="${sections.length - 1}" value="0">
<button aria-label="Next">→</button>
<output></output>
</nav>
<main>${sections.join('\n')}</main>
${galleries.map(gallery).join('\n')}
${notes.length > 0 ? `<footer>${notes.map(lineHtml).join('')}</footer>` : ''}
<script>${SCRIPT}</script>
</html>
`;
}
