import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../src/sandbox/actions.ts';
import type { Answer } from '../../src/sandbox/interactions.ts';
import type { Change } from '../../src/sandbox/model.ts';
import type { ApiRequest } from '../../src/sandbox/rest.ts';
import { until } from '../faults/stage.ts';
import { textOf } from '../rig/text.ts';
import { command, type Host, type Table } from './host.ts';
import type { TypedOrder } from './originals.ts';

const MIX = { autocomplete: 50, draft: 38, commit: 8, resolve: 4 };
export type Kind = keyof typeof MIX;
/** Players who are giving orders at any moment. A third of them are the last that their game waits for. */
const AT_DESKS = 120;
const PATIENCE_MS = 60_000;

/** Times are from when the interaction was due to be sent. One that never came is infinite. */
export interface Timing {
  kind: Kind;
  ackMs: number;
  answerMs: number;
  /** For a last commit. */
  mapMs?: number;
  fault?: string;
}

/** What is wrong with an answer, if it does not show that the work was done. */
export function faultIn(kind: Kind, { choices, message }: Answer): string | undefined {
  if (kind === 'autocomplete') return choices?.length ? undefined : 'Nothing was suggested.';
  const text = message ? textOf(message) : '';
  const isDone =
    kind === 'draft'
      ? text.startsWith('### Your orders')
      : text.startsWith('✅') && text.includes('has been resolved') === (kind === 'resolve');
  return isDone ? undefined : text;
}

/** Players who each type a few orders and commit, at a steady rate that never waits for the bot. */
export class Crowd {
  private readonly desks: { table: Table; busy: number; typed: number }[] = [];
  private deck: Kind[] = [];

  constructor(
    private readonly host: Host,
    private readonly random: () => number,
    readonly perSecond: number,
  ) {
    for (let place = 0; place < AT_DESKS; place++) this.seat(place % 3 === 0);
  }

  /** Sends interactions until `isOver` says so, and waits for all that they lead to. */
  async play(isOver: (sent: number) => boolean): Promise<Timing[]> {
    const { sandbox } = this.host;
    const timings: Timing[] = [];
    /** By an interaction's id or a thread's. */
    const watchers = new Map<string, () => void>();
    const notice = (id = ''): void => {
      watchers.get(id)?.();
      watchers.delete(id);
    };
    const onRequest = ({ path }: ApiRequest): void => notice(/^\/interactions\/(\d+)/.exec(path)?.[1]);
    const onChange = ({ table, row }: Change): void => {
      if (table === 'messages' && !row.onlyFor && row.attachments.length > 0) notice(row.channelId);
    };
    sandbox.on('request', onRequest);
    sandbox.world.on('change', onChange);
    let unanswered = 0;
    for (const start = performance.now(); !isOver(timings.length); ) {
      const due = start + (timings.length * 1000) / this.perSecond;
      while (performance.now() < due) await sleep(Math.max(1, due - performance.now()));
      const kind = this.draw();
      const timing: Timing = { kind, ackMs: Infinity, answerMs: Infinity, fault: 'No answer came.' };
      timings.push(timing);
      const stamp = (field: 'ackMs' | 'answerMs' | 'mapMs') => (): void => {
        timing[field] = performance.now() - due;
      };
      const { orderSheet, action } = this.choose(kind);
      const { id, answered } = sandbox.act(action);
      watchers.set(id, stamp('ackMs'));
      if (kind === 'resolve') {
        timing.mapMs = Infinity;
        watchers.set(orderSheet.table.threadId, stamp('mapMs'));
      }
      orderSheet.busy++;
      unanswered++;
      void answered
        .then((answer) => {
          stamp('answerMs')();
          timing.fault = faultIn(kind, answer);
        })
        .catch(() => {})
        .finally(() => {
          if (timing.fault !== undefined) {
            console.error(`Fault in ${kind}: ${timing.fault.split('\n')[0]}`);
            watchers.delete(id);
            if (kind === 'resolve') watchers.delete(orderSheet.table.threadId);
          }
          orderSheet.busy--;
          unanswered--;
        });
    }
    await until(() => unanswered + watchers.size === 0, PATIENCE_MS);
    sandbox.off('request', onRequest);
    sandbox.world.off('change', onChange);
    for (const timing of timings) if (timing.mapMs === Infinity) timing.fault ??= 'No map was posted.';
    return timings;
  }

  private seat(isLast: boolean): Crowd['desks'][number] {
    const orderSheet = { table: this.host.take(this.random, (table) => table.isLast === isLast), busy: 0, typed: 0 };
    this.desks.push(orderSheet);
    return orderSheet;
  }

  private pick<Each>(all: Each[]): Each {
    return all[Math.floor(this.random() * all.length)] as Each;
  }

  /** Every hundred interactions hold the mix exactly, in a random order. */
  private draw(): Kind {
    if (this.deck.length === 0) this.deck = Object.entries(MIX).flatMap(([kind, share]) => Array(share).fill(kind));
    return this.deck.splice(Math.floor(this.random() * this.deck.length), 1)[0] as Kind;
  }

  private choose(kind: Kind): { orderSheet: Crowd['desks'][number]; action: Action } {
    if (kind === 'commit' || kind === 'resolve') {
      const isLast = kind === 'resolve';
      const newcomer = this.seat(isLast);
      const orderSheet = this.desks.find(({ table, busy }) => table.isLast === isLast && busy === 0) ?? newcomer;
      this.desks.splice(this.desks.indexOf(orderSheet), 1);
      return { orderSheet, action: command(orderSheet.table, { name: 'commit', options: {} }) };
    }
    const orderSheet = this.pick(this.desks);
    const { table } = orderSheet;
    const order = table.orders[orderSheet.typed % table.orders.length] as TypedOrder;
    if (kind === 'draft') {
      orderSheet.typed++;
      return { orderSheet, action: command(table, order) };
    }
    const filled = Object.entries(order.options).filter(([name]) => name !== 'also');
    const [focused] = this.pick(filled);
    const before = filled.slice(0, Object.keys(order.options).indexOf(focused));
    const typing = { name: order.name, options: { ...Object.fromEntries(before), [focused]: '' }, focused };
    return { orderSheet, action: command(table, typing) };
  }
}
