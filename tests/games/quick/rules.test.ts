import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quickStock } from '../../../src/games/quick/content/stock.ts';
import { questionFor } from '../../../src/games/quick/rules/choices.ts';
import { DEFAULT_COMMANDER, HULL_NAMES, HULLS, STATS, STOCK_WEAPONS } from '../../../src/games/quick/rules/fleet.ts';
import { checkCommander, checkForce, forceCost, weaponCost } from '../../../src/games/quick/rules/limits.ts';
import { checkWeapon, isLegal, nearestLegal, powerLimit, powerOf } from '../../../src/games/quick/rules/power.ts';
import { fightOut, newQuickBattle, quickBattle } from '../../../src/games/quick/rules/rules.ts';
import { listedDice } from '../../../src/lib/dice/scripted.ts';
import { secretDice } from '../../../src/lib/dice/secret.ts';
import { Refusal } from '../../../src/lib/refusal.ts';

const [CANNON, MISSILE, GUN, PODS] = STOCK_WEAPONS.map(({ id }) => id);
const ship = (hull, ...weapons) => ({ name: null, hull, weapons });
const commander = (stats = {}) => ({ ...DEFAULT_COMMANDER, ...stats });
const force = (ships, stats = {}, invented = []) => ({ commander: commander(stats), invented, ships });
const weapon = (shots, hit, strength, stat = 'strength') => ({ id: 'lance', shots, hit, strength, stat });

/** Dice by label, such as "1 strike 0 hit". Seat 0 wins the initiative, and all other dice show 10, unless listed. */
const scripted = (script = {}) => ({
  stream(label) {
    const listed = script[label.join(' ')] ?? (label[1] === 'initiative' ? [10, 1] : null);
    return listed ? listedDice(listed).stream(label) : () => 10;
  },
});

function firstRound(blue, red, script) {
  const { events } = fightOut([blue, red], scripted(script));
  return { ...events[0], result: events[1].result ?? null };
}

const hitsBy = ({ saves }) => Object.fromEntries(saves.map(({ ship, dice }) => [ship, dice.length]));
const hulk = force([ship('dreadnought')]);

describe('a round', () => {
  test('initiative is d10 + tactics, and a tie is rolled again', () => {
    const round = firstRound(force([ship('cruiser')], { tactics: 3 }), hulk, { '1 initiative': [6, 4, 6, 5] });
    expect(round).toMatchObject({
      initiative: [
        [6, 4],
        [6, 5],
      ],
      first: 1,
    });
  });

  test.each([
    [CANNON, 1, 4, 8],
    [MISSILE, 1, 6, 6],
    [GUN, 2, 4, 6],
    [PODS, 1, 7, 3],
  ])(
    'with ranged 4, strength 6 and close 3, %s has %i shots, under %i, of strength %i',
    (id, shots, under, strength) => {
      const { strike } = firstRound(force([ship('transport', id)], { ranged: 4, strength: 6, close: 3 }), hulk);
      expect(strike.salvos).toMatchObject([{ dice: { length: shots }, under, strength }]);
    },
  );

  test('under is strict, to hit and to save', () => {
    const script = { '1 strike 0 hit': [4, 5, 1, 10], '1 strike 0 save': [5, 6] };
    const { strike } = firstRound(force([ship('cruiser', GUN, GUN)]), hulk, script);
    expect(strike.salvos).toMatchObject([{ hits: 2, saves: [{ under: 6, lost: 1 }] }]);
  });

  test('a 10 always fails a save, but may hit and may pass the roll to stay', () => {
    const red = force([ship('dreadnought')], { survivability: 20, intelligence: 12 });
    const round = firstRound(force([ship('transport', PODS)], { ranged: 8 }), red);
    expect(round).toMatchObject({ losses: [0, 1], stay: { die: 10, under: 11 }, result: null });
  });

  test('the ship with the most weapons strikes first, the first listed of equals, and does not fire again', () => {
    const blue = force([ship('transport', GUN), ship('cruiser', PODS, PODS), ship('cruiser', GUN, GUN)]);
    expect(firstRound(blue, hulk)).toMatchObject({
      strike: { ships: ['A2'] },
      exchange: [{ ships: ['A1', 'A3'] }, { ships: ['B1'] }],
    });
  });

  test('a ship that the first strike destroys neither fires nor takes more hits', () => {
    const red = force([ship('transport', GUN), ship('transport', GUN)]);
    const round = firstRound(force([ship('cruiser', GUN, GUN)]), red, { '1 strike 0 hit': [1, 1, 1, 10] });
    expect(round.exchange).toMatchObject([{ targets: ['B2'] }, { ships: ['B2'] }]);
  });

  test('ships destroyed in the exchange still fire, so that both fleets may die', () => {
    const pair = force([ship('transport', GUN), ship('transport', GUN)], { strength: 20 });
    const deadly = force([ship('transport', GUN), ship('transport', 'lance')], { strength: 20 }, [weapon(4, 0, 0)]);
    const script = { '1 exchange 0 hit': [1, 1, 1, 1], '1 exchange 1 hit': [1, 1, 1, 1] };
    expect(firstRound(deadly, pair, script)).toMatchObject({
      losses: [4, 4],
      stay: null,
      result: { winner: null, by: 'force' },
    });
  });

  test('hits are shared equally by type, and the extras go to the most structure less hits so far', () => {
    const blue = force([ship('dreadnought', GUN, GUN, CANNON)], { ranged: 11 });
    const red = force([ship('transport'), ship('cruiser'), ship('cruiser')]);
    const { salvos } = firstRound(blue, red).strike;
    expect(salvos.map(({ weapon }) => weapon)).toEqual([CANNON, GUN]);
    expect(salvos.map(hitsBy)).toEqual([{ B2: 1 }, { B1: 1, B2: 1, B3: 2 }]);
  });

  test('structure stops at 0, and a side with no ships loses', () => {
    const round = firstRound(force([ship('cruiser', GUN, GUN)], { ranged: 11 }), force([ship('transport', GUN)]));
    expect(round).toMatchObject({ losses: [0, 2], structure: [[4], [0]], result: { winner: 0, by: 'force' } });
  });

  test('the side that lost more rolls under its intelligence less the difference, or retreats', () => {
    const rolling = (die) =>
      firstRound(force([ship('transport', GUN)]), hulk, { '1 strike 0 hit': [1, 1], '1 stay': [die] });
    expect(rolling(2)).toMatchObject({ stay: { seat: 1, under: 3 }, result: null });
    expect(rolling(3).result).toEqual({ winner: 0, by: 'retreat' });
  });

  test('equal losses need no roll, and a round 100 that decides nothing is a draw', () => {
    expect(fightOut([hulk, hulk], scripted()).events.slice(-2)).toMatchObject([
      { number: 100, stay: null },
      { result: { winner: null, by: 'stalemate' } },
    ]);
  });
});

describe('choices', () => {
  const trio = force([ship('cruiser', GUN), ship('cruiser'), ship('transport')]);
  const dice = scripted({ '1 strike 0 hit': [1, 1] });
  const after = (forces, ...inputs) =>
    [{ type: 'pass', seat: 0 }, ...inputs].reduce((last, input) => quickBattle.apply(last.state, input, dice), {
      state: newQuickBattle(forces, [false, false]),
    });
  const strike = { type: 'strike', seat: 0, ship: 'A1' };
  const allocate = (...extras) => ({ type: 'allocate', seat: 1, weapon: GUN, extras });

  test('the winner of initiative picks the striker, and the defender places the extra hits', () => {
    expect(after([trio, trio], { ...strike, seat: 1, ship: 'B1' }).code).toBe('not-asked');
    expect(after([trio, trio], strike, allocate('B2', 'B3')).events[0].structure[1]).toEqual([4, 3, 1]);
  });

  test.each([[['B1']], [['B1', 'B1']], [['B1', 'A1']], [['B1', 'B2', 'B3']]])(
    'two extras may not go to %j',
    (ships) => {
      expect(after([trio, trio], strike, allocate(...ships)).message).toBe('Pick 2 ships of B1, B2, B3.');
    },
  );

  test('nobody is asked when there is one choice, or when both leave theirs to the defaults', () => {
    expect(after([force([ship('cruiser', GUN)]), hulk]).state.result).not.toBeNull();
    const left = [1, 0].map((seat) => ({ type: 'defaults', seat, on: true }));
    expect(after([trio, trio], left[0]).state.result).toBeNull();
    expect(after([trio, trio], ...left).state.result).not.toBeNull();
  });
});

describe('invented weapons', () => {
  test('power is shots × the chance to hit × the mean chance of a failed save', () => {
    expect(STOCK_WEAPONS.map((stock) => powerOf(commander(), stock))).toEqual([104 / 300, 0.42, 0.56, 0.49]);
    expect(powerOf(commander({ ranged: 20, strength: 0 }), weapon(1, 0, -4))).toBe(0.1);
  });

  test("one is legal up to the best stock weapon's power, with its owner's stats", () => {
    expect(powerLimit(commander())).toBe(0.56);
    expect(isLegal(commander(), weapon(4, -2, 0))).toBe(true);
    expect(isLegal(commander({ ranged: 6 }), weapon(4, -2, 0))).toBe(false);
  });

  test('the nearest legal version is the strongest of those fewest steps away', () => {
    expect(nearestLegal(commander(), weapon(2, 1, 0))).toEqual(weapon(2, 0, 0));
    for (const stats of [{}, { ranged: 0, strength: 0, close: 20 }, { ranged: 20, strength: 20 }]) {
      const version = nearestLegal(commander(stats), weapon(4, 4, 4));
      expect([isLegal(commander(stats), version), checkWeapon(version)]).toEqual([true, null]);
    }
  });

  test('shots and bonuses have ranges, and stock names are taken', () => {
    expect(checkWeapon(weapon(5, 0, 0)).message).toContain('1 to 4 shots');
    expect(checkWeapon(weapon(1, 0, -5)).message).toContain('strength is from -4 to +4');
    expect(checkWeapon({ ...weapon(1, 0, 0), id: 'Drop-Pods' }).code).toBe('stock-weapon');
  });

  test('a copy of a stock weapon costs within a point of it', () => {
    for (const stock of STOCK_WEAPONS)
      expect(
        Math.abs(
          weaponCost({ commander: commander() }, { ...stock, id: 'copy' }) -
            weaponCost({ commander: commander() }, stock),
        ),
      ).toBeLessThanOrEqual(1);
  });
});

describe('limits', () => {
  test('a player spreads 30 points, 3 to 7 each, and a GM sets 0 to 20', () => {
    expect(checkCommander(commander({ ranged: 7, close: 3 }), 1)).toBeNull();
    expect(checkCommander(commander({ ranged: 7 }), 1).message).toContain('add up to 32');
    expect(checkCommander(commander({ close: 2 }), 1).message).toContain('close from 3 to 7');
    expect(checkCommander(commander({ close: 0, ranged: 20 }), 1, true)).toBeNull();
    expect(checkCommander(commander({ ranged: 21 }), 1, true).message).toContain('0 to 20');
  });

  test.each([
    [[], 'no ships'],
    [[ship('cruiser'), ship('transport', GUN, GUN)], 'Ship 2: A transport has 1 mount'],
    [[ship('cruiser', 'laser')], '"laser" is not a weapon'],
    [Array(5).fill(ship('dreadnought')), 'the budget is 200'],
    [Array(26).fill(ship('transport')), 'the most is 25'],
  ])('a fleet that may not fight is told why: %#', (ships, cause) => {
    expect(checkForce(force(ships)).message).toContain(cause);
  });

  test('the ready fleets are legal, and spend nearly all the budget', () => {
    for (const { ships } of quickStock().quickFleets) {
      expect(checkForce(force(ships))).toBeNull();
      expect(forceCost(force(ships))).toBeGreaterThan(0.95 * 200);
    }
  });
});

describe('any battle', () => {
  const anyShip = fc
    .tuple(
      fc.constantFrom(...HULL_NAMES),
      fc.array(fc.constantFrom(CANNON, MISSILE, GUN, PODS, 'lance'), { minLength: 1, maxLength: 3 }),
    )
    .map(([hull, weapons]) => ship(hull, ...weapons.slice(0, HULLS[hull].mounts)));
  const anyForce = fc
    .tuple(
      fc.array(anyShip, { minLength: 1, maxLength: 5 }),
      fc.record(Object.fromEntries(STATS.map((stat) => [stat, fc.integer({ min: 2, max: 12 })]))),
    )
    .map(([ships, stats]) => force(ships, stats, [weapon(3, -1, 1, 'close')]));
  const battles = [fc.tuple(anyForce, anyForce), fc.string().map(secretDice), fc.infiniteStream(fc.nat())];
  const RUNS = { seed: 6, numRuns: 40 };

  /** Plays by hand, with each state stored and read again, and checks that `apply` leaves it as it was. */
  function playByHand(forces, dice, picks, choose) {
    let state = newQuickBattle(forces, [false, false]);
    const events = [];
    while (!quickBattle.isOver(state)) {
      const awaited = quickBattle.awaited(state);
      const seat = awaited[picks.next().value % awaited.length];
      const before = JSON.stringify(state);
      const applied = quickBattle.apply(state, choose(questionFor(state, seat), seat), dice);
      expect(applied).not.toBeInstanceOf(Refusal);
      expect(JSON.stringify(state)).toBe(before);
      state = quickBattle.schemas.state.parse(JSON.parse(JSON.stringify(applied.state)));
      events.push(...applied.events.map((event) => quickBattle.schemas.event.parse(event)));
    }
    return { state, events };
  }

  test('ends whatever is chosen, with hits shared equally and every loss counted', () => {
    const property = fc.property(...battles, (forces, dice, picks) => {
      const { state, events } = playByHand(forces, dice, picks, (question, seat) => {
        if (!question) return { type: 'pass', seat };
        const ids = question.ships.map(({ id }) => id);
        const pick = () => ids.splice(picks.next().value % ids.length, 1)[0];
        expect(ids.length).toBeGreaterThan(1);
        if (question.type === 'strike') return { type: 'strike', seat, ship: pick() };
        return {
          type: 'allocate',
          seat,
          weapon: question.salvo.weapon,
          extras: Array.from({ length: question.extras }, pick),
        };
      });
      const rounds = events.filter(({ type }) => type === 'round');
      for (const { targets, salvos } of rounds.flatMap(({ strike, exchange }) => [strike, ...exchange]))
        for (const salvo of salvos) {
          const counts = targets.map((id) => hitsBy(salvo)[id] ?? 0);
          expect(counts.reduce((sum, count) => sum + count)).toBe(salvo.hits);
          expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
        }
      for (const [seat, { ships }] of state.sides.entries())
        expect(rounds.reduce((sum, { losses }) => sum + losses[seat], 0)).toBe(
          ships.reduce((sum, { hull, structure }) => sum + HULLS[hull].structure - structure, 0),
        );
    });
    fc.assert(property, RUNS);
  });

  test('is the same when both pass every time as when it is run at once', () => {
    const property = fc.property(...battles, (forces, dice, picks) => {
      const { events } = playByHand(forces, dice, picks, (_, seat) => ({ type: 'pass', seat }));
      expect(events).toEqual(fightOut(forces, dice).events);
    });
    fc.assert(property, RUNS);
  });
});
