import type { Order } from '../rules/orders/order.ts';
/** How a captain weighs things. The numbers were found by playing them against each other. */
export interface Style {
  /** How many of the nearest enemies a ship weighs, so that a large battle costs no more for each ship. */
  enemies: number;
  /** The share of an enemy's fire that a ship in a fleet of six expects to draw. */
  caution: number;
  /** How much of a position's worth lasts from one phase to the next. */
  lasting: number;
  /** A point of score, as a share of the fleet's cost. */
  point: number;
  /** The pull of each hex towards the fight, as a share of the ship's cost. */
  approach: number;
  /** The worth of a ship's whole movement while the turn is young, in the same measure. */
  reserve: number;
  /** How far its whims may sway it, in the same measure. */
  whim: number;
  /** It weighs one hex in this many, besides those that are near, in cover or in an objective. */
  stride: number;
  /** It uses officers and docks, and re-crews. */
  supports: boolean;
  /** For measuring what a kind of order is worth. */
  allows?(order: Order): boolean;
}

export const VETERAN: Style = {
  enemies: 6,
  caution: 0.35,
  lasting: 0.6,
  point: 0.17,
  approach: 0.008,
  reserve: 0.3,
  whim: 0.03,
  stride: 2,
  supports: true,
};

export const CADET: Style = { ...VETERAN, enemies: 3, caution: 0.2, stride: 3 };

/** For standing orders and menus: a ship that is told to engage gets on with it. */
export const PROMPT: Style = { ...VETERAN, reserve: 0.02 };

/** How a veteran supposes that its enemy thinks. */
export const SUPPOSED: Style = { ...VETERAN, enemies: 3, stride: 7, whim: 0, supports: false };

export const ADMIRAL: Style = { ...VETERAN, stride: 1, whim: 0.015 };

/** The admiral tries an answer in each of these. */
export const TEMPERS: Partial<Style>[] = [{}, { caution: 0.1 }, { caution: 0.7 }, { point: 0.32 }];
