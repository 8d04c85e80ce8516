import { z } from 'zod';
import { runSchema } from '../../lib/dice/witnessed.ts';
import { Format, type Upgrade, widened } from '../../lib/format.ts';
import type { RuleSet } from '../../lib/rule-set.ts';
import { actSchema } from '../../lib/rulings/act.ts';

export const DICE_FORMAT = new Format('dice', z.array(runSchema));
export const ACT_FORMAT = new Format("GM's act", actSchema, [widened]);

export type Stored<State, Input, Event> = Pick<
  RuleSet<State, Input, Event, unknown>,
  'schemas' | 'upgrades' | 'seldom'
>;

interface LogFormats<State, Input, Event> {
  state: Format<State>;
  input: Format<Input>;
  events: Format<Event[]>;
}

const made = new WeakMap<object, unknown>();

function ofEach(upgrade: Upgrade): Upgrade {
  return (events: never[]) => events.map((event) => upgrade(event));
}

/** The formats in which a rule set's log is stored. */
export function formatsOf<State, Input, Event>(rules: Stored<State, Input, Event>): LogFormats<State, Input, Event> {
  const { schemas, upgrades } = rules;
  if (!made.has(rules))
    made.set(rules, {
      state: new Format('state', schemas.state, upgrades?.state),
      input: new Format('input', schemas.input, upgrades?.input),
      events: new Format('list of events', z.array(schemas.event), upgrades?.event?.map(ofEach)),
    });
  return made.get(rules) as LogFormats<State, Input, Event>;
}
