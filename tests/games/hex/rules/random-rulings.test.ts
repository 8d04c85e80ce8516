import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { captainInput } from '../../../../src/games/hex/captain/captain.ts';
import { foresee } from '../../../../src/games/hex/captain/planning/foresee.ts';
import { NO_PLAN, withDraft } from '../../../../src/games/hex/captain/planning/plan.ts';
import { settle } from '../../../../src/games/hex/captain/planning/settle.ts';
import { STANCES } from '../../../../src/games/hex/captain/planning/standing.ts';
import { warningsFor } from '../../../../src/games/hex/captain/planning/warnings.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { rangesAndBearings } from '../../../../src/games/hex/pictures/bearings.ts';
import { layOut } from '../../../../src/games/hex/pictures/layout/layout.ts';
import { altText } from '../../../../src/games/hex/pictures/map/alt.ts';
import { hexName } from '../../../../src/games/hex/rules/board/hex.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { checkPossible } from '../../../../src/games/hex/rules/rulings/invariants.ts';
import { hexUmpire } from '../../../../src/games/hex/rules/rulings/umpire.ts';
import { TERRAIN_KINDS } from '../../../../src/games/hex/rules/scenario.ts';
import { newBattle } from '../../../../src/games/hex/rules/setup.ts';
import { ORDER_MODES } from '../../../../src/games/hex/rules/state.ts';
import { battleReport } from '../../../../src/games/hex/text/report.ts';
import { shipSheet } from '../../../../src/games/hex/text/sheet.ts';
import { quickStock } from '../../../../src/games/quick/content/stock.ts';
import { DEFAULT_COMMANDER } from '../../../../src/games/quick/rules/fleet.ts';
import { newQuickBattle, quickBattle } from '../../../../src/games/quick/rules/rules.ts';
import { checkPossible as checkQuick, quickUmpire } from '../../../../src/games/quick/rules/rulings.ts';
import { fleetLines, roundReport } from '../../../../src/games/quick/text/report.ts';
import { seededDice } from '../../../../src/lib/dice/seeded.ts';
import { Refusal } from '../../../../src/lib/refusal.ts';
import { between, pick, randomOrders } from '../../../support/random-play.ts';
import { accepted, area } from './skirmish.ts';

const SEEDS = Number(process.env.RULING_SEEDS ?? 3);
const content = { ...stockContent(), ...quickStock() };
const NUMBERS = ['0', '0', '1', '3', '+1', '-1', '+9'];
const WORDS =
  `none all yes no unlimited 0101 0505 9999 SE 0/0/0 2/4/20 active disabled destroyed withdrawn admiral ablative standard
   corvette cruiser transport dreadnought A1 A2 B1 B2 +engines +drop-pods`.split(/\s+/);

function randomRuling(umpire, view, random) {
  const anyOf = (named) => pick(random, named).value;
  const ship = anyOf(umpire.ships(view));
  const seat = pick(random, [0, 1, null]);
  const luck = random();
  if (luck < 0.001) return { type: 'end', winner: seat };
  if (luck < 0.03) return { type: 'remove', ship };
  if (luck < 0.07) return { type: 'spawn', seat, design: anyOf(umpire.designs(view, content)), name: null, at: null };
  if (luck < 0.2 && view.scenario) {
    const at = hexName({ col: between(random, 1, 15), row: between(random, 1, 12) });
    if (luck < 0.09) return { type: 'score', seat: seat ?? 2, value: pick(random, NUMBERS) };
    if (luck < 0.14) return { type: 'remove-terrain', at };
    return { type: 'add-terrain', kind: pick(random, TERRAIN_KINDS), at, radius: between(random, 0, 2) };
  }
  const stats = umpire.stats(view, ship);
  const { value: stat, detail } = pick(random, random() < 0.5 ? stats.slice(0, 12) : stats);
  return { type: 'edit', ship, stat, value: pick(random, /^\d+$/.test(detail) ? NUMBERS : WORDS) };
}

/** Rulings and moves by turns. Whatever the umpire allows, the rules must take. */
function* mixed(rules, umpire, opening, random, move) {
  const dice = seededDice(String(random()));
  let state = opening;
  for (let tries = 0; tries < 250 && !rules.isOver(state); tries++) {
    const made =
      random() < 0.8
        ? umpire.rule(rules.view(state, 'all'), randomRuling(umpire, rules.view(state, 'all'), random), content)
        : { input: move(state, pick(random, rules.awaited(state)), dice) };
    if (made instanceof Refusal) continue;
    const before = JSON.stringify(state);
    const applied = accepted(rules.apply(state, rules.schemas.input.parse(made.input), dice));
    expect(JSON.stringify(state) === before).toBe(true);
    state = rules.schemas.state.parse(applied.state);
    expect(rules.awaited(state).length === 0).toBe(rules.isOver(state));
    yield { ...applied, input: made.input };
  }
}

/** Stock ships, close enough to fight at once. */
function brawl(random, mode) {
  const [duel] = content.scenarios;
  const seats = duel.seats.map((seat, nth) => ({
    ...seat,
    zone: { ...seat.zone, at: { col: 4 + 5 * nth, row: 6 }, radius: 2 },
  }));
  const scenario = {
    ...duel,
    seats,
    board: { cols: 14, rows: 12 },
    objective: null,
    objectives: [area('0706', 2, { points: 1 })],
  };
  const fleets = seats
    .map(() => pick(random, pick(random, content.navies).fleets))
    .map((fleet) => ({ ...fleet, ships: fleet.ships.slice(0, 4) }));
  return newBattle({ scenario, numbers: content.numbers, mode, fog: true, fleets });
}

test.each(ORDER_MODES)(
  'a %s battle goes on, and can be told and drawn, whatever is ruled',
  (mode) => {
    const met = new Set();
    const wanted = ['edit', 'spawn', 'remove', 'attack', 'lapsed', 'add-terrain', 'remove-terrain', 'score'];
    // Some of these are rare, so meeting them all can take a few more battles.
    for (let seed = 0; seed < (wanted.every((type) => met.has(type)) ? SEEDS : 10 * SEEDS); seed++) {
      const random = seedrandom(`${mode} ${seed}`);
      const drafts = [[], []];
      const move = (state, seat, dice) => {
        const view = hexBattle.view(state, seat);
        if (view.step === 'deploy' || random() < 0.3) return captainInput(view, seat, 'veteran', dice);
        // The draft was made some rulings ago, and an escort's ward may have gone.
        const standing = Object.fromEntries(
          view.ships.map(({ id }) => [id, { stance: pick(random, STANCES), ward: pick(random, view.ships).id }]),
        );
        const settled = settle(view, seat, drafts[seat], random() < 0.3 ? standing : {});
        warningsFor(view, seat, NO_PLAN, settled);
        if (view.step === 1) foresee(view, seat, withDraft(NO_PLAN, 2, drafts[seat]), 3);
        drafts[seat] = randomOrders(view, random);
        const orders = random() < 0.4 ? settled.orders : drafts[seat];
        return { type: 'commit', seat, orders, rest: orders.length === 0 };
      };
      for (const { state, events, input } of mixed(hexBattle, hexUmpire, brawl(random, mode), random, move)) {
        expect(checkPossible(state)).toBeNull();
        for (const { type } of [...events, input.ruling ?? input]) met.add(type);
        if (!events.some(({ type }) => type === 'resolving' || type === 'ended')) continue;
        const view = hexBattle.view(state, pick(random, ['public', 'all', 0]));
        const sheets = view.ships.flatMap(({ id }) => shipSheet(view, id));
        const words = [...battleReport(events, view), ...sheets, ...rangesAndBearings(view), altText({ view, events })];
        expect(words.join('\n')).not.toMatch(/undefined|NaN/);
        expect(layOut({ view, events }).tokens.map(({ ship }) => ship.status)).not.toContain('removed');
      }
    }
    expect([...met]).toEqual(expect.arrayContaining(wanted));
  },
  120_000,
);

test('a quick battle goes on, and can be told, whatever is ruled', () => {
  const met = new Set();
  for (let seed = 0; seed < SEEDS * 8; seed++) {
    const random = seedrandom(String(seed));
    const force = () => ({
      commander: { ...DEFAULT_COMMANDER },
      invented: [],
      ships: pick(random, quickStock().quickFleets).ships,
    });
    const opening = newQuickBattle([force(), force()], [false, random() < 0.3]);
    for (const { state, events, input } of mixed(quickBattle, quickUmpire, opening, random, (_, seat) => ({
      type: 'pass',
      seat,
    }))) {
      expect(checkQuick(state)).toBeNull();
      met.add(`${input.ruling?.type} ${state.stage}`);
      const reports = events.flatMap((event) => (event.type === 'round' ? roundReport(state, event) : []));
      expect([...reports, ...fleetLines(state, 0), ...fleetLines(state, 1)].join('\n')).not.toMatch(/undefined|NaN/);
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining(['edit strike', 'remove exchange', 'spawn exchange', 'remove striker']),
  );
}, 120_000);
