import { ApplicationCommandOptionType, roleMention } from 'discord.js';
import { NO_DEADLINE } from '../../engine/clock/clock.ts';
import { type Setup, setUp } from '../../engine/store/people/setup.ts';
import { spanText } from '../../lib/wording.ts';
import { action, type Option, yesNo } from '../command.ts';
import { button, buttons, type Controls, type FormField, form } from '../control.ts';
import {
  clockOptions,
  DEADLINES,
  type Deadline,
  MOST_MISSES,
  minutesOf,
  USUAL_MINUTES,
  WHEN_LATE,
} from '../games/clock-options.ts';
import type { Message } from '../message.ts';

const role: Option<string | undefined> = {
  definition: { type: ApplicationCommandOptionType.Role, description: 'Its holders are GMs in this server' },
  read: (given) => given && String(given.value),
};

const DEADLINE_NAMES = Object.keys(DEADLINES) as Deadline[];

function setupPanel({ roleId, defaults }: Setup): Message {
  const { minutes = USUAL_MINUTES, weekends = true, late = NO_DEADLINE.whenLate } = defaults;
  const { misses = NO_DEADLINE.misses, fog = true } = defaults;
  const deadline = DEADLINE_NAMES.find((each) => minutesOf(each) === minutes) ?? '';
  // The button carries what is shown, since a form must open without waiting for the database.
  const args = [roleId ?? '', deadline, late, misses, weekends ? 'weekends' : '', fog ? 'fog' : ''];
  return {
    text: "### This server's GMs and defaults",
    body: [
      `**GMs:** ${roleId ? `${roleMention(roleId)}, and ` : ''}anyone with Manage Server`,
      `**Deadline:** ${minutes === null ? 'none' : spanText(minutes)}, ${weekends ? '' : 'not '}counting weekends`,
      `**When it is missed:** ${late === 'gm' ? 'the game waits for the GM' : 'the captain steps in'}`,
      `**Misses in a row that open a seat:** ${misses}`,
      `**Fog:** ${fog ? 'on' : 'off'}`,
    ],
    rows: [buttons(button('Change', { control: 'setup-form', args }, 'main'))],
  };
}

export const setupAction = action({
  description: "Show or set this server's GM role, and the defaults for new games",
  options: {
    role,
    ...clockOptions,
    fog: yesNo('Whether battles have fog'),
    reset: yesNo('Forget the role and the defaults first'),
  },
  async run(context, { role, reset, deadline, ...given }) {
    const wanted = { ...given, minutes: deadline && minutesOf(deadline) };
    return setupPanel(await setUp(context, { roleId: role, reset, defaults: wanted }));
  },
});

function oneOf(id: string, label: string, labels: Record<string, string>, value = ''): FormField {
  const options = Object.entries(labels).map(([value, label]) => ({ label, value }));
  return { id, type: 'one', label, options, values: [value], required: true };
}

export const setupControls: Controls = {
  'setup-form': {
    async form(_, { args: [roleId, deadline, late, misses, ...on] }) {
      const counts = Array.from({ length: MOST_MISSES }, (_, index) => [index + 1, String(index + 1)]);
      const switches = [
        { label: 'Deadlines count weekends', value: 'weekends' },
        { label: 'Battles have fog', value: 'fog' },
      ];
      return form('GMs and defaults', { control: 'setup' }, [
        { id: 'role', type: 'role', label: 'GM role', hint: 'Anyone with Manage Server is a GM too', value: roleId },
        oneOf('deadline', 'Deadline', DEADLINES, deadline),
        oneOf('late', 'When it is missed', WHEN_LATE, late),
        oneOf('misses', 'Misses in a row that open a seat', Object.fromEntries(counts), misses),
        { id: 'on', type: 'some', label: 'In new games', options: switches, values: on },
      ]);
    },
  },
  setup: {
    async run(context, { picked }) {
      const deadline = DEADLINE_NAMES.find((each) => each === picked.deadline?.[0]);
      const misses = Number(picked.misses?.[0]);
      const defaults = {
        minutes: deadline && minutesOf(deadline),
        late: picked.late?.[0] === 'gm' ? 'gm' : 'captain',
        misses: Number.isInteger(misses) && misses >= 1 && misses <= MOST_MISSES ? misses : undefined,
        weekends: picked.on?.includes('weekends'),
        fog: picked.on?.includes('fog'),
      } as const;
      return setupPanel(await setUp(context, { roleId: picked.role?.[0] ?? null, defaults }));
    },
  },
};
