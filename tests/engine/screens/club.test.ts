import { expect, test } from 'vitest';
import { HOUR, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';
import { messages, player, threads, waitForPost, waitForThread } from '../../support/table.ts';

const say = async (who, name, options?) => said(await who.command(name, options));
const confirmed = async (who, name, options?) => {
  const asked = await who.command(name, options);
  return who.press(asked, asked.buttons[0]?.label ?? asked.text);
};

async function openClub(options?) {
  const table = await openTimedTable(options);
  const { sandbox } = table;
  const post = (wanted) => waitForPost(sandbox, sandbox.channelId, (message) => wanted.test(said(message)));
  const everyPost = async () => {
    await table.delivered();
    return [sandbox.channelId, ...threads(sandbox).map(({ id }) => id)].flatMap((id) => messages(sandbox, id));
  };
  return { ...table, post, everyPost };
}

test("an invited battle hides fleets and its random map, and a GM's ruling is rated, posted, shown and voided", async () => {
  const { sandbox, players, post, everyPost } = await openClub({ service: { edition: undefined } });
  const [blue, red, third, , gm] = players;
  const [mine, theirs] = (await blue.complete('battle new', {}, 'fleet')).map(({ value }) => value);
  expect(await say(blue, 'battle new', { opponent: blue.id })).toContain('yourself');
  expect(await say(blue, 'battle new', { opponent: red.id, computer: 'cadet' })).toContain('not both');
  await blue.command('battle new', { opponent: red.id, fleet: mine });
  expect(await say(blue, 'battle new', { opponent: red.id })).toContain('yet to answer');
  const invitation = await post(/Invited: .*Red/);
  expect(await say(third, 'battle join')).toContain('kept for someone invited');
  expect(said(await third.press(invitation, 'Decline'))).toContain('Only the player who was challenged');
  expect(said(await third.press(invitation, 'Join'))).toContain('kept for someone invited');
  expect(await say(blue, 'battle start')).toContain('needs one more player');
  await red.choose(await red.press(invitation, 'Join'), 'Fleet', theirs);

  const looks = ['battle status', 'battle list', 'game list', 'map', 'game log', 'game export', 'todo'];
  const seen = [
    ...(await everyPost()),
    ...(await Promise.all(
      looks.map((name) => third.command(name, name.endsWith('list') || name === 'todo' ? {} : { game: '1' })),
    )),
  ];
  expect(seen.flatMap(({ files }) => files)).toEqual([]);
  expect(seen.map(said).join()).not.toMatch(new RegExp(`${mine}|${theirs}|ships of|[0-9a-f]{64}`));
  expect((await red.command('settings export')).files[0].bytes.toString()).not.toContain(mine);

  await gm.command('battle start');
  const thread = await waitForThread(sandbox);
  expect((await waitForPost(sandbox, thread.id, /The battle begins/)).files).toHaveLength(1);
  await confirmed(gm, 'gm end', { winner: '1' });
  const result = await post(/Result of Game 1/);
  expect(said(result)).toMatch(
    new RegExp(`<@${blue.id}> \\*\\*lost.*1500 → \\*\\*1421.*\n.*<@${red.id}> \\*\\*won.*1579`),
  );
  expect(await say(gm, 'gm rollback', { to: 'Deployment', game: '1' })).toContain('is over');

  expect(await say(third, 'leaderboard')).toContain(`1. <@${red.id}> **1579**? · 1 game\n2. <@${blue.id}>`);
  expect(await say(third, 'leaderboard', { game: 'quick' })).toContain('Nobody has a rating');
  const profile = await third.command('profile', { player: red.id });
  expect(said(profile)).toMatch(
    /no\. 1 .*\nAgainst people: 1 won[\s\S]*Navies\*\*\n.+: 1 won[\s\S]*\*\*won\*\* against <@/,
  );
  const replay = await third.choose(profile, 'Watch a replay', '1');
  expect(replay.files.map(({ name }) => name)).toEqual(['replay.gif']);

  expect(await say(gm, 'gm server void', { game: '1', reason: 'A test' })).toContain('worked out again');
  await post(/voided game 1.*A test/);
  expect(await say(third, 'leaderboard')).toContain('Nobody has a rating');
  await confirmed(blue, 'settings delete');
  expect(said(await third.press(replay, 'Back'))).toMatch(/against a former player.*void/);
});

test('an unrated lobby shows fleets, seating the computer unrates one, and declining closes a challenge', async () => {
  const { db, players, post, everyPost } = await openClub();
  const [blue, red] = players;
  await blue.command('battle new', { opponent: red.id, rated: false, scenario: 'duel' });
  await red.press(await post(/Game 1.*unrated/s), 'Decline');
  await blue.command('battle new', { scenario: 'duel' });
  await blue.command('battle join', { computer: 'cadet', game: '2' });
  expect((await everyPost()).map(said).join('\n')).toMatch(/Blue.*brings \d+ ships? of[\s\S]*The game is closed/);
  expect(await db.game.findMany({ orderBy: { id: 'asc' } })).toMatchObject([{ status: 'over' }, { rated: false }]);
});

test('an invitation is in /todo until it is answered, can be declined in its thread, and the host is told', async () => {
  const { sandbox, players, everyPost } = await openClub();
  const [blue, red] = players;
  const inDm = player(sandbox, sandbox.seats[1], sandbox.world.dm(red.id).id);
  await blue.command('battle new', { opponent: red.id });
  for (const who of [red, inDm]) expect(await say(who, 'todo')).toMatch(/Game 1.*you are invited/);
  expect(await say(blue, 'todo')).toContain('No game');
  await red.press((await everyPost()).at(-1), 'Decline');
  expect((await everyPost()).at(-1)).toMatchObject({ text: expect.stringContaining('declined'), pinged: [blue.id] });
  expect(await say(red, 'todo')).toContain('No game');
});

test('a fleet far under the points is warned of, and changing a secret fleet makes no post', async () => {
  const { players, everyPost } = await openClub({ service: { edition: undefined } });
  const [blue, red] = players;
  const warning = /costs only \d+ of your 500 points/;
  expect(await say(blue, 'battle new', { fleet: 'Outriders' })).toMatch(warning);
  expect(await say(red, 'battle join', { fleet: 'Lane Patrol' })).toMatch(warning);
  const { length } = await everyPost();
  expect(await say(red, 'battle join', { fleet: 'Dawn Flight' })).not.toMatch(warning);
  expect(await everyPost()).toHaveLength(length);
});

test("a stand-in's game is the owner's", async () => {
  const { players, post } = await openClub();
  const [blue, red, third, , gm] = players;
  await blue.command('quick challenge', { opponent: red.id });
  await red.press(await post(/challenges/), 'Accept: play by hand');
  expect(await say(blue, 'away lend', { to: third.id, days: 3 })).toMatch(/game 1/i);
  await confirmed(gm, 'gm end', { winner: 'none' });
  expect(said(await post(/Result of/))).toContain(`<@${blue.id}> **drew** · 1500 → **1500**`);
  expect(await say(third, 'profile')).toContain('No finished games');
});

test('the queue pairs those who fit, nearest in rating first, and its entries expire and can be withdrawn', async () => {
  const { db, players, pass } = await openClub();
  const [ann, bob, cat, dan] = players;
  const key = { serverId: (await db.server.findFirst()).id, kind: 'battle' };
  await db.ladder.create({ data: { ...key, results: 0 } });
  for (const [{ id: userId }, mu] of [
    [ann, 20],
    [bob, 30],
    [cat, 28],
  ])
    await db.rating.create({ data: { ...key, generation: 0, userId, mu, sigma: 5, games: 9 } });

  const waiting = await ann.command('play', { pace: 'turn' });
  expect(await say(ann, 'play', { pace: 'turn' })).toContain('You are in the queue');
  expect(await say(bob, 'play', { pace: 'phase' })).toContain('Others are waiting at another pace: turn');
  expect(await say(dan, 'play', { game: 'quick', pace: 'live' })).toContain('You are in the queue');
  expect(await say(cat, 'play', { fleet: 'No such' })).toContain('No such');
  expect(await say(cat, 'play')).toContain(`Game 1 has started, and is rated. You play <@${bob.id}>`);
  expect(await db.game.findFirst()).toMatchObject({
    status: 'playing',
    rated: true,
    settings: expect.stringContaining('"sealed"'),
  });
  expect(await say(bob, 'todo')).toContain('Game 1');

  expect(said(await ann.press(waiting, 'Withdraw'))).toContain('left the queue');
  expect(await say(bob, 'play', { withdraw: true })).toContain('not in that queue');
  await pass(HOUR);
  expect(await db.seeker.count()).toBe(0);
  const replies = await Promise.all([ann, bob, cat].map((who) => say(who, 'play', { game: 'quick', pace: 'live' })));
  expect(replies.filter((text) => text.includes('has started'))).toHaveLength(1);
  expect([await db.game.count(), await db.seeker.count()]).toEqual([2, 1]);
});

test('the queue passes over someone who cannot see the channel, or the channel above the thread', async () => {
  const { sandbox, db, players } = await openClub();
  const { world, seats } = sandbox;
  const [ann, bob] = players;
  const staff = world.addChannel(world.get('channels', sandbox.channelId).serverId, 'staff');
  world.update('channels', staff.id, { hiddenFrom: [ann.id] });
  const thread = world.addThread(staff.id, 'chat', bob.id);
  await ann.command('play');
  for (const { id } of [staff, thread])
    expect(await say(player(sandbox, seats[1], id), 'play')).toContain('Someone who fits cannot see this channel');
  expect([await db.game.count(), await db.seeker.count()]).toEqual([0, 2]);
  expect(await say(bob, 'play')).toContain(`You play <@${ann.id}>`);
  expect(await db.game.findFirst()).toMatchObject({ channelId: sandbox.channelId });
});

test('a GM opens each kind of game for others, frees a seat, and starts or closes it', async () => {
  const { sandbox, db, players, post } = await openClub();
  const [blue, red, third, , gm] = players;
  const holders = async (gameId) =>
    (await db.seat.findMany({ where: { gameId }, orderBy: { seat: 'asc' } })).map(({ userId }) => userId);
  const status = async (id) => (await db.game.findUnique({ where: { id } })).status;
  expect(await say(blue, 'battle new', { 'for-others': true })).toContain('Only a GM');

  expect(await say(gm, 'battle new', { player: blue.id, opponent: third.id, scenario: 'duel' })).toContain(
    'no seat in it',
  );
  await blue.command('battle join');
  expect(await say(red, 'gm server free', { player: third.id })).toContain('Only a GM');
  expect(await say(gm, 'gm server free', { player: third.id })).toContain('told by DM');
  await waitForPost(sandbox, sandbox.world.dm(third.id).id, /freed your seat in \*\*Game 1/);
  await red.command('battle join');
  await gm.command('battle start');
  expect([await holders(1), await status(1)]).toEqual([[blue.id, red.id], 'playing']);
  expect(await say(gm, 'gm server free', { side: '0', game: '1' })).toContain('already started');

  await gm.command('quick challenge', { 'for-others': true });
  const open = await post(/Anyone may take a free seat/);
  expect(said(await third.press(open, 'Accept: play by hand'))).toContain('when the other seat is taken');
  await third.command('quick concede');
  for (const who of [red, blue]) await who.press(open, 'Accept: play by hand');
  expect([await holders(2), await status(2)]).toEqual([[red.id, blue.id], 'playing']);

  await gm.command('campaign new', { 'for-others': true, computers: 1 });
  await gm.command('gm server free', { side: '1' });
  await blue.command('campaign join');
  expect(await holders(3)).toEqual([blue.id, null]);
  await confirmed(gm, 'gm server close');
  expect(await status(3)).toBe('over');
});

test.each(['battle new', 'quick challenge'])('a GM who used /%s for others is told who declines', async (command) => {
  const { players, everyPost } = await openClub();
  const [blue, red, , , gm] = players;
  await gm.command(command, { player: blue.id, opponent: red.id });
  await red.press((await everyPost()).at(-1), 'Decline');
  expect((await everyPost()).at(-1)).toMatchObject({ text: expect.stringContaining('declined'), pinged: [gm.id] });
});

test("no kind's status offers a seat in another kind's lobby", async () => {
  const [blue, red] = (await openClub()).players;
  await blue.command('quick challenge', { opponent: red.id });
  await blue.command('battle new');
  for (const [kind, game] of Object.entries({ battle: '1', campaign: '1', league: '1', quick: '2' }))
    expect(await say(red, `${kind} status`, { game })).toContain('no such game');
});

test('an invitation keeps a seat on the other team, and neutrals leave a battle rated', async () => {
  const { db, players, post, everyPost } = await openClub({ service: { edition: undefined } });
  const [blue, red] = players;
  await blue.command('battle new', { opponent: red.id, scenario: 'two-against-two' });
  expect(await say(blue, 'battle status')).toMatch(new RegExp(`Red.*<@${red.id}> is invited`));
  await red.press(await post(/Invited/), 'Decline');
  expect((await everyPost()).map(said).join()).toContain('has declined. The seat is open');

  await red.command('battle new', { scenario: 'pirate-hunt' });
  expect(await say(red, 'gm server free', { side: '2', game: '2' })).toContain('Only a GM');
  expect(await say(players[4], 'gm server free', { side: '2', game: '2' })).toContain('only the computer');
  expect(await db.game.findUnique({ where: { id: 2 } })).toMatchObject({ rated: true });
  expect(await say(red, 'battle new', { computer: 'cadet', rated: true })).toContain('people against people');
});

test("a GM's league is theirs to start, and their empty lobbies count towards the server's limit", async () => {
  const { db, players, post } = await openClub({ limits: { games: { user: 5, server: 2 } } });
  const [ann, bob, cat, dan, gm] = players;
  await gm.command('league new', { name: 'Cup', format: 'knockout', game: 'hex', 'for-others': true });
  await gm.command('battle new', { 'for-others': true, computer: 'cadet' });
  expect(await say(gm, 'campaign new', { 'for-others': true })).toContain('limit of 2 open games');

  for (const who of [ann, bob, cat, dan]) await who.command('league join');
  await gm.command('gm server free', { player: dan.id, game: '1' });
  expect(await say(ann, 'league start')).toContain('Only whoever opened');
  await gm.command('league start');
  expect(said(await post(/Game 3: Cup, match/))).not.toContain(dan.id);
  expect(await db.game.findUnique({ where: { id: 3 } })).toMatchObject({ status: 'playing', rated: true });
});

test('a place in the queue is exported, and deleted with its owner', async () => {
  const [ann, bob] = (await openClub()).players;
  await ann.command('play', { game: 'quick' });
  const { queues } = JSON.parse((await ann.command('settings export')).files[0].bytes.toString());
  expect(queues).toMatchObject([{ kind: 'quick', pace: 'daily' }]);
  await confirmed(ann, 'settings delete');
  expect(await say(bob, 'play', { game: 'quick' })).toContain('You are in the queue');
});
