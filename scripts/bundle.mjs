// Makes each src/games/*/web/page/KIND.page.tsx into the files that the bot serves, in dist/board.
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import { build } from 'rolldown';

const SHELL = resolve('src/ui/web/page');
const SUFFIX = '.page.tsx';
/** The packages that a page may use. It may import any pure function of ours, whatever else its file imports. */
const PACKAGES = /^(preact|zod|lru-cache|fastest-levenshtein)(\/|$)/;

/** Or zod would try `eval` as it loads, which the pages' policy forbids. */
const NO_EVAL = 'globalThis.__zod_globalConfig = { jitless: true };';

const forBrowsers = {
  name: 'for-browsers',
  resolveId(source, importer) {
    if (source === 'canvas') return resolve(SHELL, 'canvas.ts');
    if (source.endsWith('/typeface.ts')) return resolve(SHELL, 'typeface.ts');
    const isOurs = source.startsWith('.') || isAbsolute(source);
    const isLeftOut = isOurs ? source.includes('/generated/') : importer && !PACKAGES.test(source);
    return isLeftOut ? { id: source, external: true, moduleSideEffects: false } : null;
  },
};

const pageOf = (kind) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#0d1424">
<title>hexfleet</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script type="module" src="${kind}.js"></script>
<noscript>The board needs JavaScript. You can give every order in Discord.</noscript>
</html>
`;

mkdirSync('dist/board', { recursive: true });
copyFileSync(resolve(SHELL, 'page.css'), 'dist/board/page.css');
for (const entry of readdirSync('src/games', { recursive: true }).filter((path) => path.endsWith(SUFFIX))) {
  const kind = basename(entry, SUFFIX);
  const { output } = await build({
    input: resolve('src/games', entry),
    platform: 'browser',
    tsconfig: 'tsconfig.page.json',
    transform: { target: 'es2022' },
    plugins: [forBrowsers],
    treeshake: { moduleSideEffects: false },
    output: { file: `dist/board/${kind}.js`, minify: true, intro: NO_EVAL },
  });
  const [{ imports }] = output;
  if (imports.length > 0)
    throw new Error(`${entry} uses code that needs ${imports.join(', ')}, which a browser lacks.`);
  writeFileSync(`dist/board/${kind}.html`, pageOf(kind));
}
