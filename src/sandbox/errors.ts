const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownServer: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
  noAccess: [403, 50001, 'Missing Access'],
  empty: [400, 50006, 'Cannot send an empty message'],
  notText: [400, 50008, 'Cannot send messages in a non-text channel'],
  dmsClosed: [403, 50007, 'Cannot send messages to this user'],
  noPermission: [403, 50013, 'Missing Permissions'],
  channelType: [400, 50024, 'Cannot execute action on this channel type'],
  badToken: [401, 50027, 'Invalid Webhook Token'],
  invalid: [400, 50035, 'Invalid Form Body'],
  archived: [400, 50083, 'Thread is archived'],
  badJson: [400, 50109, 'The request body contains invalid JSON.'],
  noSharedServer: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  hasThread: [400, 160004, 'A thread has already been created for this message'],
  locked: [403, 160005, 'Thread is locked'],
} as const;

/** A request of the bot's that Discord would refuse. */
export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(kind: keyof typeof ERRORS, detail?: string) {
    const [status, code, message] = ERRORS[kind];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }
}

/** The row that a request names, which must exist. */
export function found<Row>(row: Row | undefined, unknown: keyof typeof ERRORS): Row {
  if (!row) throw new DiscordError(unknown);
  return row;
}

/** Something that Discord's app would not let a person do, or an interaction that came to nothing. */
export class SeatError extends Error {}
