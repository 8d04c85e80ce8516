import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const DOCS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

const prose = (page) => readFileSync(page, 'utf8').replaceAll(/```.*?```/gs, '');

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...prose(page).matchAll(/(?:\]\(|src=")(?!https?:)([^#)"]*)#?([^)"]*)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

test('every link in the manual leads to a file, and to a heading in it', () => {
  const links = ['README.md', 'CHANGELOG.md', ...DOCS].flatMap(linksOf);
  expect(
    links.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))),
  ).toEqual([]);
});

test('the README leads to every page', () => {
  const listed = linksOf('README.md').map(({ target }) => target);
  expect(DOCS.filter((page) => !listed.includes(page))).toEqual([]);
});
