import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { releaseSeats } from '../../engine/seats.ts';
import type { Service } from '../../engine/service.ts';
import type { Notice } from '../../engine/store/outbox/notices.ts';

const GONE: unknown[] = [RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser];

/** Discord tells only bots with a privileged intent when someone leaves, so we ask. When in doubt, they are still there. */
export function hasLeft(rest: REST, serverId: string, userId: string): Promise<boolean> {
  return rest.get(Routes.guildMember(serverId, userId)).then(
    () => false,
    (error: unknown) => error instanceof DiscordAPIError && GONE.includes(error.code),
  );
}

/** A player who needs reminding may have left. Their seats in that server are then opened instead. */
export async function withoutAbsentees(service: Service, rest: REST, notice: Notice): Promise<Notice> {
  let { items } = notice;
  for (const serverId of new Set(items.filter(({ reminder }) => reminder).map(({ game }) => game.serverId))) {
    if (!(await hasLeft(rest, serverId, notice.userId))) continue;
    await releaseSeats(service, serverId, notice.userId);
    items = items.filter(({ game }) => game.serverId !== serverId);
  }
  return { ...notice, items };
}
