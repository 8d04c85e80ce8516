import { expect, test } from 'vitest';
import { mustered, positionsOf } from '../../../../bench/positions.ts';
import { centreOf } from '../../../../src/games/hex/pictures/layout/camera.ts';
import { liveLayout } from '../../../../src/games/hex/pictures/live/layers.ts';
import { momentOf } from '../../../../src/games/hex/pictures/live/motion.ts';
import { shipOf } from '../../../../src/games/hex/rules/field.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';

test('a phase plays from the position before it to the one after, and losses show only once the shots land', () => {
  const positions = positionsOf(mustered('duel', 3, 0, 2));
  const phases = positions.slice(1).flatMap((after, nth) => {
    const before = positions[nth].battle;
    return typeof before.step === 'number' ? { before, ...after } : [];
  });
  expect(phases.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
    expect.arrayContaining(['moved', 'attack', 'status']),
  );
  for (const { before, battle, events } of phases) {
    const request = { view: view(battle, 'public'), events };
    const layout = liveLayout(request, 104);
    const [start, late] = [0, 0.99].map((share) => momentOf(layout, request, share));
    for (const [nth, { ship, anchor }] of start.layout.tokens.entries()) {
      const was = shipOf(before, ship.id);
      expect([anchor, ship.facing]).toEqual([centreOf(layout.camera, was.at), was.facing]);
      expect(late.layout.tokens[nth].ship.status).not.toBe('destroyed');
      expect(late.layout.tokens[nth].wound).toBe('');
      if (late.flown > 0) expect(late.layout.tokens[nth].anchor).toEqual(layout.tokens[nth].anchor);
    }
    expect(momentOf(layout, request, 1).layout).toBe(layout);
  }
});
