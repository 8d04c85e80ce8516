import type { Action } from '../../src/sandbox/actions.ts';
import type { Answer } from '../../src/sandbox/interactions.ts';
import { blankMessage } from '../../src/sandbox/messages.ts';
import type { Message } from '../../src/sandbox/model.ts';
import type { World } from '../../src/sandbox/world.ts';
import { controlId } from '../../src/ui/control.ts';
import { textOf } from '../rig/text.ts';
import type { TypedOrder } from './boards.ts';
import { command, type Table } from './host.ts';

/** A `redraw` is a tap on the order panel that changes its picture, and a `tap` is one that does not. */
export type Kind = 'redraw' | 'tap' | 'autocomplete' | 'draft' | 'commit' | 'resolve';

/** The panel says so when its picture has been left out. */
export const wasShed = ({ message }: Answer): boolean =>
  message !== undefined && /picture.* left out/.test(textOf(message));

/** What is wrong with an answer, if it does not show that the work was done. */
export function faultIn(kind: Kind, answer: Answer): string | undefined {
  const { choices, message } = answer;
  if (kind === 'autocomplete') return choices?.length ? undefined : 'Nothing was suggested.';
  const text = message ? textOf(message) : '';
  const isDone = {
    redraw: text.startsWith('### ') && (message?.attachments.length === 1 || wasShed(answer)),
    draft: text.startsWith('### Your orders'),
    commit: text.startsWith('✅') && text.includes('has been resolved') === (kind === 'resolve'),
  };
  return isDone[kind === 'tap' ? 'redraw' : kind === 'resolve' ? 'commit' : kind] ? undefined : text;
}

/** One thing on a panel that can be tapped. */
interface Choice {
  label: string;
  customId: string;
  componentType: number;
  values?: string[];
}

function choicesOn({ components }: Message): Choice[] {
  return components
    .flatMap((row) => row.components)
    .flatMap((control): Choice[] => {
      const choice = { customId: control.custom_id ?? '', componentType: control.type };
      if (control.type === 3) return control.options.map(({ label, value }) => ({ ...choice, label, values: [value] }));
      return control.type === 2 && !control.disabled ? [{ ...choice, label: control.label ?? '' }] : [];
    });
}

/** Someone who is giving orders in one game, by the panel and by commands. */
export class Player {
  /** How many answers they are waiting for. */
  waiting = 0;
  /** The panel with a map that they last saw, unless they have typed an order since. */
  panel?: Message;
  private typed = 0;

  constructor(
    readonly table: Table,
    private readonly world: World,
    private readonly pick: <Each>(all: Each[]) => Each,
  ) {}

  private get choices(): Choice[] {
    return this.panel && this.waiting === 0 ? choicesOn(this.panel) : [];
  }

  /** More and Fleet, between the fleet's two panels, and the next page of a ship's menu. */
  get turns(): Choice[] {
    return this.choices.filter(({ label, customId }) => /^More( orders|$)/.test(label) || customId.endsWith(':back'));
  }

  private press(messageId: string, { label, ...choice }: Choice): Action {
    return { kind: 'control', seatId: this.table.userId, channelId: this.table.threadId, messageId, ...choice };
  }

  /** Gives the ship in view one of the orders on its buttons, or picks a ship, or opens the panel from the game's post. */
  private redraw(): Action {
    const { panel, choices, table, world } = this;
    const onward = choices.filter(({ customId, values }) => customId.startsWith(values ? 'ship:' : 'intent:'));
    if (panel && onward.length > 0) return this.press(panel.id, this.pick(onward));
    this.panel = undefined;
    const post = world.put('messages', blankMessage(world, table.threadId, { content: 'Next: your orders.' }));
    const customId = controlId({ control: 'orders', game: { id: table.id } });
    return this.press(post.id, { label: 'Orders', customId, componentType: 2 });
  }

  act(kind: Kind): Action {
    const { table, panel } = this;
    if (kind === 'commit' || kind === 'resolve') return command(table, { name: 'commit', options: {} });
    if (kind === 'tap' && panel && this.turns.length > 0) return this.press(panel.id, this.pick(this.turns));
    if (kind === 'tap' || kind === 'redraw') return this.redraw();
    const order = table.orders[this.typed % table.orders.length] as TypedOrder;
    if (kind === 'draft') {
      this.typed++;
      this.panel = undefined;
      return command(table, order);
    }
    const filled = Object.entries(order.options).filter(([name]) => name !== 'also');
    const [focused] = this.pick(filled);
    const before = filled.slice(0, Object.keys(order.options).indexOf(focused));
    const typing = { name: order.name, options: { ...Object.fromEntries(before), [focused]: '' }, focused };
    return command(table, typing);
  }
}
