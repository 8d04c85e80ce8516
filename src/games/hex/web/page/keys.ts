import { clamp } from '../../../../ui/canvas/geometry.ts';
import type { Viewport } from '../../../../ui/web/page/viewport.ts';
import { TURN_STEPS } from '../../captain/planning/plan.ts';
import { distance, FACINGS, type Hex, sameHex, turned } from '../../rules/board/hex.ts';
import { areFriends } from '../../rules/field.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { Sighting } from '../../rules/state.ts';
import { hexAt } from './framing.ts';
import { isOwn, pickHex, pickShip, routesTo, stepBack, turningOf } from './picking.ts';
import type { Playback } from './playback.ts';
import { AT_NOTHING, type Table } from './table.ts';

export const KEYS: [keys: string, meaning: string][] = [
  ['N', 'your next ship'],
  ['T', 'the next target, nearest first'],
  ['Arrows', 'move the cursor'],
  ['L, R', 'turn left or right'],
  ['Enter', 'pick what is under the cursor, or make the move shown'],
  ['Esc', 'let go'],
  ['F, W', 'Fire, What if'],
  ['S, U, M', 'Suggest, Undo, More'],
  ['C', 'go to Commit'],
  ['1 to 5', 'plan a phase, or the end of the turn'],
  ['Comma, full stop', 'step back and forth through the battle'],
  ['+, −', 'zoom'],
];

const ARROWS: Record<string, Hex> = {
  arrowleft: { col: -1, row: 0 },
  arrowright: { col: 1, row: 0 },
  arrowup: { col: 0, row: -1 },
  arrowdown: { col: 0, row: 1 },
};

const theMap = (): HTMLElement | null => document.querySelector('.surface');

/** Puts the focus on the map, if the control that had it has gone. */
export function keepFocus(): void {
  if (document.activeElement === document.body) theMap()?.focus({ preventScroll: true, focusVisible: false });
}

function pickNext(table: Table, ships: Sighting[], current: string | undefined, isBack: boolean): void {
  const nth = ships.findIndex(({ id }) => id === current);
  const next = isBack ? ships.at(Math.max(0, nth) - 1) : ships[(nth + 1) % ships.length];
  if (next && next.id !== current) pickShip(table, next);
}

function cursorOf({ pointing, chosen, other }: Table, viewport: Viewport): Hex {
  const ghost = other && pointing.supposed?.[other.id];
  return pointing.cursor ?? pointing.hex ?? (ghost ?? other ?? chosen)?.at ?? hexAt(viewport.sight.centre);
}

function moveCursor(table: Table, from: Hex, by: Hex): void {
  const { cols, rows } = table.view.scenario.board;
  const cursor = { col: clamp(from.col + by.col, 1, cols), row: clamp(from.row + by.row, 1, rows) };
  if (table.pointing.isSupposing) table.point({ cursor });
  else table.point({ cursor, other: undefined, facing: undefined, hex: routesTo(table, cursor)[0]?.at });
}

function enter(table: Table, at: Hex): void {
  const { view, chosen, other, pointing } = table;
  const here = view.ships.filter((ship) => isPresent(ship) && sameHex(ship.at, at));
  // A move that is shown is made, even into another ship's hex.
  if (here.length === 0 || pointing.isSupposing || pointing.hex) pickHex(table, at);
  else pickNext(table, here, (other ?? chosen)?.id, false);
}

function turn(table: Table, way: number): void {
  const { chosen, point } = table;
  const turning = turningOf(table);
  if (!turning) {
    if (chosen && !table.other) point({ hex: routesTo(table, chosen.at)[0]?.at, facing: turned(chosen.facing, way) });
    return;
  }
  const round = FACINGS.map((_, nth) => turned(turning.facing, way * (nth + 1)));
  turning.tryOut(round.find((facing) => turning.facings.includes(facing)) ?? turning.facing);
}

type Action = () => void;

/** What a key does, if anything. */
function actionOf(event: KeyboardEvent, table: Table, playback: Playback, viewport: Viewport): Action | undefined {
  const key = event.key.toLowerCase();
  const { state, view, chosen, other, point } = table;
  const shown = playback.past?.step;
  const always: Record<string, Action> = {
    '+': () => viewport.settle(1),
    '=': () => viewport.settle(1),
    '-': () => viewport.settle(-1),
    ',': () => playback.show(shown ? shown - 1 : state.step),
    '.': () => (shown && shown < state.step ? playback.show(shown + 1) : playback.toPresent()),
    '?': () => point({ dialog: 'help' }),
    escape: () => (shown ? playback.toPresent() : stepBack(table)),
  };
  if (always[key] || shown) return always[key];
  const arrow = ARROWS[key];
  const phase = TURN_STEPS[Number(key) - 1];
  const button = /^[a-z]$/.test(key) && document.querySelector<HTMLElement>(`[aria-keyshortcuts=${key}]`);
  // Nothing that leaves the page is done by one key.
  if (button) return () => (key === 'c' ? button.focus({ focusVisible: true }) : button.click());
  if (phase) return () => point({ ...AT_NOTHING, chosen: chosen?.id, phase });
  if (key === 'enter' && event.target !== theMap()) return undefined;
  const present = view.ships.filter(isPresent);
  const range = ({ at }: Sighting): number => (chosen ? distance(chosen.at, at) : 0);
  const foes = present.filter((ship) => !table.now || !areFriends(view, table.now.seat, ship));
  foes.sort((a, b) => range(a) - range(b));
  const own = present.filter((ship) => isOwn(table, ship));
  const onMap: Record<string, Action> = {
    n: () => pickNext(table, own, chosen?.id ?? table.pointing.last, event.shiftKey),
    t: () => pickNext(table, foes, other?.id, event.shiftKey),
    l: () => turn(table, -1),
    r: () => turn(table, 1),
    enter: () => enter(table, cursorOf(table, viewport)),
  };
  const action = arrow ? () => moveCursor(table, cursorOf(table, viewport), arrow) : onMap[key];
  if (!action) return undefined;
  return () => {
    theMap()?.focus();
    action();
  };
}

export function pressKey(event: KeyboardEvent, table: Table, playback: Playback, viewport: Viewport): void {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest('dialog')) return;
  const action = actionOf(event, table, playback, viewport);
  if (!action) return;
  event.preventDefault();
  action();
}
