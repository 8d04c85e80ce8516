import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../../src/engine/limits.ts';
import { look } from '../../../../src/engine/log/look.ts';
import { foughtRounds } from '../../../../src/games/quick/play/choices.ts';
import { QUICK } from '../../../../src/games/quick/play/kind.ts';
import { questionFor } from '../../../../src/games/quick/rules/choices.ts';
import { quickBattle } from '../../../../src/games/quick/rules/rules.ts';
import { secretHash } from '../../../../src/lib/dice/secret.ts';
import { DAY, MINUTE, openTimedTable } from '../../../support/clock.ts';
import { everyDie, openTable, said } from '../../../support/hexfleet.ts';
import { replay } from '../../../support/replay.ts';
import { messages, waitForPost, waitForThread } from '../../../support/table.ts';

/** The first player challenges the second. */
async function challenged(table, options = {}) {
  const { sandbox, players } = table;
  const opened = await players[0].command('quick challenge', { opponent: players[1].id, ...options });
  const id = Number(/Game (\d+) is open/.exec(opened.text)?.[1] ?? expect.fail(opened.text));
  const thread = await waitForThread(sandbox, new RegExp(`^${id} `));
  return {
    id,
    invitation: await waitForPost(sandbox, sandbox.channelId, new RegExp(`Game ${id}:.*challenges`, 's')),
    seats: players.map((each) => each.in(thread.id)),
    post: (wanted) => waitForPost(sandbox, thread.id, wanted),
    posts: () => messages(sandbox, thread.id),
    battle: async () => (await look(table.caller(players[0]), QUICK, id)).view,
  };
}

const panelOf = async (who) => who.press(await who.command('todo'), /Quick battle/);

test('a battle is played by hand, through a restart and a missed deadline, and its log replays', async () => {
  const table = await openTimedTable();
  const { id, invitation, seats, post, posts, battle } = await challenged(table);
  await seats[1].press(invitation, 'Accept: play by hand');
  expect((await post(/The battle begins/)).files[0].description).toMatch(/Blue structure: A1 .* Red structure: B1/);

  const [first] = quickBattle.awaited(await battle());
  const early = await panelOf(seats[first]);
  await table.pass(DAY + MINUTE);
  expect(said(await post(/missed the deadline/))).toContain('The default choices were taken');
  expect((await seats[first].choose(early, 0, early.selects[0].options[0].value)).text).toContain('earlier step');

  const picked = [];
  for (let now = await battle(); !now.result; now = await battle()) {
    const [seat] = quickBattle.awaited(now);
    const question = questionFor(now, seat);
    const panel = await panelOf(seats[seat]);
    if (picked.length === 1) await table.outage(MINUTE);
    const [{ options, min_values: least = 1, max_values: most = 1 }] = panel.selects;
    const wanted = question.type === 'strike' ? 1 : question.extras;
    expect([least, most]).toEqual([wanted, wanted]);
    expect(options.map(({ value }) => value)).toEqual(
      now.sides[seat].ships.filter((ship) => ship.structure > 0).map((ship) => ship.id),
    );
    const ships = options.slice(-wanted).map(({ value }) => value);
    expect((await seats[seat].choose(panel, 0, ships)).text).not.toContain('⚠️');
    picked.push(ships);
  }
  expect(picked.some((ships) => ships.length > 1)).toBe(true);
  await table.delivered();

  const log = await table.db.entry.findMany({
    where: { gameId: id, input: { not: null } },
    orderBy: { number: 'asc' },
  });
  const inputs = log.map(({ input }) => JSON.parse(input).value).filter(({ type }) => type !== 'pass');
  expect(inputs.map(({ ship, extras }) => extras ?? [ship])).toEqual(picked);
  const { replayed, stored } = await replay(table.db, id, quickBattle);
  expect(replayed).toEqual(stored);

  const rounds = await foughtRounds(table.service, id);
  expect(rounds.length).toBeGreaterThan(1);
  for (const round of rounds) {
    const told = posts().findLast((each) =>
      each.files.some(({ description }) => description.startsWith(`Round ${round.number}.`)),
    );
    expect(said(told)).toMatch(/^## .*\nStructure left: /);
    const text = (await everyDie(seats[0], told)).replaceAll('**', '');
    for (const salvo of [round.strike, ...round.exchange].flatMap(({ salvos }) => salvos)) {
      expect(text).toContain(`under ${salvo.under}: ${salvo.dice.join(' ')} →`);
      for (const save of salvo.saves)
        expect(text).toMatch(
          new RegExp(`${save.ship} takes ${save.dice.length}, saves under ${save.under}.*: ${save.dice.join(' ')} →`),
        );
    }
    if (round.stay) expect(text).toMatch(new RegExp(`To stay .* under ${round.stay.under}: ${round.stay.die} →`));
  }
  // A step has one post, however many choices it took. The last line of a post is its number.
  const calls = posts()
    .filter(({ text }) => text.startsWith('Round'))
    .map(({ text }) => text.split('\n').slice(0, -1));
  expect(calls.every((lines) => lines.length === 1)).toBe(true);
  expect(new Set(calls.flat()).size).toBe(calls.length);
  expect(invitation.text).toContain(secretHash(/secret was `(\w+)`/.exec(posts().at(-1).text)[1]));
});

test('a newcomer fights the computer at once with one command, and pages through the rounds', async () => {
  const table = await openTable();
  const [blue] = table.players;
  expect((await blue.command('quick challenge', { choices: 'defaults' })).text).toContain('🏁');
  await table.delivered();
  const [opened, result, ...more] = messages(table.sandbox).filter(({ text }) => text.includes('Game 1 · post'));
  expect(more).toEqual([]);
  expect(opened.text).toContain(secretHash(/secret was `(\w+)`/.exec(result.text)[1]));

  const rounds = await foughtRounds(table.service, 1);
  expect(said(result)).toMatch(/Tally.*\*\*A1\*\* .* hits \d/s);
  const { bytes } = result.files.find(({ name }) => name === 'replay.gif');
  expect((await sharp(bytes).metadata()).pages).toBe(rounds.length + 1);
  let page = await table.players[2].press(result, 'Rounds');
  for (const { number } of rounds) {
    expect(page.text).toMatch(new RegExp(`Round ${number} of ${rounds.length}.*Initiative`, 's'));
    expect(page.files[0].description).toContain(`Round ${number}.`);
    if (number < rounds.length) page = await table.players[2].press(page, 'Next');
  }
  expect(page.buttons.map(({ label }) => label)).not.toContain('Next');
});

test('choices can be left to the defaults and taken back, and once both leave them the battle ends', async () => {
  const table = await openTable();
  const { invitation, seats, post, battle } = await challenged(table);
  const fleets = await seats[1].press(invitation, 'Pick a fleet');
  const { value } = fleets.selects[1].options.at(-1);
  const accepted = await seats[1].choose(fleets, /defaults/, value);
  expect(said(accepted)).toContain(value);
  const byHand = await seats[1].press(accepted, 'Make my own choices');
  expect((await battle()).sides.map(({ defaults }) => defaults)).toEqual([false, false]);
  await seats[1].press(byHand, /Leave my choices/);

  const asked = await panelOf(seats[0]);
  const { custom_id } = asked.buttons.find(({ label }) => label.startsWith('Default: '));
  await seats[0].forge(custom_id.replace(/[^:]+$/, 'another'), { message: asked });
  expect(said(seats[0].privateMessages().at(-1))).toContain('The default has changed');
  const panel = await seats[0].press(asked, /^Default: /);
  expect(panel.text).not.toContain('⚠️');
  await seats[0].press(panel, /Leave my choices/);
  expect((await post(/🏁/)).buttons.map(({ label }) => label)).toEqual(['Every die', 'Rounds']);
});

test('the clock can be stopped, a seat lent and a battle conceded', async () => {
  const table = await openTimedTable();
  const { invitation, seats, post } = await challenged(table, { choices: 'defaults' });
  const [blue, red, standIn] = seats;
  await red.press(invitation, 'Accept: play by hand');
  expect((await blue.command('game list')).text).toMatch(new RegExp(`Quick battle.*Waiting for .*${red.id}`));
  await red.command('game extend', { by: '1d' });
  await blue.press(await post(/asks to add/), 'Agree');
  await red.command('away pause', { days: 3 });
  await table.pass(2.5 * DAY);
  await red.command('away back');
  expect((await red.press(await post(/Play resumes/), 'Choose')).selects).toHaveLength(1);
  await red.command('away lend', { days: 2, to: standIn.id });
  expect((await panelOf(standIn)).selects).toHaveLength(1);
  expect((await red.command('quick status')).text).toContain(`<@${standIn.id}>`);
  expect(said(await standIn.command('quick concede'))).toContain('owner can concede');
  await blue.press(await blue.command('quick concede'), 'Concede');
  expect((await post(/🏁/)).text).toContain('Red wins: Blue concedes');
});

test('only the one challenged can answer, and bad challenges are refused with the cause', async () => {
  const table = await openTable();
  const { id, invitation, seats, post } = await challenged(table);
  const [blue, red, other] = seats;
  const refusal = async (options) => said(await blue.command('quick challenge', options));
  expect(await refusal({ opponent: blue.id })).toContain('cannot challenge yourself');
  expect(await refusal({ opponent: red.id })).toContain(`yet to answer your challenge in game ${id}`);
  expect(await refusal({ fleet: 'Armada' })).toMatch(/⚠️.*Armada/);
  expect(await refusal({ opponent: other.id, against: 'Armada' })).toContain("for the computer's fleet");
  for (const who of [blue, other])
    for (const label of ['Accept: play by hand', 'Pick a fleet', 'Decline'])
      expect((await who.press(invitation, label)).text).toContain('Only the player who was challenged');
  expect((await other.command('quick concede')).text).toContain('You hold no seat');
  expect((await other.command('game list')).text).toMatch(new RegExp(`A challenge. Waiting for .*${red.id}`));

  await red.press(invitation, 'Decline');
  await post(/declined the challenge/);
  expect((await red.press(invitation, 'Accept: use defaults')).text).toContain('is over');

  const again = await challenged(table);
  await again.seats[0].command('quick concede');
  await again.post(/withdrawn the challenge/);
  expect((await red.press(again.invitation, 'Accept: use defaults')).text).toContain('is over');
});

test('being challenged uses none of your allowance, and deleting your data ends the challenge', async () => {
  const table = await openTable({ limits: { games: { ...LIMITS.games, user: 1 } } });
  const { id, invitation, seats, post } = await challenged(table);
  const red = seats[1];
  expect((await red.command('quick challenge')).text).toContain('You are');
  expect((await red.press(invitation, 'Accept: play by hand')).text).toContain('limit of 1 open game');

  await red.press(await red.command('settings delete'), /Delete/);
  await post(/declined the challenge/);
  const game = await table.db.game.findUnique({ where: { id }, include: { seats: true, posts: true } });
  expect(game.status).toBe('over');
  expect(JSON.stringify(game)).not.toContain(red.id);
});

test("the computer copies its opponent's spread of stats", async () => {
  const { players, db } = await openTable();
  await players[0].command('quick commander', { ranged: 7, tactics: 3 });
  await players[0].command('quick challenge', { choices: 'defaults' });
  const { sides } = JSON.parse((await db.game.findFirst()).state).value;
  expect(sides[1].commander).toMatchObject({ ranged: 7, tactics: 3 });
});

test('a half-built fleet fights only when it is named', async () => {
  const [blue] = (await openTable()).players;
  const build = async (name, ships) =>
    blue.submit(await blue.press(await blue.command('quick fleet'), 'Type a list'), { name, ships });
  const fight = async (options = {}) =>
    (await blue.command('quick challenge', { choices: 'defaults', ...options })).text;

  await build('Sketch', 'cruiser');
  expect(await fight()).toContain('with **Battle Line**');
  expect(await fight({ fleet: 'Sketch' })).toContain('with **Sketch**');
  await build('Finished', '4x cruiser, 2x anti-ship gun');
  await build('Doodle', 'transport');
  expect(await fight()).toContain('with **Finished**');
});

test('a challenge speaks of default choices, not of a captain and its strength', async () => {
  const table = await openTable();
  expect((await challenged(table)).invitation.text).toContain('then the default choices are taken');
  await table.players[0].command('quick challenge', { choices: 'defaults' });
  expect((await waitForPost(table.sandbox, table.sandbox.channelId, /computer/)).text).toContain('**Red** (computer)');
});
