import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';

const GONE: unknown[] = [RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser];

/** Discord tells only bots with a privileged intent when someone leaves, so we ask. When in doubt, they are still there. */
export function hasLeft(rest: REST, serverId: string, userId: string): Promise<boolean> {
  return rest.get(Routes.guildMember(serverId, userId)).then(
    () => false,
    (error: unknown) => error instanceof DiscordAPIError && GONE.includes(error.code),
  );
}
