import { setTimeout as sleep } from 'node:timers/promises';
import type { PermissionsString } from 'discord.js';
import { hexBattle } from '../../src/games/hex/rules/rules.ts';
import type { Channel, Message, Seat } from '../../src/sandbox/model.ts';
import type { ApiRequest } from '../../src/sandbox/rest.ts';
import type { Intercept } from '../../src/sandbox/sandbox.ts';
import type { Match } from './match.ts';
import { until } from './stage.ts';

/** Something that befalls a game. `play` plays its open step to the end. */
type Mishap = (match: Match, play: () => Promise<void>) => Promise<unknown>;

/** discord.js tries a request four times. */
const TRIES = 4;
const DENIED: PermissionsString[][] = [
  ['SendMessages', 'SendMessagesInThreads'],
  ['ViewChannel'],
  ['ReadMessageHistory'],
  ['AttachFiles', 'EmbedLinks'],
];

/** Has `spring` answer the next `times` attempts to send one of this game's posts. */
function onPosts(times: number, spring: (match: Match) => Intercept): Mishap {
  return (match, play) => {
    const isPost = ({ method, body }: ApiRequest): boolean =>
      method === 'POST' && JSON.stringify(body ?? '').includes(`Game ${match.id} · post`);
    const traps = Array.from({ length: times }, () => match.stage.trap(isPost, spring(match)));
    return Promise.all([traps[0], play()]);
  };
}

/** Does something to the game's thread. */
function onThread(change: (match: Match, thread: Channel) => void): Mishap {
  return async (match, play) => {
    const { channels } = match.stage.sandbox.world;
    const thread = (): Channel | undefined =>
      [...channels.values()].find(({ parentId }) => parentId === match.channelId);
    await until(thread);
    change(match, thread() as Channel);
    await play();
  };
}

/** Both players' drafts, once each has been acknowledged. */
async function drafts(match: Match): Promise<Map<number, Message>> {
  const battle = await match.battle();
  const panels = new Map<number, Message>();
  for (const seat of hexBattle.awaited(battle)) {
    while (!panels.has(seat)) {
      const panel = (await match.draft(battle, seat)) && (await match.panel(seat));
      if (panel) panels.set(seat, panel);
      else await sleep(300);
    }
  }
  return panels;
}

/** In the order in which they may befall one game: those that take away its thread or a player come last. */
export const MISHAPS: Record<string, Mishap> = {
  async 'repeated interaction'(match, play) {
    for (;;) {
      const [seat = 0] = (await drafts(match)).keys();
      const commit = await match.commit(seat);
      // Once the step has moved on, only the interaction's id can tell a repeat from a new commit.
      await play();
      const again = commit && (await match.stage.ask(commit));
      if (again?.content.startsWith('✅')) match.doneTwice++;
      if (again) return;
    }
  },
  async 'commits against the deadline'(match, play) {
    const panels = await drafts(match);
    await match.setDeadline([...panels.keys()], Date.now());
    // The timekeeper looks once a second.
    await sleep(match.stage.random() * 700);
    await Promise.all([...panels].map(([seat, panel]) => match.press(seat, panel, 'commit')));
    await sleep(1500);
    await play();
  },
  'rate limit': onPosts(2, () => () => ({
    status: 429,
    headers: { 'retry-after': '1', 'x-ratelimit-scope': 'user' },
    body: { message: 'You are being rate limited.', retry_after: 1, global: false },
  })),
  'server error': onPosts(TRIES, () => () => ({ status: 503, body: { message: 'Unavailable' } })),
  'server error after a send': onPosts(TRIES, () => (_, proceed) => ({ ...proceed(), status: 502, body: {} })),
  'lost answer': onPosts(TRIES, () => (_, proceed) => {
    proceed();
    return 'drop';
  }),
  'killed in the middle of a send': onPosts(1, ({ stage }) => async (_, proceed) => {
    proceed();
    await stage.kill();
    return 'drop' as const;
  }),
  async 'drawing process killed'({ stage }, play) {
    const killed = until(() => stage.killDrawing());
    await Promise.all([play(), killed]);
  },
  'expired interaction': ({ stage }, play) => {
    const late = stage.trap(
      ({ path }) => path.endsWith('/callback'),
      (_, proceed) => sleep(stage.sandbox.world.limits.acknowledgeMs + 200).then(proceed),
    );
    return Promise.all([late, play()]);
  },
  async 'dropped gateway'({ stage: { sandbox, random } }, play) {
    await until(() => sandbox.gateway.online);
    sandbox.gateway.drop({ forget: random() < 0.5 });
    await play();
  },
  async 'deleted message'(match, play) {
    const { world } = match.stage.sandbox;
    const latest = (): Message | undefined =>
      [...world.messages.values()].findLast(({ content }) => content.includes(`Game ${match.id} · post`));
    await until(latest);
    world.remove('messages', (latest() as Message).id);
    await play();
  },
  async 'lost permissions'({ stage, channelId, id }, play) {
    stage.sandbox.world.update('channels', channelId, { denied: DENIED[id % DENIED.length] });
    await play();
    await sleep(2000);
    stage.sandbox.world.update('channels', channelId, { denied: [] });
  },
  async 'bot removed and invited again'({ stage, serverId }, play) {
    await play();
    stage.sandbox.world.update('servers', serverId, { hasBot: false });
    await sleep(2000);
    stage.sandbox.world.update('servers', serverId, { hasBot: true });
  },
  'archived thread': onThread(({ stage }, { id }) => stage.sandbox.world.update('channels', id, { archived: true })),
  'locked thread': onThread(({ stage }, { id }) =>
    stage.sandbox.world.update('channels', id, { archived: true, locked: true }),
  ),
  'deleted thread': onThread(({ stage }, { id }) => stage.sandbox.world.remove('channels', id)),
  async 'deleted channel'(match, play) {
    const { world } = match.stage.sandbox;
    const gone = match.channelId;
    match.channelId = world.addChannel(match.serverId, 'refuge').id;
    world.remove('channels', gone);
    await play();
    const hasMoved = async (): Promise<boolean> => {
      await match.command(0, 'game move');
      const game = await match.stage.db.game.findUniqueOrThrow({ where: { id: match.id } });
      return game.channelId === match.channelId;
    };
    while (!(await hasMoved())) await sleep(300);
  },
  async 'player left'({ stage, players, serverId }, play) {
    stage.sandbox.world.update('seats', (players[1] as Seat).id, { leftServerIds: [serverId] });
    await play();
  },
};
