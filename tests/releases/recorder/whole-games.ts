// Games played to their end, which between them use every order and ruling.

import { playSeat } from '../../../src/engine/turn/rights.ts';
import { CAMPAIGN } from '../../../src/games/campaign/play/kind.ts';
import { hexName } from '../../../src/games/hex/rules/board/hex.ts';
import { DAY } from '../../support/clock.ts';
import { accepted } from '../../support/release.ts';

export const SMALL = ['Lane Patrol', 'Outriders'];

async function everyOrder(studio) {
  const [blue] = studio.players;
  const game = await studio.hex('hex-phase', ['Home Squadron', 'Dawn Flight'], { pace: 'phase' });
  const ship = async (id) => (await game.state()).ships.find((each) => each.id === id);
  const edit = (id, stat, value, more = {}) => game.gm('edit', { ship: id, stat, value, ...more });
  await edit('A6', 'position', hexName((await ship('A1')).at));
  await edit('A6', 'crew', '-4', { secret: true, reason: 'Fever' });
  await edit('A2', 'hull', '-8');
  await edit('A5', 'position', hexName((await ship('A4')).at));
  await edit('A5', 'status', 'disabled');
  await game.gm('spawn', { side: 'none', design: 'jackal', at: '0303 N', name: 'Drifter' });
  await game.gm('spawn', { side: '1', design: 'petrel', at: hexName((await ship('A4')).at) });
  await game.at(blue, 'order hold', { ship: 'A1' });
  await blue.press(await game.at(blue, 'commit'), 'Take back');

  const [wing] = (await ship('B1')).wings;
  const still = ['A6 hold', 'A3 hold', 'B7 hold'];
  const go = game.byLines({
    1.1: [
      'A1 mark B7',
      'A2 solution torpedo',
      'A3 hold',
      'A4 recrew A5 2',
      'A6 dock A1',
      'B1 flank',
      'B2 evade',
      'B7 hold',
    ],
    1.2: [...still, 'A1 solution torpedo', 'A2 fire torpedo B3 or B2 or B1', 'A4 board B7', `B1 launch ${wing.id} B2`],
    1.3: [...still, 'A2 overload torpedo', `B1 recover ${wing.id}`],
    1.4: [...still, 'A2 repair hull'],
    '1.end': ['A1 transfer A6 2', 'A3 withdraw'],
  });
  const playUntil = async (turn, step) => {
    for (let now = await game.state(); now.turn !== turn || now.step !== step; now = await game.state())
      await game.play(go, 1);
  };
  await playUntil(2, 3);
  await game.confirm('rollback', { to: 'Turn 2, phase 2' });
  await playUntil(2, 4);
  await game.confirm('rollback', { to: 'Turn 2, phase 3', dice: 'fresh', reason: 'A misread rule' });
  await game.confirm('remove', { ship: 'N1' });
  await game.gm('narrate', { text: 'A comet passes.' });
  await game.gm('roll', { dice: '2d6' });
  await game.gm('view');
  await game.gm('extend', { by: '4h' });
  await game.gm('pause');
  await game.gm('resume');
  await game.confirm('resolve');
  await game.confirm('replace', { side: '1', player: studio.players[2].id });
  await game.play(go);
}

async function teams(studio) {
  const [blue, red, gold, violet] = studio.players;
  const fleets = [...SMALL, 'Raiding Party', 'Survey Cluster'];
  const game = await studio.hex('hex-turn', fleets, { pace: 'turn', scenario: 'two-against-two' });
  await game.stand(blue, 'Engage', 'Withdraw under 50% hull');
  await game.stand(red, 'Keep range');
  await game.stand(gold, 'Escort A1');
  await game.stand(violet, 'Hold position');
  await game.at(blue, 'order fire', { ship: 'A2', target: 'B3', phase: '2' });
  await game.at(blue, 'commit', { turn: true, rest: true });
  await game.confirm('remove', { ship: 'B3' });
  await game.play(game.byPlan, 2);
  await studio.pass(DAY);
  await game.play(game.byPlan, 8);
  accepted(await violet.press(await game.at(violet, 'battle concede'), /^Concede/));
  await game.play(game.byPlan);
}

async function roundRobin(studio) {
  const [blue, red] = studio.players;
  const game = await studio.hex('hex-live', SMALL, { pace: 'live', scenario: 'duel', fog: false, 'no-gm': true });
  await game.at(blue, 'orders', { lines: 'A2 move F2; A1 move F1' });
  await blue.press(await game.at(blue, 'commit'), 'Take back');
  await game.at(red, 'order hold', { ship: 'B1' });
  await game.at(red, 'commit');
  await game.play(game.byLines(), 4);
  await blue.press(await game.at(blue, 'game rollback', { to: 'Turn 1, phase 2' }), 'Confirm');
  accepted(await red.press(await game.post(/asks to roll back/), 'Agree'));
  await game.play(game.byLines());
}

async function otherHexGames(studio) {
  const convoy = await studio.hex('hex-convoy', [SMALL[0]], { pace: 'turn', scenario: 'convoy', computer: 'cadet' });
  await convoy.play(convoy.byPlan);
  const ruled = await studio.hex('hex-ruled', SMALL, { scenario: 'duel' });
  await ruled.confirm('end', { winner: '1' });
}

async function quickGames(studio) {
  const [blue, red] = studio.players;
  const game = await studio.quick('quick', { fleet: 'Night Watch' });
  await game.gm('edit', { ship: 'B1', stat: 'intelligence', value: '15' });
  await game.gm('edit', { ship: 'A1', stat: 'intelligence', value: '15', secret: true });
  await game.gm('spawn', { side: '1', design: 'cruiser: anti-ship-gun', name: 'Latecomer' });
  await game.confirm('remove', { ship: 'B2' });
  for (const dice of [undefined, 'fresh']) {
    await game.play(game.byHand, 3);
    const [{ value: to }] = await studio.players[4].complete('gm rollback', { game: String(game.id) }, 'to');
    await game.confirm('rollback', { to, dice });
  }
  await game.confirm('resolve');
  await game.play(game.byHand);

  await (await studio.quick('quick-ruled')).confirm('end', { winner: 'none' });
  const conceded = await studio.quick('quick-conceded');
  accepted(
    await red
      .press(await conceded.post((post) => post.buttons.length > 0), 'Choose')
      .then((panel) => red.press(panel, /Leave my choices/)),
  );
  accepted(await blue.press(await conceded.at(blue, 'quick concede'), 'Concede'));
}

async function wars(studio) {
  const [blue, red, gold] = studio.players;
  const war = await studio.war('war', [...SMALL, 'Raiding Party'], { turns: 7 });
  const commit = (who, orders) =>
    playSeat(studio.caller(who), CAMPAIGN, war, async (play, seat) => play.submit({ type: 'commit', seat, orders }));
  await war.gm('grant', { side: '0', credits: 300, secret: true });
  await war.gm('grant', { side: '1', place: 'Lantern' });
  for (const [stat, value] of Object.entries({ hull: '-5', crew: '-2', experience: '+3' }))
    await war.gm('edit', { ship: 'A1', stat, value });
  await war.gm('edit', { ship: 'A2', stat: 'officer', value: 'none' });
  await war.gm('spawn', { side: 'none', design: 'jackal', at: 'The Scree', name: 'Marauder' });
  await war.gm('conduct', { review: true });
  await commit(blue, [
    { kind: 'repair', force: 'AF1', ship: null },
    { kind: 'resupply', force: 'AF1', ship: 'A1' },
    { kind: 'refit', ship: 'A1', refit: 'bulkheads' },
    { kind: 'appoint', ship: 'A2', officer: 'commander' },
    { kind: 'rename', ship: 'A3', name: 'Second Thoughts' },
    { kind: 'split', force: 'AF1', ships: ['A2', 'A3'], into: 'AF2' },
    { kind: 'split', force: 'AF2', ships: ['A3'], into: 'AF3' },
    { kind: 'merge', force: 'AF3', into: 'AF1' },
    { kind: 'build', place: 'ashfall', design: 'kestrel', name: 'Newcomer' },
    { kind: 'give', seat: 2, credits: 20 },
    { kind: 'ally', seat: 2, on: true },
    { kind: 'doctrine', doctrine: { battles: 'hex', delegate: false, lastStand: true } },
    { kind: 'move', force: 'AF1', to: 'cinder' },
  ]);
  await red.press(await war.pass(red), 'Take back');
  await commit(red, [{ kind: 'move', force: 'BF1', to: 'sundial' }]);
  await commit(gold, [{ kind: 'ally', seat: 0, on: true }]);
  await war.gm('event', { title: 'Ion storm', text: 'It rages.', place: 'Vesper', lane: 'Lantern', income: '-5' });
  await war.gm('release', { narration: 'The storm blows over.' });
  await war.gm('conduct', { review: false });

  await war.gm('move', { force: 'AF1', to: 'Crucible' });
  await war.gm('move', { force: 'BF1', to: 'Crucible' });
  const hex = await war.meet('hex', 'crucible', 0);
  await hex.play(hex.byPlan);
  await studio.pass(0);
  const quick = await war.meet('quick', 'southgate', 2);
  await quick.play(quick.byHand);
  await studio.pass(0);
  await war.meet('captains', 'northgate');
  await studio.pass(0);
  await war.meet('hex', 'vesper');
  await war.confirm('settle', { battle: 'Vesper', winner: '1' });

  const { forces, owners } = await war.state();
  for (const place of Object.keys(owners).filter((id) => owners[id] === 2))
    await war.gm('grant', { side: 'none', place });
  for (const { id } of forces.flatMap(({ seat, ships }) => (seat === 2 ? ships : [])))
    await war.confirm('remove', { ship: id });
  await war.gm('revive', { side: '2', at: 'Halcyon' });
  await commit(blue, [{ kind: 'ally', seat: 2, on: false }]);
  await war.gm('conduct', { battles: 'captains' });
  await war.play(war.pass);

  const short = await studio.war('war-ruled', [...SMALL, 'Raiding Party'], { system: 'tessaly' });
  await short.play(short.pass, 3);
  await short.confirm('rollback', { to: 'Turn 1' });
  accepted(await gold.press(await short.at(gold, 'campaign concede'), 'Concede the war'));
  await short.confirm('end', { winner: '0' });
}

export async function playWholeGames(studio) {
  for (const play of [wars, quickGames, teams, everyOrder, roundRobin, otherHexGames]) await play(studio);
  await studio.delivered();
}
