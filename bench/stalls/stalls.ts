import { readContent } from '../../src/hosts/cli/files/content.ts';
import type { Benchmark } from '../benchmark.ts';
import { filled, HULKS, navy, scenario, times } from './files.ts';
import { largest } from './largest.ts';
import { file, Room } from './room.ts';
import { type Block, watch } from './watch.ts';

export type Measure = (name: string, work: () => Promise<unknown>) => Promise<void>;
export type Part = (room: Room, measure: Measure) => Promise<void>;

const files: Part = async (room, measure) => {
  const register = (name: string, ending: string, text: string, expected = /Line|header/): Promise<void> =>
    measure(name, () => room.command('fleet register', { file: file(`fleet.${ending}`, text) }, expected));
  const commas = filled(',', 'ships: [', ']');
  await register('fleet file of commas', 'yaml', commas);
  await register('fleet table of commas', 'csv', filled(`${','.repeat(1900)}\n`));
  await register('fleet list of quotes', 'txt', filled(`${' "x'.repeat(100)}\n`));
  await measure('quick fleet file of commas', () =>
    room.command('quick fleet', { file: file('f.yaml', commas) }, /Line/),
  );
  await measure('navy of commas', () => room.upload(filled(',', 'designs: [', ']'), /Line/));
  const places = `places: [${times(30_000, (nth) => `{k${nth}: 1}`)}]`;
  await measure('star system of 30,000 mistakes', () => room.upload(places, /Line/));
};

const uploads: Part = async (room, measure) => {
  const data = JSON.stringify({ format: 1, value: { ...readContent(navy('old')), kind: 'navy' } });
  await room.db.upload.create({ data: { serverId: room.serverId, kind: 'navy', key: 'old', data } });
  await room.restart();
  await measure('keystroke beside a navy stored in format 1', () => room.keystroke('battle new', {}, 'fleet'));
  await measure('14 navies of 150 designs and 5,000 ships', async () => {
    for (let nth = 0; nth < 14; nth++) await room.upload(navy(`n${nth}`, { designs: 150 }));
  });
  for (let nth = 0; nth < 50; nth++)
    await room.command('fleet register', { ready: 'n0 0', name: `f${nth}` }, /200 ships/);
  await measure('keystroke among 425 fleets of 200', () => room.keystroke('battle new', {}, 'fleet'));
  await measure('list of 425 fleets of 200', () => room.command('fleet list', {}, /Fleets/));
  await measure('sheet of a fleet of 200', () => room.command('fleet show', { fleet: 'f0' }, /200 ships/));
  await measure('typed fleet among 15 navies', () =>
    room.command('fleet register', { file: file('f.txt', 'nonesuch') }, /not a design/),
  );
};

/** A battle against the computer, with every gun in range from the start. */
const gunnery =
  (guns: number, shots: number, ships: number, hull: number): Part =>
  async (room, measure) => {
    const of = `${ships} a side, ${guns} guns of ${shots} shots`;
    await room.upload(navy('guns', { guns, shots, ships, hull, fleets: 1 }));
    await room.upload(scenario('range', 2, 8));
    await measure(`opening: ${of}`, async () => {
      await room.command('battle new', { scenario: 'range', fleet: 'guns 0', against: 'guns 0' }, /is open/);
      await room.command('battle deploy', { formation: 'line' }, /./);
      await room.quiet();
    });
    await measure(`odds: ${of}`, async () => {
      await room.command('odds', { ship: 'A1' }, /Odds for A1/);
      await room.command('odds', { ship: 'A1', target: 'B1' }, /A1 against B1/);
    });
    await measure(`keystrokes: ${of}`, async () => {
      await room.keystroke('order fire', {}, 'target');
      await room.keystroke('order move', {}, 'to');
    });
    const lines = times(300, (nth) => `A${(nth % ships) + 1} fire all B1`).join(';');
    await measure(`Suggest and a ship's menu: ${of}`, async () => {
      const panel = await room.use(await room.command('orders', {}, /./), /^Suggest/, /Fire/);
      await room.use(panel, /^A1$|Pick a ship/, /A1/);
    });
    await measure(`300 typed orders: ${of}`, () => room.command('orders', { lines }, /A1/));
    await measure(`commit: ${of}`, async () => {
      await room.command('commit', { rest: true }, /./);
      await room.quiet();
    });
  };

const longBattle: Part = async (room, measure) => {
  await room.upload(HULKS);
  await room.upload(scenario('long', 3, 1000));
  await room.command('battle new', { scenario: 'long', fleet: 'Hulks', against: 'Hulks' }, /is open/);
  await room.command('battle deploy', { formation: 'line' }, /./);
  await measure('conceding 1,000 turns to two captains, to the replay', async () => {
    await room.use(await room.command('battle concede', {}, /Concede/), /^Concede/, /conceded/);
    await room.quiet();
  });
  const game = await room.db.game.findFirstOrThrow({ where: { serverId: room.serverId } });
  if (game.status !== 'over' || game.step < 4000) throw new Error(`The long battle stopped at step ${game.step}.`);
  await measure('export of 1,000 turns', () => room.command('battle export', { game: String(game.id) }, /All of game/));
};

const quickOdds: Part = async (room, measure) => {
  await room.command('quick fleet', { file: file('Swarm.txt', '25x transport, drop-pods') }, /Swarm/);
  await measure('quick odds, 25 a side', () => room.command('quick odds', { fleet: 'Swarm', against: 'Swarm' }, /%/));
};

const war: Part = async (room, measure) => {
  await measure('conceding a war of 50 turns to three captains, to the chronicle', async () => {
    await room.command('campaign new', { computers: 3, turns: 50, name: 'Long war' }, /./);
    await room.use(await room.command('campaign concede', {}, /Concede/), /^Concede/, /conceded/);
    await room.quiet();
    await room.command('campaign chronicle', {}, /./);
  });
};

const PARTS = [
  files,
  uploads,
  gunnery(6, 20, 12, 5000),
  gunnery(50, 1000, 1, 100),
  gunnery(50, 2, 24, 100),
  quickOdds,
  largest,
];

/** Whole games between captains, which take minutes. */
const LONG_PARTS = [war, longBattle];

export const run: Benchmark = async ({ short }) => {
  const room = await Room.open();
  const cases: Record<string, Block & { posts: number }> = {};
  const measure: Measure = async (name, work) => {
    const before = await room.db.post.count();
    cases[name] = { ...(await watch(work)), posts: (await room.db.post.count()) - before };
    console.error(name, JSON.stringify(cases[name]));
  };
  try {
    for (const part of short ? PARTS : [...PARTS, ...LONG_PARTS]) {
      room.newServer();
      await part(room, measure);
    }
  } finally {
    await room.close();
  }
  const longestBlockMs = Math.max(...Object.values(cases).map((each) => each.longestBlockMs));
  const worst = Object.keys(cases).find((name) => cases[name]?.longestBlockMs === longestBlockMs);
  return { longestBlockMs, worst, cases };
};
