// A table at which games are played to be kept. Any refusal stops the recording.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { decodeState } from '../../../src/engine/store/states.ts';
import { CAMPAIGN } from '../../../src/games/campaign/play/kind.ts';
import { captainOrders } from '../../../src/games/hex/captain/captain.ts';
import { BATTLE } from '../../../src/games/hex/play/kind.ts';
import { printOrder } from '../../../src/games/hex/rules/lines/print-order.ts';
import { packagePath } from '../../../src/lib/package-path.ts';
import { freshDatabase } from '../../support/database.ts';
import { openTable } from '../../support/hexfleet.ts';
import { accepted, atGame, chooseInQuick, ROOMY } from '../../support/release.ts';
import { waitForPost } from '../../support/table.ts';

export const example = (name) => ({ name, bytes: readFileSync(packagePath('examples', name)) });

export async function openStudio(service = {}) {
  let time = Date.parse('2027-03-01T12:00Z');
  const now = () => new Date(time);
  const table = await openTable({
    faults: true,
    databaseUrl: freshDatabase(),
    limits: ROOMY,
    service: { now, ...service },
  });
  const { db, players, sandbox } = table;
  const games = {};
  const row = (id) => db.game.findUnique({ where: { id }, include: { seats: { orderBy: { seat: 'asc' } } } });

  function named(name, id) {
    games[name] = id;
    const at = atGame(id);
    const game = {
      id,
      at,
      row: () => row(id),
      async state() {
        const { kind, state } = await row(id);
        return decodeState(db, (kind === CAMPAIGN.id ? CAMPAIGN : BATTLE).rules, state);
      },
      gm: (act, options) => at(players[4], `gm ${act}`, options),
      confirm: async (act, options) => accepted(await players[4].press(await game.gm(act, options), 'Confirm')),
      post: async (wanted) => waitForPost(sandbox, (await row(id)).threadId, wanted),
      /** Plays so many goes, or to the end. */
      async play(go, goes = Infinity) {
        for (let played = 0; played < goes; played++) {
          await table.bot().tick();
          const { status, seats } = await row(id);
          if (status === 'over') return;
          const { userId } = seats.find(({ awaited }) => awaited);
          await go(players.find((each) => each.id === userId));
        }
      },
      /** A go in a hex battle: the captain's orders, overruled by the lines that `script` has for the step. */
      byLines:
        (script = {}) =>
        async (who) => {
          const view = await table.viewOf(who, id);
          if (view.step === 'deploy') return at(who, 'battle deploy', { formation: 'line' });
          const own = (script[`${view.turn}.${view.step}`] ?? []).filter((line) => line[0] === 'ABCD'[view.seat]);
          const rest = captainOrders(view, view.seat, 'veteran').filter(
            ({ ship }) => !own.some((line) => line.startsWith(`${ship} `)),
          );
          const lines = [...own, ...rest.map(printOrder)].join('; ');
          if (lines) await at(who, 'orders', { lines });
          return at(who, 'commit', { rest: true });
        },
      /** A go in a planned battle: the suggested plan for the whole turn. */
      async byPlan(who) {
        const { step } = await table.viewOf(who, id);
        if (step === 'deploy' || step === 'end') return game.byLines()(who);
        await who.press(await at(who, 'orders'), 'Suggest');
        return at(who, 'commit', { turn: true });
      },
      byHand: (who) => chooseInQuick(who, id),
      async stand(who, ...orders) {
        let panel = await who.press(await who.press(await at(who, 'orders'), 'More'), 'Standing');
        for (const order of orders) panel = await who.choose(panel, /^Ask/.test(order) ? 1 : 0, order);
      },
    };
    return game;
  }

  async function open(name, who, command, options = {}) {
    accepted(await who.command(command, { name, ...options }));
    return named(name, (await db.game.findFirst({ where: { name } })).id);
  }

  async function start(name, kind, fleets, options, seats) {
    const game = await open(name, seats[0], `${kind} new`, { fleet: fleets[0], ...options });
    for (let seat = 1; seat < fleets.length; seat++)
      await game.at(seats[seat], `${kind} join`, { fleet: fleets[seat] });
    if (fleets.length > 1) await game.at(seats[0], `${kind} start`);
    return game;
  }

  return {
    ...table,
    games,
    now,
    named,
    open,
    async pass(ms) {
      await db.pulse.updateMany({ data: { at: time + ms } });
      time += ms;
      await table.bot().tick();
      await table.bot().tick();
    },
    async hex(name, fleets, options = {}, seats = players) {
      const game = await start(name, 'battle', fleets, options, seats);
      await game.play(game.byLines(), fleets.length);
      await table.delivered();
      return game;
    },
    async quick(name, options = {}, [blue, red] = players) {
      const game = await open(name, blue, 'quick challenge', { opponent: red.id, ...options });
      const invitation = await waitForPost(sandbox, blue.channelId, new RegExp(`Game ${game.id}:.*challenges`, 's'));
      accepted(await red.press(invitation, 'Accept: play by hand'));
      await table.delivered();
      return game;
    },
    async war(name, fleets, options = {}) {
      const war = await start(name, 'campaign', fleets, { players: fleets.length, ...options }, players);
      const pass = (who) => war.at(who, 'commit', { rest: true });
      return {
        ...war,
        /** Ends the turn with a battle of this kind, between new ships of Blue's and Red's. */
        async meet(battles, place, ships = 1) {
          await war.gm('conduct', { battles });
          for (const [side, design] of ['sentinel', 'petrel'].entries())
            for (let n = 0; n < ships; n++) await war.gm('spawn', { side: String(side), design, at: place });
          await war.play(pass, fleets.length);
          const battle = await db.game.findFirst({ where: { parentId: war.id }, orderBy: { id: 'desc' } });
          expect(Object.values(games)).not.toContain(battle.id);
          await table.delivered();
          return named(`${name}-${place}`, battle.id);
        },
        pass,
      };
    },
  };
}
