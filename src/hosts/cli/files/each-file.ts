import { Refusal } from '../../../lib/refusal.ts';
import { readUserFile } from './read-file.ts';

/** Prints what `answer` makes of each file. A bad file does not stop the others, and makes the exit status 2. */
export async function answerEachFile(
  paths: string[],
  json: boolean | undefined,
  answer: (source: string, index: number) => string | Refusal | Promise<string | Refusal>,
): Promise<void> {
  for (const [index, path] of paths.entries()) {
    const source = await readUserFile(path);
    const output = source instanceof Refusal ? source : await answer(source, index);
    if (output instanceof Refusal) {
      process.exitCode = 2;
      if (json) console.log(JSON.stringify({ error: output.message }));
      else console.error(`${path}: ${output.message}`);
    } else {
      console.log(paths.length > 1 && !json ? `# ${path}\n\n${output}\n` : output);
    }
  }
}
