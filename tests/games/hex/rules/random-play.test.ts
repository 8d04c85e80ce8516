import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { boardOf } from '../../../../src/games/hex/rules/board/board.ts';
import { distance, FACINGS, hexName } from '../../../../src/games/hex/rules/board/hex.ts';
import { eventSchema } from '../../../../src/games/hex/rules/events.ts';
import { shipOf, shipsOf } from '../../../../src/games/hex/rules/field.ts';
import { orderSchema } from '../../../../src/games/hex/rules/orders/order.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { EDGES, isInside, TERRAIN_KINDS } from '../../../../src/games/hex/rules/scenario.ts';
import { equipment } from '../../../../src/games/hex/rules/ships/equipment.ts';
import { isPresent } from '../../../../src/games/hex/rules/ships/ship.ts';
import { secretDice } from '../../../../src/lib/dice/secret.ts';
import { between, pick, randomOrders } from '../../../support/random-play.ts';
import { accepted, area, crew, flak, gun, NUMBERS, pods, SECOND_NUMBERS, Skirmish, wing } from './skirmish.ts';

function randomBattle(random, mode) {
  const upTo = (most) => between(random, 0, most);
  const maybe = () => random() < 0.5;
  const damage = () => ({ hull: upTo(4), crew: upTo(2) });
  const anyHex = () => hexName({ col: 1 + upTo(7), row: 1 + upTo(7) });
  const ship = () => ({
    at: anyHex(),
    facing: pick(random, FACINGS),
    officer: pick(random, [null, 'commander', 'admiral']),
    hull: 3 + upTo(10),
    sensors: 1 + upTo(8),
    docks: upTo(2),
    jump: random() < 0.8,
    armor: { [pick(random, ['standard', 'ablative'])]: upTo(3) },
    crew: random() < 0.8 ? crew(6 + upTo(3), upTo(4), 2 + upTo(3), upTo(5)) : undefined,
    engines: { move: 2 + upTo(4), turn: 1 + upTo(3), crew: upTo(2) },
    weapons: [
      gun({ shots: 1 + upTo(2), damage: damage(), charge: upTo(2), crew: upTo(2), piercing: maybe() }),
      gun({ id: 'torpedo', computers: 2, guided: true, ammo: upTo(4), needsSolution: maybe(), arc: ['F', 'FS'] }),
      flak({ shots: 2, ammo: upTo(6), charge: upTo(1), crew: upTo(2) }),
    ],
    wings: maybe() ? [wing({ rearm: upTo(1) }), wing({ id: 'owls', kind: 'bomber', damage: damage() })] : [],
    boarding: maybe() ? pods() : undefined,
  });
  const teams = pick(random, ['AB', 'ABC', 'ABA', 'ABCD', 'ABAB']).split('');
  const ids = teams.flatMap((_, seat) => Array.from({ length: 1 + upTo(3) }, (_, n) => `${'ABCD'[seat]}${n + 1}`));
  const ships = Object.fromEntries(ids.map((id) => [id, ship()]));
  const terrain = Array.from({ length: upTo(6) }, () =>
    area(anyHex(), upTo(1), { kind: pick(random, TERRAIN_KINDS) }),
  ).filter((each) => each.kind !== 'planet' || !Object.values(ships).some(({ at }) => isInside(each, area(at).at)));
  const objectives = maybe() ? [area(anyHex(), 2, { points: 1 })] : undefined;
  const scenario = { board: { cols: 8, rows: 8 }, turns: 3, terrain, objectives };
  const { battle } = new Skirmish(ships, { teams, mode, scenario, numbers: maybe() ? NUMBERS : SECOND_NUMBERS });
  if (maybe()) return battle;
  const role = () => pick(random, [{ prize: 1 }, { bounty: 2 }, { exit: { edge: pick(random, EDGES), points: 1 } }]);
  battle.scenario.seats = teams.map((team, seat) => {
    const [{ id, design, at, facing }] = shipsOf(battle, seat);
    const relief = maybe() ? [{ id: `X${seat + 1}`, name: null, design, arrives: 2 }] : [];
    return { team, zone: { at, radius: 0, facing }, ships: [{ id, name: null, design, ...role() }, ...relief] };
  });
  return battle;
}

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Plays to the end, with part commits, commits out of turn, retractions and concessions. Every state is frozen. */
function* playOut(seed) {
  const random = seedrandom(String(seed));
  let state = randomBattle(random, pick(random, ['sealed', 'round-robin']));
  while (!state.result) {
    const awaited = hexBattle.awaited(state);
    const anyone = between(random, 0, state.sides.length - 1);
    const side = state.sides[anyone];
    const seat = side.queue.length === 0 && !side.committed && random() < 0.3 ? anyone : pick(random, awaited);
    const orders = randomOrders(hexBattle.view(state, seat), random).slice(0, between(random, 1, 6));
    if (orders.length === 0 && !awaited.includes(seat)) continue;
    let input = { type: 'commit', seat, orders, rest: random() < 0.3 };
    if (orders.length === 1) input.lapsed = [orders[0].ship];
    if (side.queue.length > 0 && random() < 0.1) input = { type: 'retract', seat: anyone };
    if (!side.conceded && random() < 0.005) input = { type: 'concede', seat: anyone };
    const applied = accepted(hexBattle.apply(frozen(state), frozen(input), secretDice(String(seed))));
    yield applied;
    state = applied.state;
  }
}

function brokenInvariants(battle, ship) {
  const { design } = ship;
  const within = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
  const host = ship.dockedTo && shipOf(battle, ship.dockedTo);
  const flying = ship.wings.reduce((total, { out }) => total + (out?.craft ?? 0), 0);
  const shotDown = ship.wings.reduce((total, { craft }, n) => total + design.wings[n].craft - craft, 0);
  const holds = {
    onBoard: boardOf(battle).isOpen(ship.at),
    hull: within(ship.hull, design.hull) && (ship.hull === 0) === (ship.status === 'destroyed'),
    armor: within(ship.armor, design.armor.value),
    crew: within(ship.crew, design.crew?.total ?? 0) && within(ship.marines, ship.crew),
    disabled: !isPresent(ship) || (ship.status === 'disabled') === ship.crew < (design.crew?.minimum ?? 0),
    pilots: design.crew
      ? ship.pilots >= 0 && ship.pilots + flying + shotDown === design.crew.pilots
      : ship.pilots === 0,
    points: within(ship.move, design.engines.move + 2) && within(ship.turn, design.engines.turn + 1),
    weapons: ship.weapons.every(({ ammo, wait }, n) => ammo >= 0 && within(wait, design.weapons[n].charge)),
    knockedOut: `${ship.knockedOut}` === `${equipment(design).filter((item) => ship.knockedOut.includes(item))}`,
    solution: !ship.knockedOut.includes(ship.solution?.weapon),
    host: !host || (isPresent(host) && !host.dockedTo && !distance(host.at, ship.at) && host.facing === ship.facing),
    docks: battle.ships.filter(({ dockedTo }) => dockedTo === ship.id).length <= design.docks,
  };
  return Object.keys(holds).filter((name) => !holds[name]);
}

const forSeeds = (numRuns, claim) =>
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), claim), { seed: 1, numRuns });

test('random legal play ends, changes no input, keeps every invariant and its schemas, and meets every rule', () => {
  const met = new Set();
  forSeeds(40, (seed) => {
    for (const { state, events } of playOut(seed)) {
      expect(state.ships.flatMap((ship) => brokenInvariants(state, ship))).toEqual([]);
      expect(hexBattle.awaited(state).length === 0).toBe(state.result !== null);
      hexBattle.schemas.state.parse(state);
      for (const event of events) {
        expect(eventSchema.parse(event)).toEqual(event);
        met.add(event.type).add(event.order?.kind);
      }
    }
  });
  const kinds = orderSchema.options.map(({ shape }) => shape.kind.value);
  const types = eventSchema.options.map(({ shape }) => shape.type.value);
  expect([...kinds, ...types].filter((each) => !met.has(each))).toEqual([]);
});

test('round-robin and sealed orders resolve alike', () => {
  forSeeds(20, (seed) => {
    const random = seedrandom(String(seed));
    const dice = secretDice(String(seed));
    let sealed = randomBattle(random, 'sealed');
    while (!sealed.result) {
      const inputs = hexBattle.awaited(sealed).map((seat) => {
        return { type: 'commit', seat, orders: randomOrders(hexBattle.view(sealed, seat), random), rest: true };
      });
      const play = (mode) => {
        let state = { ...sealed, mode };
        const news = inputs.flatMap((input) => {
          const applied = accepted(hexBattle.apply(state, input, dice));
          state = applied.state;
          return applied.events.filter(({ type }) => type !== 'committed');
        });
        return { state: { ...state, mode: 'sealed' }, news };
      };
      const outcome = play('sealed');
      expect(play('round-robin')).toEqual(outcome);
      sealed = outcome.state;
    }
  });
});

test('a view does not change when only what is hidden from its viewer changes', () => {
  let disguised = 0;
  forSeeds(10, (seed) => {
    for (const { state } of playOut(seed)) {
      if (state.result) continue;
      for (const viewer of ['public', seed % state.sides.length]) {
        const isOurs = (seat) => state.sides[seat].team === state.sides[viewer]?.team;
        const scanners = state.ships.filter(({ seat, status }) => isOurs(seat) && status === 'active');
        const ships = state.ships.map((ship) => {
          if (isOurs(ship.seat) || scanners.some((own) => boardOf(state).hasLock(own, ship.at))) return ship;
          disguised++;
          // Doubling both hulls keeps the rough condition, which is public.
          const design = { ...ship.design, name: 'Secret', hull: ship.design.hull * 2, sensors: 99, weapons: [] };
          const sheet = { armor: 9, crew: 99, marines: 9, move: 99, weapons: [], refits: ['secret'], officer: null };
          return { ...ship, ...sheet, design, hull: ship.hull * 2 };
        });
        const sides = state.sides.map((side, seat) =>
          isOurs(seat) ? side : { ...side, queue: [{ ship: 'X', kind: 'flank' }] },
        );
        expect(hexBattle.view({ ...state, ships, sides }, viewer)).toEqual(hexBattle.view(state, viewer));
      }
    }
  });
  expect(disguised).toBeGreaterThan(1000);
});
