import type { GameInfo, GameKind, GameRef } from '../../engine/game.ts';
import type { KindNews } from '../../engine/outbox/news.ts';
import type { Scene } from '../../engine/records/page.ts';
import type { Service } from '../../engine/service.ts';
import type { Ruling } from '../../lib/rulings/ruling.ts';
import type { Queue } from '../club/queue.ts';
import type { Context } from '../context.ts';
import type { Controls } from '../control.ts';
import type { Message } from '../message.ts';
import type { Gallery } from '../replay/page.ts';
import type { Frames, Slide } from '../replay/slide.ts';
import type { Board } from '../web/board.ts';

/** A whole game: what the engine runs, and how it is shown. Each folder of `games` exports one. */
export interface GameModule<
  State = unknown,
  Input = unknown,
  Event = unknown,
  View = unknown,
  Settings = unknown,
  Lineup = unknown,
> extends GameKind<State, Input, Event, View, Settings, Lineup> {
  screens: Screens<State, Event, View>;
  /** For a game that can also be played on a web page. */
  board?: Board<View>;
}

export type Depiction = Pick<Message, 'picture' | 'body'>;

export interface Screens<State = unknown, Event = unknown, View = unknown> {
  /** The public post for news of its lobby or its play. */
  post(service: Service, game: GameInfo, news: KindNews): Promise<Message>;
  /** Where a player does what the game is waiting for. */
  panel(context: Context, ref: GameRef): Promise<Message>;
  /** The buttons, menus and forms on its posts and panels. */
  controls: Controls;
  /** For a GM: the picture, every sheet and every committed order, from the view for `all`. */
  withoutFog(view: View, foreseen?: Event[]): Promise<Message>;
  /** The picture and report of a step, for the log. */
  scene(scene: Scene<View, Event>): Promise<Depiction>;
  /** Every die of a step, for a game whose posts have a `diceButton`. */
  dice?(scene: Scene<View, Event>): string[];
  /** How it ended, not escaped, or null if it has no result. */
  result(view: View): string | null;
  /** A finished game's replay. */
  slides(frames: Frames<State, Event>): Slide[];
  /** What its web page shows under the steps. */
  galleries?(frames: Frames<State, Event>): Gallery[];
  /** A line on what waits for a server's GM outside any one game. */
  gmChores?(context: Context): Promise<string | null>;
  /** For a game that `/play` finds. */
  queue?: Queue;
  /** For a game that has `children`: what it says in their channels. */
  children?: ChildScreens;

  // What it puts into the text that all games share.

  /** The button that opens a player's panel. */
  panelLabel: string;
  /** What became of a late player's go. */
  coveredText: string;
  /** Where to see the game. */
  statusHint: string;
  /** The control that shows its map, if it has one. */
  mapControl?: string;
  /** What it waits for when no seat is awaited. */
  idleText?: string;
  /** What it needs before it starts. */
  lobbyText(game: GameInfo): string;
  /** One of its own rulings, as something asked for. */
  rulingText?(ruling: Ruling, game: GameInfo): string;
  /** What `/gm resolve` asks for, in a game that awaits no seat. */
  resolveText?: string;
}

export interface ChildScreens {
  /** A child's first post, in place of its lobby's. */
  opened(parent: GameInfo, child: GameInfo): Message;
  /** Adds to one of the child's own posts. */
  amend?(parent: GameInfo, child: GameInfo, post: Message): Message;
  /** Whether what its children's ships earn comes back to it. */
  keepsExperience(parent: { settings: string }): boolean;
  /** What a retreat from one of its quick battles costs, if anything. */
  retreatWarning?(context: Context, parentId: number): Promise<string | null>;
  /** Tells a code of `Children.calledOff`. */
  calledOff(why: string): string;
}

/** The engine may not know of screens, but a bot is only ever started with whole modules. */
export function screensOf({ module }: Pick<GameInfo, 'module'>): Screens {
  return (module as GameModule).screens;
}
