import { createCanvas } from 'canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { captainsCampaign } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { chartOf, SPACE } from '../../../src/games/campaign/pictures/chart.ts';
import { drawSystem } from '../../../src/games/campaign/pictures/map.ts';
import { labelsOf } from '../../../src/games/campaign/pictures/paint.ts';
import type { SystemRequest } from '../../../src/games/campaign/pictures/scene.ts';
import { systemAlt, systemText } from '../../../src/games/campaign/pictures/words.ts';
import type { CampaignEvent } from '../../../src/games/campaign/rules/events.ts';
import { rehearse } from '../../../src/games/campaign/rules/orders/carry-out.ts';
import type { Campaign, TaskForce } from '../../../src/games/campaign/rules/state.ts';
import { PLACE_KINDS, type Place, type StarSystem } from '../../../src/games/campaign/rules/system.ts';
import { view } from '../../../src/games/campaign/rules/view.ts';
import { encloses, overlap } from '../../../src/ui/canvas/geometry.ts';
import { newPen, write } from '../../../src/ui/canvas/pen.ts';

const content = campaignStock();
const start = captainsCampaign(
  content,
  content.systems.find(({ id }) => id === 'tessaly') as StarSystem,
  content.navies,
);
const first = start.forces[0] as TaskForce;
const pen = newPen(createCanvas(4, 4));

/** Blue is at Ashfall, and sees as far as Cinder and the Shoals. */
function withRedAt(at: string): Campaign {
  return { ...start, forces: start.forces.map((force) => (force.seat === 1 ? { ...force, at } : force)) };
}

async function alike(a: SystemRequest, b: SystemRequest): Promise<boolean> {
  return (await drawSystem(a)).png.equals((await drawSystem(b)).png);
}

/** Every place is held and building, with this many sides at it. */
function crowded(written: Omit<Place, 'id'>[], sides: number): Campaign {
  const places = written.map((place, nth) => ({ ...place, id: `p${nth}` }));
  return {
    ...start,
    system: { ...start.system, places, lanes: places.slice(1).map(({ id }, nth) => [`p${nth}`, id]) },
    owners: Object.fromEntries(places.map(({ id }, nth) => [id, nth % 5])),
    forces: places.flatMap(({ id }) => Array.from({ length: sides }, (_, seat) => ({ ...first, seat, at: id }))),
    slips: places.flatMap(({ id }) => first.ships.map((ship) => ({ seat: 0, place: id, ship }))),
  };
}

describe('the system map', () => {
  test('shows an enemy next door, and no trace of one farther off', async () => {
    const blue = { view: view(start, 0) };
    const events: CampaignEvent[] = [{ type: 'moved', seat: 1, force: 'BF1', from: 'meridian', to: 'sundial' }];
    expect(await alike(blue, { view: view(withRedAt('cinder'), 0) })).toBe(false);
    expect(await alike(blue, { view: view(withRedAt('sundial'), 0), events })).toBe(true);
  });

  test.each<CampaignEvent>([
    { type: 'moved', seat: 0, force: 'AF1', from: 'cinder', to: 'ashfall' },
    { type: 'fell-back', seat: 0, force: 'AF1', from: 'cinder', to: 'ashfall' },
    { type: 'took', seat: 0, place: 'ashfall', from: null },
  ])('marks where a side $type', async (event) => {
    expect(await alike({ view: view(start, 0) }, { view: view(start, 0), events: [event] })).toBe(false);
  });

  test('shows a planned move in the picture, its alt text and its words', async () => {
    const seen = view(start, 0);
    const planned = rehearse(seen, 0, [{ kind: 'move', force: 'AF1', to: 'cinder' }]).campaign;
    expect(await alike({ view: seen }, { view: seen, planned })).toBe(false);
    expect(systemAlt({ view: seen, planned })).toContain('at Ashfall ordered to Cinder');
    expect(systemText(seen, planned).find((line) => line.includes('AF1'))).toMatch(/points; ordered to Cinder$/);
  });

  test("in words, gives an enemy's sizes but not their points, and says what is out of sight", () => {
    const lines = systemText(view(withRedAt('cinder'), 0));
    expect(lines.find((line) => line.includes('BF1'))).toMatch(/: \d+ [a-z]+(, \d+ [a-z]+)*$/);
    expect(lines.find((line) => line.startsWith('**Vesper'))).toContain('out of sight');
    expect(lines.join()).not.toContain('DF1');
  });

  test('keeps all labels apart and on the sheet, in any system', () => {
    const spot = fc.oneof(fc.nat(100), fc.constantFrom(0, 50, 51));
    const place = fc.record({
      name: fc.constantFrom('Io', 'W'.repeat(24), 'Saint Brannock’s Landing'),
      kind: fc.constantFrom(...PLACE_KINDS),
      income: fc.constantFrom(0, 25, 1000),
      shipyard: fc.nat(1),
      x: spot,
      y: spot,
    });
    const places = fc.oneof(...[2, 13, 25].map((minLength) => fc.array(place, { minLength, maxLength: 25 })));
    fc.assert(
      fc.property(places, fc.integer({ min: 1, max: 5 }), (written, sides) => {
        const campaign = crowded(written, sides);
        const labels = labelsOf(pen, chartOf(campaign.system), { view: view(campaign, 'all') });
        expect(labels.length).toBeGreaterThanOrEqual(written.length * (sides + 2));
        expect(labels.filter((box) => !encloses(SPACE, box))).toEqual([]);
        expect(labels.filter((box, nth) => labels.slice(0, nth).some((other) => overlap(box, other)))).toEqual([]);
      }),
      { seed: 8, numRuns: 30 },
    );
  });

  test("keeps within Discord's limit for alt text, and leaves a name as text", () => {
    const place = { name: '@everyone **of the void*', kind: 'moon', income: 5, shipyard: 0, x: 0, y: 0 } as const;
    const seen = view(crowded(Array(25).fill(place), 5), 'all');
    expect(systemAlt({ view: seen }).length).toBeLessThanOrEqual(1024);
    expect(systemAlt({ view: seen })).toMatch(/is over half\.$/);
    expect(systemText(seen).join()).not.toMatch(/@everyone|\*\*of/);
  });
});

test('squeezed text stays where it was put', () => {
  const own = newPen(createCanvas(400, 40));
  write(own, 'WWWWWWWW', { x: 300, y: 20 }, { size: 30, colour: '#ffffff', align: 'left', maxWidth: 80 });
  const isInked = (x: number, width: number): boolean => own.getImageData(x, 0, width, 40).data.some(Boolean);
  expect([isInked(0, 298), isInked(300, 80), isInked(382, 18)]).toEqual([false, true, false]);
});
