import { navy, times } from './files.ts';
import type { Part } from './stalls.ts';

const ZONES = ['1515', '8515', '8585', '1585'];
const KINDS = ['asteroids', 'nebula', 'planet'];

const areas = times(
  300,
  (nth) => `{kind: ${KINDS[nth % 3]}, at: "${27 + 3 * (nth % 15)}${12 + 4 * Math.floor(nth / 15)}", radius: 1}`,
);

const VAST = [
  'id: vast\nname: Vast\nboard: 99x99\npoints: 1000000\nturns: 1',
  `terrain: [${areas.join(', ')}]\nseats:`,
  ...ZONES.map((at, nth) => `  - {team: t${nth}, zone: {at: "${at}", radius: 9, facing: N}}`),
].join('\n');

/** The pictures of the largest battle that the limits allow: four fleets of 200, among 300 areas of terrain. */
export const largest: Part = async (room, measure) => {
  const of = '800 ships';
  await room.upload(navy('horde', { guns: 1, fleets: 1 }));
  await room.upload(VAST);
  await measure(`opening and first moves, with their posts: ${of}`, async () => {
    await room.command('battle new', { scenario: 'vast', fleet: 'horde 0', against: 'horde 0' }, /is open/);
    await room.command('battle deploy', { formation: 'line' }, /./);
    await room.quiet();
  });
  await measure(`maps: ${of}`, async () => {
    for (const options of [{ zoom: 'wide' }, { focus: 'A1' }] as Record<string, string>[]) {
      const { attachments } = await room.command('map', options, /./);
      if (attachments.length === 0) throw new Error('/map drew nothing.');
    }
  });
  await measure(`the fleet's panel and a ship's: ${of}`, async () =>
    room.use(await room.command('orders', {}, /Your orders/), /ship/i, /A1/),
  );
};
