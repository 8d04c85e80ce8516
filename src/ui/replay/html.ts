import { EMOJI } from '../text/prose.ts';

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const TAGS: Record<string, string> = { '**': 'b', '*': 'i', __: 'u', '~~': 's', '||': 'span', '`': 'code' };
const TOKEN = new RegExp(String.raw`\\(.)|${EMOJI.source}|\*{1,3}|__|~~|\|\||[^\\*_~|<\x60]+|.`, 'gu');

/** A line of the Markdown that reports use. What `plain` has escaped comes out as it was typed, and an emoji by name. */
export function lineHtml(line: string): string {
  const open: string[] = [];
  const tagFor = (mark: string): string => {
    const tag = TAGS[mark] ?? '';
    if (open.at(-1) === tag) return `</${open.pop()}>`;
    open.push(tag);
    return `<${tag}>`;
  };
  const [bullet = '', indent] = /^( *)- /.exec(line) ?? [];
  const html = line.slice(bullet.length).replace(TOKEN, (token, escaped?: string, emoji?: string) => {
    if (token === '***') return (open.at(-1) === 'i' ? ['*', '**'] : ['**', '*']).map(tagFor).join('');
    return Object.hasOwn(TAGS, token)
      ? tagFor(token)
      : escapeHtml(escaped ?? emoji ?? token.replaceAll('@\u200b', '@'));
  });
  const listed = bullet && ` class="${indent ? 'detail' : 'item'}"`;
  return `<p${listed}>${open.reduceRight((text, tag) => `${text}</${tag}>`, html)}</p>`;
}
