import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { battleSlides } from '../../src/games/hex/text/slides.ts';
import { readOddsFile } from '../../src/games/quick/content/odds-file.ts';
import { fightOut, newQuickBattle, quickBattle } from '../../src/games/quick/rules/rules.ts';
import { volleysOf } from '../../src/games/quick/rules/state.ts';
import { quickExperience, tallyOf } from '../../src/games/quick/rules/tally.ts';
import { quickSlides } from '../../src/games/quick/text/slides.ts';
import { seededDice } from '../../src/lib/dice/seeded.ts';
import { sizeRank } from '../../src/lib/ships.ts';
import { PALETTE } from '../../src/ui/canvas/raster/entries.ts';
import { closingPost } from '../../src/ui/games/closing.ts';
import { animate } from '../../src/ui/replay/animation.ts';
import { Gif } from '../../src/ui/replay/gif.ts';
import { lineHtml } from '../../src/ui/replay/html.ts';
import { plain } from '../../src/ui/text/text.ts';
import { muster, skirmish } from '../games/hex/pictures/skirmish.ts';

const { forces } = readOddsFile(readFileSync('examples/quick-battle.yaml', 'utf8'));
const start = { state: newQuickBattle(forces, [false, false]), events: [] };
const fight = fightOut(forces, seededDice('replay'));
const rounds = quickSlides([start, { state: fight.battle, events: fight.events }]);
const about = async (gif) => sharp(await gif).metadata();

test('another decoder reads back every pixel of a GIF, noisy or flat', async () => {
  const roll = seededDice('gif').stream(['noise']);
  const noise = () => Uint8Array.from({ length: 120 * 90 }, () => roll(100));
  const first = noise();
  const frames = [first, first, noise().fill(7, 3000), noise()];
  const gif = new Gif(120, 90);
  for (const frame of frames) gif.add(frame, 100);
  const read = await sharp(gif.finish(), { animated: true }).removeAlpha().raw().toBuffer();
  const colours = frames.flatMap((frame) =>
    [...frame].flatMap((entry) => [...PALETTE.subarray(entry * 3, entry * 3 + 3)]),
  );
  expect(read.equals(Buffer.from(colours))).toBe(true);
});

test("a battle's animation keeps one camera, loops, and holds its last frame", async () => {
  const gif = await animate(battleSlides([...skirmish(muster())]), { frames: 5 });
  expect(await about(gif)).toMatchObject({ width: 960, pages: 5, loop: 0, delay: [1400, 1400, 1400, 1400, 5000] });
  const ruler = (page) => sharp(gif, { page }).extract({ left: 0, top: 60, width: 960, height: 26 }).raw().toBuffer();
  const [first, ...later] = await Promise.all([0, 1, 2, 3, 4].map(ruler));
  expect(later.map((each) => each.equals(first))).toEqual([true, true, true, true]);
}, 30_000);

test('steps with no caption are skipped, and an animation that is too large loses frames', async () => {
  const [first, last] = [rounds[0], rounds.at(-1)];
  expect((await about(animate([first, { ...last, caption: '' }, last]))).pages).toBe(2);
  const slides = [first, last, first, last, first, last];
  const bytes = (await animate(slides)).length - 1;
  const smaller = await animate(slides, { bytes });
  expect(smaller.length).toBeLessThanOrEqual(bytes);
  expect((await about(smaller)).pages).toBe(3);
});

test('a quick battle has a slide for its fleets and each round, and ends with its result, even if conceded', () => {
  const fought = fight.events.filter(({ type }) => type === 'round').map(({ number }) => `Round ${number}`);
  expect(rounds.map(({ title }) => title)).toEqual(['The fleets', ...fought]);
  expect(rounds.at(-1).report().join('\n')).toMatch(/🏁.*Tally/s);
  const conceded = quickBattle.apply(start.state, { type: 'concede', seat: 0 }, seededDice(''));
  expect(quickSlides([start, conceded]).map(({ caption }) => caption)).toEqual([
    'The fleets meet',
    'Red wins: Blue concedes',
  ]);
});

test('quick tallies account for every hit and every wreck, and wrecks earn no experience', () => {
  for (let seed = 0; seed < 50; seed++) {
    const { battle, events } = fightOut(forces, seededDice(`${seed}`));
    const ships = battle.sides
      .flatMap((side) => side.ships)
      .map((ship) => ({ ship, ...tallyOf(battle, events, ship.id) }));
    const salvos = events
      .filter(({ type }) => type === 'round')
      .flatMap(volleysOf)
      .flatMap((volley) => volley.salvos);
    const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);
    expect([sum(ships, 'hitsScored'), sum(ships, 'hitsTaken')]).toEqual([sum(salvos, 'hits'), sum(salvos, 'hits')]);
    const wrecks = ships.filter(({ ship }) => ship.structure === 0);
    expect(new Set(ships.flatMap(({ victims }) => victims))).toEqual(new Set(wrecks.map(({ ship }) => ship.id)));
    for (const { ship, ...tally } of wrecks) expect(quickExperience(battle, ship, tally)).toBe(0);
  }
});

test('a quick survivor earns what a ship in a hex battle would', () => {
  const victim = fight.battle.sides.flatMap(({ ships }) => ships).find(({ hull }) => hull === 'cruiser');
  const earned = (hitsTaken, victims) =>
    quickExperience(fight.battle, { structure: 1 }, { hitsScored: 0, hitsTaken, victims });
  expect([earned(0, []), earned(2, []), earned(2, [victim.id])]).toEqual([0, 1, 1 + sizeRank('cruiser')]);
});

test("the closing post tells the GM's secrets, and goes even if its replay cannot be drawn", async () => {
  const warned = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const entry = (deed, secret) => ({ step: 1, events: [], snapshot: {}, act: { deed, secret, reason: '', by: 'gm' } });
  const log = [
    entry({ type: 'narrate', text: 'a spy' }, true),
    entry({ type: 'ruling', told: 'edited A1', detail: 'set the hull of A1 to 3' }, false),
    entry({ type: 'pause' }, false),
  ];
  const broken = () => [{ ...rounds[0], paint: () => expect.fail('no canvas') }];
  const post = await closingPost({ id: 1, secret: 'abc' }, log, broken, { text: 'Over' });
  expect(post.prompt).toMatch(/The dice secret was `abc`.*could not be drawn/s);
  expect(post.animation).toBeUndefined();
  expect(post.body.slice(2)).toEqual(['⚖️ The GM secretly narrated\\: a spy.', '⚖️ The GM set the hull of A1 to 3.']);
  expect(warned).toHaveBeenCalledOnce();
  warned.mockRestore();
});

test("a report's marks become tags, and users' text stays text", () => {
  expect(['- gun', '  - critical', plain('- typed')].map(lineHtml)).toEqual([
    '<p class="item">gun</p>',
    '<p class="detail">critical</p>',
    '<p>- typed</p>',
  ]);
  expect(lineHtml(`**${plain('<b>*a* & @b\\')}** *c*`)).toBe('<p><b>&#60;b&#62;*a* &#38; @b\\</b> <i>c</i></p>');
});
