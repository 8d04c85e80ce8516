import { GatewayCloseCodes } from 'discord.js';

export const TOKEN_REFUSED =
  "Discord refused DISCORD_TOKEN. Reset the token on the Bot page of Discord's Developer Portal, and put the new one in .env.";

const OUTDATED = 'Install the latest hexfleet.';

const CAUSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REFUSED,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused a shard. Check SHARD_COUNT and SHARDS.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise SHARD_COUNT.',
  [GatewayCloseCodes.InvalidAPIVersion]: `Discord no longer serves this version of its gateway. ${OUTDATED}`,
  [GatewayCloseCodes.InvalidIntents]: `Discord does not know the intents that were asked for. ${OUTDATED}`,
  [GatewayCloseCodes.DisallowedIntents]: `Discord does not allow the intents that were asked for. ${OUTDATED}`,
};

/** Discord will not have the bot until its host changes something, so trying again is no use. The message says what. */
export class ShutOut extends Error {
  /** `code` is that of the gateway's close, or 401. */
  constructor(readonly code: number) {
    super(code === 401 ? TOKEN_REFUSED : (CAUSES[code] ?? `Discord closed the connection with ${code}. ${OUTDATED}`));
  }
}
