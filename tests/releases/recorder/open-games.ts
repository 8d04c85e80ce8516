// What a server holds on an ordinary day: belongings, and games in every state that is stored.
import { expect } from 'vitest';
import { DAY, MINUTE } from '../../support/clock.ts';
import { accepted } from '../../support/release.ts';
import { example } from './studio.ts';
import { SMALL } from './whole-games.ts';

export async function storeBelongings({ players: [blue, red, third, , gm], sandbox }) {
  const run = async (who, name, options) => accepted(await who.command(name, options));
  for (const name of ['navy', 'scenario', 'system']) await run(gm, 'content upload', { file: example(`${name}.yaml`) });
  await run(blue, 'fleet register', { file: example('fleet.yaml'), name: 'Old Guard' });
  await run(red, 'fleet register', { ready: 'Shift Change', name: 'Night Shift' });
  await run(blue, 'quick commander', { intelligence: 7, close: 3 });
  await run(blue, 'quick fleet', { file: example('quick-fleet.yaml') });
  for (const name of ['doom', 'gloom', 'boom'])
    await third.press(await third.command('quick weapon', { name, shots: 4 }), 'Ask a GM');
  accepted(await gm.press(await gm.choose(await gm.command('quick weapon'), /Waiting/, 'doom'), 'Approve'));
  await run(third, 'settings notices', { by: 'dm', zone: 'Asia/Tokyo', 'quiet-from': 22, 'quiet-to': 7 });
  const [role] = sandbox.world.servers.get(sandbox.serverId).roles;
  await run(gm, 'gm setup', { role: role.id, misses: 4, weekends: true, fog: true });
}

async function halfPlayHex(studio) {
  const [blue, red] = studio.players;
  const phase = await studio.hex('open-phase', ['Old Guard', 'Night Shift'], { pace: 'phase' });
  await phase.play(phase.byLines(), 4);
  await phase.stand(blue, 'Hold position', 'Withdraw under 25% hull', 'Ask me about withdrawal after every turn');
  await phase.at(blue, 'orders', { lines: 'A1 hold; A2 evade' });
  await phase.at(blue, 'order hold', { ship: 'A3', phase: '4' });
  await phase.play(() => phase.byLines()(red), 1);
  await phase.gm('view');

  const turn = await studio.hex('open-turn', SMALL, { pace: 'turn', scenario: 'station' });
  await turn.stand(red, 'Keep range');
  await turn.byPlan(red);
  await turn.stand(blue, 'Escort A1');
  await turn.at(blue, 'order move', { ship: 'A2', path: 'F2' });
  await turn.at(blue, 'order move', { ship: 'A2', path: 'R', phase: '2' });

  const live = await studio.hex('open-live', SMALL, { pace: 'live', scenario: 'duel', deadline: '1d' });
  await live.at(blue, 'orders', { lines: 'A2 move F2; A1 move F1; A3 move R' });
  await live.at(blue, 'commit');
  await live.at(red, 'order move', { ship: 'B2', path: 'F3' });

  const deploying = await studio.open('open-deploying', blue, 'battle new', { scenario: 'duel' });
  await deploying.at(red, 'battle join');
  await deploying.at(blue, 'battle start');
  await deploying.at(red, 'battle deploy', { formation: 'screen' });
}

async function halfPlayWars(studio) {
  const [blue, red] = studio.players;
  const war = await studio.war('open-war', SMALL);
  const hex = await war.meet('hex', 'crucible', 2);
  await hex.play(hex.byPlan, 3);
  const quick = await war.meet('quick', 'pearl', 3);
  await quick.play(quick.byHand, 1);
  await war.meet('hex', 'vesper');
  const FLEET = /^Refit a ship/;
  let panel = await war.at(blue, 'campaign orders');
  panel = await blue.choose(await blue.choose(panel, FLEET, /^AF1/), /^Split/, 'A3');
  panel = await blue.choose(panel, /^Move a task force/, /AF5 to Cinder/);
  accepted(await blue.choose(panel, /^Build, repair/, /^Build/));
  await war.pass(red);

  const held = await studio.war('open-war-held', SMALL, { system: 'narrows', review: true });
  await held.play(held.pass, 2);
  return war;
}

async function openLobbies({ open, players: [blue, red, third] }) {
  const hex = await open('lobby-hex', blue, 'battle new', { fleet: 'Old Guard', scenario: 'three-way' });
  await hex.at(blue, 'battle join', { computer: 'cadet' });
  const war = await open('lobby-war', blue, 'campaign new', { fleet: 'Old Guard', players: 3, computers: 1 });
  await open('lobby-quick', blue, 'quick challenge', { opponent: third.id, fleet: 'Night Watch' });
  return async () => {
    await hex.at(third, 'battle join');
    await hex.at(third, 'battle concede');
    await war.at(red, 'campaign join', { fleet: 'Night Shift' });
  };
}

/** Ends with Discord down, so that news of each type waits in the outbox, and every open game has some. */
export async function halfPlayGames(studio) {
  const { players, sandbox, db } = studio;
  const [blue, red, third, fourth, gm] = players;
  const duel = (name, options, seats) => studio.hex(name, SMALL, { scenario: 'duel', ...options }, seats);
  await studio.open('lobby-expired', red, 'battle new');
  await studio.delivered();
  await studio.pass(30 * DAY - 5 * MINUTE);

  await halfPlayHex(studio);
  const war = await halfPlayWars(studio);
  const quick = await studio.quick('open-quick', { fleet: 'Night Watch', gm: gm.id });
  await quick.play(quick.byHand, 1);
  const stirLobbies = await openLobbies(studio);
  await duel('open-away', {}, [blue, third]);
  const lent = await duel('open-lent', {}, [blue, fourth]);
  await duel('open-lent-to-captain', {}, [red, fourth]);
  const vacant = await duel('open-vacant', { deadline: '10m', misses: 1 });
  await vacant.at(blue, 'commit', { rest: true });
  await duel('open-idle', { deadline: '10m' });
  const overdue = await duel('open-overdue', { deadline: '10m', late: 'gm' });
  await overdue.at(blue, 'commit', { rest: true });
  const [agreed, halted, motion, decree] = [
    await duel('open-agreed-pause'),
    await duel('open-gm-pause'),
    await duel('open-motion'),
    await duel('open-decree'),
  ];
  const ask = async (game, what, options, wanted) => {
    await game.at(blue, `game ${what}`, options);
    return game.post(wanted);
  };
  const pause = await ask(agreed, 'pause', { days: 30 }, /asks to pause/);
  const unwanted = await ask(halted, 'extend', { by: '3d' }, /asks to add/);
  const wanted = await ask(decree, 'extend', { by: '1d' }, /asks to add/);
  await ask(motion, 'extend', { by: '2d' }, /asks to add/);

  const parked = await studio.quick('open-parked', {}, [blue.in(sandbox.otherChannelId), red]);
  sandbox.world.update('channels', sandbox.otherChannelId, { denied: ['SendMessages', 'SendMessagesInThreads'] });
  await parked.gm('narrate', { text: 'Is anybody there?' });
  await expect.poll(async () => (await parked.row()).parked, { timeout: 20_000 }).not.toBeNull();
  await studio.delivered();

  sandbox.intercept = ({ path }, proceed) => (path.startsWith('/channels/') ? { status: 503, body: {} } : proceed());
  await studio.pass(11 * MINUTE);
  await studio.pass(11 * MINUTE);
  await stirLobbies();
  await studio.open('lobby-unannounced', red, 'battle new');
  accepted(await red.press(pause, 'Agree'));
  accepted(await red.press(unwanted, 'Decline'));
  accepted(await red.press(wanted, 'Agree'));
  await decree.at(blue, 'game pause', { days: 2 });
  for (const act of ['pause', 'resume', 'pause']) await halted.gm(act);
  await war.confirm('settle', { battle: 'Vesper', winner: '0' });
  await overdue.at(gm.in(sandbox.threadlessChannelId), 'game move');
  accepted(await third.command('away pause', { days: 5 }));
  // Red cannot stand in against Red, so that seat stays with the captain.
  for (const to of [undefined, red.id]) accepted(await fourth.command('away lend', { days: 3, to }));
  accepted(await red.press(await lent.at(red, 'orders'), /^Take back/));
  const quiet = { status: 'playing', posts: { none: { status: { not: 'sent' } } } };
  for (const { id } of await db.game.findMany({ where: quiet }))
    accepted(await gm.command('gm narrate', { game: String(id), text: 'A comet passes.' }));
  await decree.gm('remove', { ship: 'B3', reason: 'Scuttled' });

  const untried = { OR: [{ dueAt: { lte: studio.now() } }, { lease: { not: null } }] };
  await expect.poll(() => db.post.count({ where: untried }), { timeout: 60_000 }).toBe(0);
}
