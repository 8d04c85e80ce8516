import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../../src/sandbox/interactions.ts';
import type { Change, Message } from '../../src/sandbox/model.ts';
import type { ApiRequest } from '../../src/sandbox/rest.ts';
import { until } from '../faults/stage.ts';
import type { Host } from './host.ts';
import { faultIn, type Kind, Player, wasShed } from './player.ts';

/** In every 200 interactions. */
const MIX: Record<Kind, number> = { redraw: 45, tap: 45, autocomplete: 60, draft: 26, commit: 16, resolve: 8 };
const DECK = Object.entries(MIX).flatMap(([kind, share]): Kind[] => Array(share).fill(kind));
/** Players who are giving orders at any moment. A third of them are the last that their game waits for. */
const AT_DESKS = 120;
const PATIENCE_MS = 60_000;

/** How many games a crowd goes through in so many interactions, at most. */
export const gamesFor = (interactions: number): number =>
  AT_DESKS + Math.ceil(interactions / DECK.length) * (MIX.commit + MIX.resolve);

/** Times are from when the interaction was due to be sent. One that never came is infinite. */
export interface Timing {
  /** For a tap, as it turned out. */
  kind: Kind;
  ackMs: number;
  answerMs: number;
  /** For a last commit. */
  mapMs?: number;
  /** Whether it was meant to change a draft or a game. */
  isChange: boolean;
  isShed?: boolean;
  fault?: string;
}

/** Two pictures are told apart by their sizes. */
const sizeOf = (message?: Message): number | undefined => message?.attachments[0]?.size;

/** Players who each give a few orders and commit, at a steady rate that never waits for the bot. */
export class Crowd {
  private readonly players: Player[] = [];
  private deck: Kind[] = [];
  /** By an interaction's id or a thread's. */
  private readonly watchers = new Map<string, () => void>();
  private unanswered = 0;

  constructor(
    private readonly host: Host,
    private readonly random: () => number,
    readonly perSecond: number,
  ) {
    for (let place = 0; place < AT_DESKS; place++) this.seat(place % 3 === 0);
  }

  /** Sends interactions until `isOver` says so, and waits for all that they lead to. */
  async play(isOver: (sent: number) => boolean): Promise<Timing[]> {
    const { host, watchers } = this;
    const { sandbox } = host;
    const timings: Timing[] = [];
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
    for (const start = performance.now(); !isOver(timings.length); ) {
      const due = start + (timings.length * 1000) / this.perSecond;
      while (performance.now() < due) await sleep(Math.max(1, due - performance.now()));
      timings.push(this.send(this.draw(), due));
    }
    await until(() => this.unanswered + watchers.size === 0, PATIENCE_MS);
    sandbox.off('request', onRequest);
    sandbox.world.off('change', onChange);
    for (const timing of timings) if (timing.mapMs === Infinity) timing.fault ??= 'No map was posted.';
    return timings;
  }

  private send(kind: Kind, due: number): Timing {
    const { watchers } = this;
    const player = this.playerFor(kind);
    const action = player.act(kind);
    const isTap = action.kind === 'control';
    const isChange = isTap ? action.customId.startsWith('intent:') && !action.values : kind !== 'autocomplete';
    const timing: Timing = { kind, isChange, ackMs: Infinity, answerMs: Infinity, fault: 'No answer came.' };
    const stamp = (field: 'ackMs' | 'answerMs' | 'mapMs') => (): void => {
      timing[field] = performance.now() - due;
    };
    const before = sizeOf(player.panel);
    const { id, answered } = this.host.sandbox.act(action);
    watchers.set(id, stamp('ackMs'));
    if (kind === 'resolve') {
      timing.mapMs = Infinity;
      watchers.set(player.table.threadId, stamp('mapMs'));
    }
    const read = (answer: Answer): void => {
      stamp('answerMs')();
      timing.fault = faultIn(kind, answer);
      if (!isTap) return;
      timing.isShed = wasShed(answer);
      timing.kind = before !== undefined && before === sizeOf(answer.message) ? 'tap' : 'redraw';
      player.panel = player.waiting === 1 ? answer.message : undefined;
    };
    player.waiting++;
    this.unanswered++;
    void answered
      .then(read, () => {})
      .finally(() => {
        if (timing.fault !== undefined) {
          console.error(`Fault in ${kind}: ${timing.fault.split('\n')[0]}`);
          watchers.delete(id);
          if (kind === 'resolve') watchers.delete(player.table.threadId);
        }
        player.waiting--;
        this.unanswered--;
      });
    return timing;
  }

  private seat(isLast: boolean): Player {
    const table = this.host.take(this.random, ({ original }) => original.isLast === isLast);
    const player = new Player(table, this.host.sandbox.world, (all) => this.pick(all));
    this.players.push(player);
    return player;
  }

  private pick<Each>(all: Each[]): Each {
    return all[Math.floor(this.random() * all.length)] as Each;
  }

  private draw(): Kind {
    if (this.deck.length === 0) this.deck = [...DECK];
    return this.deck.splice(Math.floor(this.random() * this.deck.length), 1)[0] as Kind;
  }

  /** One who is not waiting for an answer, if there is any. Whoever commits gives their place to a newcomer. */
  private playerFor(kind: Kind): Player {
    const { players } = this;
    const free = players.filter(({ waiting }) => waiting === 0);
    if (kind === 'commit' || kind === 'resolve') {
      const isLast = kind === 'resolve';
      const newcomer = this.seat(isLast);
      const player = free.find(({ table }) => table.original.isLast === isLast) ?? newcomer;
      players.splice(players.indexOf(player), 1);
      return player;
    }
    const able = kind === 'tap' ? free.filter(({ turns }) => turns.length > 0) : free;
    return this.pick([able, free, players].find(({ length }) => length > 0) ?? []);
  }
}
