import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { secretHash } from '../../../../src/lib/dice/secret.ts';
import { openTable } from '../../../support/hexfleet.ts';
import { replaceStock } from '../../../support/stock.ts';
import { messages } from '../../../support/table.ts';

const stock = { ...stockContent() };
const standard = stock.scenarios.find(({ id }) => id === 'standard');
const zones = [
  { col: 5, row: 85 },
  { col: 85, row: 5 },
];
/** The fleets start far beyond each other's sensors. */
const distant = {
  ...standard,
  id: 'distant',
  board: { cols: 90, rows: 90 },
  seats: standard.seats.map((seat, n) => ({ ...seat, zone: { ...seat.zone, at: zones[n] } })),
};

/** Everything of Red's that Blue may not know. */
const hidden = fc.record({
  design: fc.record({
    id: fc.stringMatching(/^[a-z]{6}$/),
    hull: fc.integer({ min: 5, max: 60 }),
    sensors: fc.integer({ min: 1, max: 50 }),
    cost: fc.integer({ min: 1, max: 60 }),
  }),
  shots: fc.integer({ min: 1, max: 5 }),
  officer: fc.constantFrom(null, 'commander'),
  fleetName: fc.stringMatching(/^[a-z]{8}$/),
  firstFormation: fc.constantFrom('wedge', 'column', 'screen'),
  draft: fc.subarray(['B1 move F2', 'B2 move R F', 'B3 fire all A1', 'B4 hold', 'B5 dock B1'], { minLength: 1 }),
});

async function allThatOthersSee(table, secrets) {
  const ready = stock.navies.flatMap(({ fleets }) => fleets).find(({ name }) => name === 'Dawn Flight');
  const ships = ready.ships.map((ship) => {
    const weapons = ship.design.weapons.map((weapon) => ({ ...weapon, shots: secrets.shots }));
    return {
      ...ship,
      officer: secrets.officer,
      design: { ...ship.design, ...secrets.design, name: secrets.design.id, weapons },
    };
  });
  const fleets = [{ ...ready, name: secrets.fleetName, ships }];
  replaceStock({ navies: [...stock.navies, { ...stock.navies[0], id: 'secret', fleets }], scenarios: [distant] });
  const { id, blue, red, threadId } = await table.battle({
    scenario: 'distant',
    fleets: ['Home Squadron', secrets.fleetName],
    deploy: false,
  });

  const seen = [];
  const lookAround = async () => {
    for (const who of [blue, table.players[2].in(threadId)]) {
      seen.push(
        await who.command('map'),
        await who.command('battle status'),
        await who.command('ship', { ship: 'B1' }),
      );
      seen.push(await who.complete('ship', {}, 'ship'));
    }
    seen.push(
      await blue.command('map', { focus: 'B1' }),
      await blue.command('order fire', { ship: 'A1', target: 'B1' }),
    );
    seen.push(
      await blue.command('order dock', { ship: 'A2', host: 'B1' }),
      await blue.complete('order fire', { ship: 'A1' }, 'target'),
    );
  };
  await red.command('battle deploy', { formation: secrets.firstFormation });
  await lookAround();
  await red.command('battle deploy', { formation: 'line' });
  await blue.command('battle deploy', { formation: 'line' });
  await red.command('orders', { lines: secrets.draft.join(';') });
  const receipt = await red.command('commit');
  await lookAround();
  await red.press(await red.press(await red.press(receipt, 'Take back'), 'More'), 'Clear');
  await red.command('order move', { ship: 'B1', path: 'F1' });
  await red.command('commit');
  await blue.command('commit');
  await table.delivered();

  const whole = (item) =>
    Array.isArray(item)
      ? item
      : [
          item.text,
          item.components,
          item.pinged,
          item.files.map(({ description, bytes }) => [description, secretHash(bytes.toString('base64'))]),
        ];
  return [...seen, ...messages(table.sandbox, threadId)].map((item) =>
    JSON.stringify(whole(item))
      .replace(new RegExp(`(ame |[a-z]:)${id}\\b`, 'g'), '$1N')
      .replace(/post \d+/, ''),
  );
}

test('nothing sent to a player, a spectator or the channel changes with what is hidden from them', async () => {
  const table = await openTable({
    service: {
      newSecret: () => secretHash('same'),
      now: () => new Date(0),
    },
  });
  const [first, ...others] = fc.sample(hidden, { seed: 20261225, numRuns: 3 });
  const baseline = await allThatOthersSee(table, first);
  expect(baseline.at(-1)).toContain('Turn 1, phase 1');
  for (const secrets of others) expect(await allThatOthersSee(table, secrets)).toEqual(baseline);
}, 120_000);
