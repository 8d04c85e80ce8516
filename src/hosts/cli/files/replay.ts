import { writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { animate } from '../../../ui/replay/animation.ts';
import { replayPage } from '../../../ui/replay/page.ts';
import { revelations } from '../../../ui/text/acts.ts';
import { BadInput } from '../bad-input.ts';
import { framesOf } from './frames.ts';
import { orFail } from './read-file.ts';
import { readRecord } from './read-record.ts';

const animationOf = (file: string): string => `${basename(file).replace(/(\.json)?(\.gz)?$/i, '')}.gif`;

export async function replay(file: string, { out = animationOf(file) }: { out?: string }): Promise<void> {
  const form = extname(out).toLowerCase();
  if (!['.gif', '.html', '.htm'].includes(form))
    throw new BadInput(`${out}: End the name with .gif for an animation, or .html for a web page.`);
  const record = await readRecord(file);
  const game = orFail(file, framesOf(record));

  const { slides: slidesOf, galleries } = game.kind.screens;
  const draw = async (): Promise<Buffer | string> => {
    const slides = slidesOf(game.frames);
    if (slides.length === 0) throw new Error('It has no step to show');
    if (form === '.gif') return animate(slides);
    return replayPage(game.title, slides, { notes: revelations(record.log), galleries: galleries?.(game.frames) });
  };
  // A file can hold a state that no game could reach.
  const drawn = await draw().catch(({ message }: Error) => {
    throw new BadInput(`${file}: That record cannot be drawn (${message}). Check it with hexfleet verify.`);
  });
  await writeFile(out, drawn).catch(({ message }: Error) => {
    throw new BadInput(`${out}: The replay could not be saved. ${message}`);
  });
  console.log(`Wrote ${out}`);
}
