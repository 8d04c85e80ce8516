export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const TAGS: Record<string, string> = { '**': 'b', '*': 'i', '~~': 's', '`': 'code' };

/** A line of the Markdown that reports use. What `plain` has escaped comes out as it was typed. */
export function lineHtml(line: string): string {
  const open: string[] = [];
  const html = line.replace(/\\(.)|\*\*|~~|[*`]|[^\\*~`]+/gu, (token, escaped?: string) => {
    const tag = Object.hasOwn(TAGS, token) && TAGS[token];
    if (!tag) return escapeHtml(escaped ?? token.replaceAll('@\u200b', '@'));
    if (open.at(-1) === tag) return `</${open.pop()}>`;
    open.push(tag);
    return `<${tag}>`;
  });
  return `<p>${open.reduceRight((text, tag) => `${text}</${tag}>`, html)}</p>`;
}
