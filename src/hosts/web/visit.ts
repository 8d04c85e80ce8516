import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type Boards, type Pass, requireHolder, signed, verified } from '../../engine/board-links.ts';
import { type GameRow, kindOf } from '../../engine/game.ts';
import { logPage } from '../../engine/records/page.ts';
import { Refused } from '../../engine/refused.ts';
import type { Caller, Service } from '../../engine/service.ts';
import { storedDrafts } from '../../engine/store/games/boards.ts';
import { loadGame } from '../../engine/store/games/load.ts';
import { readState } from '../../engine/store/states.ts';
import { changeDraft } from '../../engine/turn/drafts.ts';
import { draftVersion } from '../../engine/turn/rights.ts';
import type { GameModule } from '../../ui/games/module.ts';
import type { Board } from '../../ui/web/board.ts';
import type { BoardAnswer, BoardState, PastStep } from '../../ui/web/contract.ts';

const seenSchema = z.object({ step: z.int(), version: z.string() });

/** One request from the holder of a link. All that it gives has been through the game's own filter. */
export class Visit {
  readonly caller: Caller;
  private readonly seat: number | null;
  private readonly module: GameModule;
  private readonly board: Board;

  private constructor(
    private readonly service: Service & { boards: Boards },
    private readonly pass: Pass,
    private readonly game: GameRow,
  ) {
    const { serverId, channelId, seats } = game;
    this.seat = pass.reader === 'public' ? null : pass.reader;
    this.module = kindOf(service, game) as GameModule;
    if (!this.module.board || game.state === null) throw new Refused('no-board', `Game ${game.id} has no board yet.`);
    this.board = this.module.board;
    // A link carries a seat's rights, and never a GM's.
    const userId = seats.find(({ seat }) => seat === this.seat)?.userId ?? '';
    const interactionId = randomUUID();
    this.caller = { service, serverId, channelId, userId, managesServer: false, roleIds: [], interactionId };
  }

  static async of(service: Service & { boards: Boards }, pass: Pass): Promise<Visit> {
    return new Visit(service, pass, requireHolder(pass, (await loadGame(service.db, pass.id, '')).game));
  }

  async state(): Promise<BoardState> {
    const { game, seat, board } = this;
    const { rules, drafts } = this.module;
    const state = await readState(this.service.db, rules, game.state);
    const view = rules.view(state, this.pass.reader);
    const isOver = game.status === 'over';
    const plays = seat !== null && !isOver;
    const stored = plays ? await this.drafts() : new Map<number, string | null>();
    const draftOf = (owner: number): unknown => {
      const data = stored.get(owner);
      return board.draft(view, owner, data ? drafts?.format?.decode(data) : null);
    };
    const own = game.seats.find((row) => row.seat === seat);
    return {
      id: game.id,
      name: game.name,
      isOver,
      isPaused: game.pause !== null,
      step: game.step,
      stepName: rules.stepName(state),
      view,
      seat,
      dueAt: own?.awaited ? own.dueAt : null,
      draft: plays ? draftOf(seat) : null,
      version: draftVersion(plays ? stored.get(seat) : null),
      allies: ((plays && board.allies?.(view, seat)) || []).map((ally) => ({ seat: ally, draft: draftOf(ally) })),
    };
  }

  async past(wanted: number): Promise<PastStep> {
    const { step, after, rolledBack, view, events } = await logPage(this.caller, this.game.id, wanted);
    return { step, after, rolledBack, view, events };
  }

  /**
   * Nothing is kept for Undo. An edit's answer carries the draft as it was, signed for this holder and for the step and
   * version that the edit left.
   */
  async act(body: unknown): Promise<BoardAnswer> {
    const { service, seat, board, caller } = this;
    const request = z
      .union([seenSchema.extend({ undo: z.string() }), seenSchema.extend({ act: board.acts })])
      .safeParse(body).data;
    if (!request || seat === null)
      throw new Refused('bad-request', 'The bot does not know that order. Reload the page.');
    const ref = { id: this.game.id, step: request.step, draft: request.version };
    const after = async (): Promise<BoardState> => (await Visit.of(service, this.pass)).state();
    if ('undo' in request) {
      const before = verified(service.boards, this.undoing(request), request.undo);
      const format = this.module.drafts?.format;
      if (before === null || !format)
        throw new Refused('no-undo', 'There is nothing to undo in your draft as it now stands.');
      const draft = before ? format.decode(Buffer.from(before, 'base64url').toString()) : null;
      await changeDraft(caller, this.module, format, ref, () => draft);
      return { state: await after(), notes: [], undo: null };
    }
    const before = (await this.drafts()).get(seat) ?? '';
    const notes = await board.act(caller, ref, request.act);
    const state = await after();
    const isUndoable =
      board.isEdit(request.act) &&
      draftVersion(before) === request.version &&
      state.version !== request.version &&
      state.step === request.step;
    const kept = Buffer.from(before).toString('base64url');
    return { state, notes, undo: isUndoable ? signed(service.boards, this.undoing(state), kept) : null };
  }

  private undoing({ step, version }: Pick<BoardState, 'step' | 'version'>): string {
    return JSON.stringify(['undo', this.pass.holder, step, version]);
  }

  private async drafts(): Promise<Map<number, string | null>> {
    return new Map((await storedDrafts(this.service.db, this.game.id)).map(({ seat, data }) => [seat, data]));
  }
}
