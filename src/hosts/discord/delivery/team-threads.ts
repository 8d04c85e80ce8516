import {
  type APIChannel,
  type APIMessage,
  type APIThreadChannel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import type { GameInfo, GameRow } from '../../../engine/game.ts';
import { refuseTeamThreads, setTeamMember, setTeamThread } from '../../../engine/store/outbox/threads.ts';
import { grouped } from '../../../lib/grouped.ts';
import { holders } from '../../../ui/games/seats.ts';
import { teamNote, teamThreadName } from '../../../ui/games/teams.ts';
import { payloadOf } from '../../../ui/message.ts';
import { attempt, LONGEST_IDLE, type Means } from './thread-work.ts';

const GONE = [Code.UnknownChannel, Code.UnknownMember, Code.UnknownUser];

type Team = GameRow['seats'];

/** Discord has no nonce for a thread. One that an interrupted attempt made has the name, and is newer than the post. */
async function findEarlier(
  { channels }: Means,
  { serverId }: GameInfo,
  parentId: string,
  name: string,
  posted: APIMessage,
): Promise<string | undefined> {
  for (const route of [Routes.guildActiveThreads(serverId), Routes.channelJoinedArchivedThreads(parentId)]) {
    const { threads } = (await channels.api.get(route)) as { threads: APIThreadChannel[] };
    const earlier = threads.find(
      (each) => each.name === name && each.owner_id === posted.author.id && BigInt(each.id) > BigInt(posted.id),
    );
    if (earlier) return earlier.id;
  }
  return undefined;
}

async function openThread(
  means: Means,
  game: GameInfo,
  seats: number[],
  parentId: string,
  posted: APIMessage,
): Promise<string> {
  const { channels } = means;
  const name = teamThreadName(game, seats);
  const earlier = await findEarlier(means, game, parentId, name, posted);
  const body = { name, type: ChannelType.PrivateThread, invitable: false, ...LONGEST_IDLE };
  const id = earlier ?? ((await channels.api.post(Routes.threads(parentId), { body })) as APIChannel).id;
  const note = teamNote(game, seats);
  const mark = `-# Game ${game.id} · team thread`;
  if (!earlier || !(await channels.find(id, mark, new Date(SnowflakeUtil.timestampFrom(id)))))
    await channels.send(id, payloadOf({ ...note, footer: mark }, channels.client));
  return id;
}

/** Makes a team's thread once it has two people. What stands in the way is said once, and tried again with each post. */
async function startThread(means: Means, game: GameInfo, team: Team, posted: APIMessage): Promise<string | undefined> {
  const { service, channels } = means;
  const seats = team.map(({ seat }) => seat);
  const parent = holders(game, seats).length > 1 ? channels.homeOfPrivateThreads(game) : undefined;
  if (parent === undefined) return undefined;
  let id: string | undefined;
  if (typeof parent === 'object')
    await attempt(means, "start a team's thread", async () => {
      id = await openThread(means, game, seats, parent.id, posted);
    });
  if (id) await setTeamThread(service, game.id, Math.min(...seats), id);
  else await refuseTeamThreads(service, game.id, typeof parent === 'object' ? 'refused' : parent);
  return id;
}

/** Whoever plays a seat is in its team's thread, and whoever did is not. */
async function followSeats(means: Means, game: GameInfo, team: Team, threadId: string): Promise<void> {
  const { api } = means.channels;
  const changed = team.filter(({ userId, teamMemberId }) => userId !== teamMemberId);
  const wake = () => api.patch(Routes.channel(threadId), { body: { archived: false } });
  if (changed.length === 0) return;
  if (!(await attempt(means, "wake a team's thread", wake, ...GONE))) return;
  for (const { seat, userId, teamMemberId: former } of changed) {
    const hasLeft = former !== null && team.every((each) => each.userId !== former);
    const remove = () => api.delete(Routes.threadMembers(threadId, `${former}`));
    if (hasLeft && !(await attempt(means, "take a player out of a team's thread", remove, ...GONE))) continue;
    const add = () => api.put(Routes.threadMembers(threadId, `${userId}`));
    if (userId === null || (await attempt(means, "add a player to a team's thread", add, ...GONE)))
      await setTeamMember(means.service, game.id, seat, userId);
  }
}

export async function keepTeamThreads(
  means: Means,
  game: GameInfo,
  seats: GameRow['seats'],
  posted: APIMessage,
): Promise<void> {
  const allied = seats.filter(({ team }) => team !== null);
  for (const team of grouped(allied, (each) => each.team).values()) {
    const threadId = team[0]?.teamThreadId ?? (await startThread(means, game, team, posted));
    if (threadId) await followSeats(means, game, team, threadId);
  }
}
