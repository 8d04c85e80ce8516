import { readFileSync } from 'node:fs';
import { Refused } from '../src/engine/refused.ts';
import { folded, notOneOf } from '../src/lib/names.ts';
import { packagePath } from '../src/lib/package-path.ts';
import { action, type Command, suggested } from '../src/ui/command.ts';
import { menu } from '../src/ui/control.ts';
import type { Message } from '../src/ui/message.ts';

/** A page's sections, with wrapped lines joined and links to other pages reduced to their text. */
function sectionsOf(file: string): { title: string; text: string }[] {
  return readFileSync(packagePath('docs', file), 'utf8')
    .replace(/\[([^\]]+)\]\([^)]+\)/g, '$1')
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [title = '', ...rest] = section.split(/\r?\n/);
      const text = rest.join('\n').replace(/(?<=\S)\n *(?![-#\s]|\d+\. |$)/g, ' ');
      return { title, text: text.trim() };
    });
}

const SECTIONS = [
  ...sectionsOf('rulebook.md'),
  ...sectionsOf('quick-rules.md').filter(({ title }) => title.startsWith('Quick battle')),
  ...sectionsOf('campaign-rules.md'),
];
const TITLES = SECTIONS.map(({ title }) => title);

function page(topic = ''): Message {
  const wanted = folded(topic.trim());
  const section =
    SECTIONS.find(({ title }) => folded(title).includes(wanted)) ??
    SECTIONS.find(({ text }) => folded(text).includes(wanted));
  if (!section) throw new Refused('no-topic', notOneOf(topic, 'in the rulebook', TITLES));
  const options = TITLES.map((title) => ({ label: title, value: title, default: title === section.title }));
  return {
    text: `### ${section.title}`,
    body: section.text.split('\n'),
    rows: [menu('Another topic', { control: 'rules' }, options)],
  };
}

export const rules: Command = {
  name: 'rules',
  controls: { rules: { run: async (_, { values }) => page(values[0]) } },
  ...action({
    description: 'Read the rulebook',
    options: { topic: suggested('A section, or a word to look for', async () => TITLES.map((value) => ({ value }))) },
    run: async (_, { topic }) => page(topic),
  }),
};
