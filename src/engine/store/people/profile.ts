import { zoned } from '../../clock/clock.ts';
import { zoneNamed } from '../../clock/zones.ts';
import { Refused } from '../../refused.ts';
import { type Caller, once } from '../../service.ts';
import type { Transaction } from '../database.ts';
import type { Profile as ProfileRow } from '../generated/client.ts';
import { among, query, sql } from '../sql.ts';

export type NoticeWay = 'mention' | 'dm' | 'none';

/** How a user likes to be told of their go, in every server. */
export type Profile = Omit<ProfileRow, 'userId' | 'notices'> & { notices: NoticeWay };

const USUAL: Profile = { zone: 'UTC', quietFrom: 0, quietTo: 0, notices: 'mention' };

/** Reads several users' profiles at once, and gives the way to look each up. */
export async function profilesOf(db: Transaction, users: string[]): Promise<(userId: string) => Profile> {
  const rows =
    users.length > 0 ? await query<ProfileRow>(db, sql`SELECT * FROM "Profile" WHERE ${among('userId', users)}`) : [];
  const profiles = new Map(rows.map(({ userId, ...profile }) => [userId, profile as Profile]));
  return (userId) => profiles.get(userId) ?? USUAL;
}

export async function profileOf(db: Transaction, userId: string): Promise<Profile> {
  return (await profilesOf(db, [userId]))(userId);
}

export function setProfile(caller: Caller, { zone, notices, quietFrom, quietTo }: Partial<Profile>): Promise<Profile> {
  const { userId } = caller;
  if ((quietFrom === undefined) !== (quietTo === undefined))
    throw new Refused(
      'quiet-hours',
      'Give both ends of your quiet hours, such as 22 and 8. The same hour twice turns them off.',
    );
  const update = { zone: zone === undefined ? undefined : zoneNamed(zone), notices, quietFrom, quietTo };
  return once(caller, async (tx) => {
    await tx.profile.upsert({ where: { userId }, create: { userId, ...USUAL }, update: {} });
    await tx.profile.updateMany({ where: { userId }, data: update });
    return profileOf(tx, userId);
  });
}

/** The quiet hours that hold a moment, if any do. They follow the wall clock across daylight saving. */
export function quietSpell({ zone, quietFrom, quietTo }: Profile, at: number): { from: number; to: number } | null {
  if (quietFrom === quietTo) return null;
  const today = zoned(at, zone).toPlainDate();
  const hourOn = (days: number, hour: number): number =>
    today.add({ days }).toZonedDateTime({ timeZone: zone, plainTime: { hour } }).epochMilliseconds;
  const overnight = quietTo < quietFrom ? 1 : 0;
  const spells = [-1, 0].map((days) => ({ from: hourOn(days, quietFrom), to: hourOn(days + overnight, quietTo) }));
  return spells.find(({ from, to }) => from <= at && at < to) ?? null;
}
