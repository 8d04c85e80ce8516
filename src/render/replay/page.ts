import { createHash } from 'node:crypto';
import { INK } from '../map/palette.ts';
import { encode } from '../map/png.ts';
import { drawings } from '../map/queue.ts';
import { oneLine } from '../text.ts';
import { escapeHtml, lineHtml } from './html.ts';
import type { Slide } from './slide.ts';

const STYLE = `
:root { color-scheme: dark; accent-color: ${INK.objective}; }
body { margin: 0; background: ${INK.space}; color: ${INK.text}; font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
[hidden] { display: none !important; }
h1 { margin: 0; padding: 10px 16px; font-size: 1.15rem; }
h2 { margin: 0 0 8px; font-size: 1.1rem; color: ${INK.flash}; }
p { margin: 0 0 4px; min-height: 0.5em; }
nav { position: sticky; top: 0; display: flex; gap: 10px; align-items: center; padding: 8px 16px; background: ${INK.panel}; }
button { min-width: 48px; height: 44px; border: 0; border-radius: 8px; background: ${INK.rule}; color: inherit; font: inherit; cursor: pointer; }
button[aria-disabled=true] { opacity: 0.4; cursor: default; }
input { flex: 1; min-width: 0; height: 44px; }
output { white-space: nowrap; color: ${INK.quiet}; font-variant-numeric: tabular-nums; }
img { display: block; width: 100%; }
section > div, footer { padding: 12px 16px; }
footer { border-top: 1px solid ${INK.rule}; }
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

async function section({ title, caption, paint, report }: Slide): Promise<string> {
  const png = await drawings.run(async () => encode(paint()));
  return `<section>
<img alt="${escapeHtml(oneLine(caption ? `${title}: ${caption}` : title))}" src="data:image/png;base64,${png.toString('base64')}">
<div><h2>${escapeHtml(oneLine(title))}</h2>${report().map(lineHtml).join('')}</div>
</section>`;
}

/** One web page that steps through the slides, and loads nothing. `notes` are lines of Markdown, shown under them all. */
export async function replayPage(title: string, slides: readonly Slide[], notes: string[] = []): Promise<string> {
  const sections: string[] = [];
  for (const slide of slides) sections.push(await section(slide));
  const heading = escapeHtml(oneLine(title));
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
<input type="range" aria-label="Step" min="0" max="${slides.length - 1}" value="0">
<button aria-label="Next">→</button>
<output></output>
</nav>
<main>${sections.join('\n')}</main>
${notes.length > 0 ? `<footer>${notes.map(lineHtml).join('')}</footer>` : ''}
<script>${SCRIPT}</script>
</html>
`;
}
