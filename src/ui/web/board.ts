import type { z } from 'zod';
import type { GameInfo, GameRef } from '../../engine/game.ts';
import type { Caller } from '../../engine/service.ts';
import { buttons, linkButton } from '../control.ts';
import { lines, type Message } from '../message.ts';

/** What a game offers the web host. Its page is the one bundled under the game's id. */
export interface Board<View = unknown, Act = unknown, Kept = unknown, Draft = unknown> {
  acts: z.ZodType<Act>;
  /** Calls the use case that chat would, with this `ref`. Gives any notes for the player, as plain text. */
  act(caller: Caller, ref: GameRef, act: Act): Promise<string[]>;
  /** Whether it only changes the draft, and so can be undone. */
  isEdit(act: Act): boolean;
  /** A seat's stored draft, as it stands in this step. */
  draft(view: View, seat: number, kept: Kept | null): Draft;
  /** The other seats whose drafts this one may see. */
  allies?(view: View, seat: number): number[];
}

type Linked = Pick<GameInfo, 'boardLink'>;

/** Only for a private panel of the seat's own player. */
export function withBoardLink(panel: Message, { game, seat }: { game: Linked; seat: number }): Message {
  const link = game.boardLink(seat);
  if (link === null) return panel;
  return {
    ...panel,
    rows: [...(panel.rows ?? []), buttons(linkButton('Open board', link))],
    footer: lines('-# Whoever has that link can give your orders.', panel.footer),
  };
}

export function watchButton(game: Linked): ReturnType<typeof linkButton> | false {
  const link = game.boardLink('public');
  return link !== null && linkButton('Watch', link);
}
