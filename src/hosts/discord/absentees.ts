import type { REST } from 'discord.js';
import { releaseSeats } from '../../engine/seats.ts';
import type { Service } from '../../engine/service.ts';
import type { Notice } from '../../engine/store/outbox/notices.ts';
import { hasLeft } from '../../ui/context.ts';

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
