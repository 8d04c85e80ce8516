import { requireGm } from '../../../engine/gm/rights.ts';
import { requireShelf } from '../../../engine/limits.ts';
import { Refused, unlessRefused } from '../../../engine/refused.ts';
import { type Caller, once } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { type Owner, ownerOf } from '../../../engine/store/people/shelf.ts';
import type { Edition } from '../../../lib/edition.ts';
import { quoted } from '../../../lib/names.ts';
import { usualCommander } from '../content/stock.ts';
import type { Commander, QuickWeapon } from '../rules/fleet.ts';
import { checkWeapon, isLegal } from '../rules/power.ts';
import {
  type Arsenal,
  armsStats,
  arsenalOf,
  arsenalWith,
  type Change,
  COMMANDERS,
  chosenIn,
  editionOfKey,
  type OwnWeapon,
  ownWeapon,
  UPGRADE,
  WEAPON_FORMAT,
  WEAPONS,
  weaponCalled,
  weaponKey,
} from './forces.ts';

export const LONGEST_WEAPON_NAME = 40;

/** A weapon that is waiting for a GM. */
export interface WeaponRequest {
  id: number;
  userId: string;
  edition: Edition;
  commander: Commander;
  weapon: QuickWeapon;
}

export const isSameWeapon = (a: QuickWeapon, b: QuickWeapon): boolean =>
  a.id === b.id && a.shots === b.shots && a.hit === b.hit && a.strength === b.strength && a.stat === b.stat;

export function weaponIn({ weapons }: Arsenal, id: number): OwnWeapon {
  const own = weapons.find((each) => each.id === id);
  if (own) return own;
  throw new Refused('no-weapon', 'That weapon has been changed or deleted. /quick weapon shows yours.');
}

async function removeWithUpgrade(tx: Transaction, owner: Owner, edition: Edition, { id }: QuickWeapon): Promise<void> {
  for (const each of [id, id + UPGRADE]) await WEAPONS.remove(tx, { ...ownerOf(owner), key: weaponKey(each, edition) });
}

export async function addWeapon(
  tx: Transaction,
  caller: Caller,
  edition: Edition,
  weapon: QuickWeapon,
  asked = false,
): Promise<void> {
  unlessRefused(checkWeapon(weapon));
  if (weapon.id.length > LONGEST_WEAPON_NAME)
    throw new Refused('bad-name', `A weapon's name has at most ${LONGEST_WEAPON_NAME} characters.`);
  await requireShelf(tx, WEAPONS, caller, caller.service.limits.weapons, 'invented weapon');
  await WEAPONS.add(tx, caller, { key: weaponKey(weapon.id, edition), data: WEAPON_FORMAT.encode(weapon), asked });
}

/** Keeps a weapon that is too strong for a GM to see. One of that name that is not itself waiting stays as it is. */
async function askFor(
  tx: Transaction,
  caller: Caller,
  edition: Edition,
  weapon: QuickWeapon,
  own?: OwnWeapon,
): Promise<void> {
  const owner = ownerOf(caller);
  const key = weaponKey(weapon.id + UPGRADE, edition);
  await WEAPONS.remove(tx, { ...owner, key });
  if (own && isSameWeapon(own.weapon, weapon)) {
    await WEAPONS.change(tx, { id: own.id }, { asked: true });
  } else if (own && own.status !== 'waiting') {
    unlessRefused(checkWeapon(weapon));
    await WEAPONS.add(tx, owner, { key, data: WEAPON_FORMAT.encode(weapon), asked: true });
  } else {
    await WEAPONS.remove(tx, { ...owner, key: weaponKey(weapon.id, edition) });
    await addWeapon(tx, caller, edition, weapon, true);
  }
}

/** Replaces any weapon of that name. One that is too strong is kept only to `ask` a GM; otherwise this gives null. */
export function inventWeapon(
  caller: Caller,
  edition: Edition,
  weapon: QuickWeapon,
  ask = false,
): Promise<Change | null> {
  return once(caller, async (tx) => {
    const before = await arsenalOf(tx, caller, edition);
    const own = weaponCalled(before, weapon.id);
    if (own?.status === 'approved' && isSameWeapon(own.weapon, weapon)) return { before, after: before };
    if (isLegal(before.commander, weapon)) {
      // An older request would otherwise undo this change when it was approved.
      await removeWithUpgrade(tx, caller, edition, weapon);
      await addWeapon(tx, caller, edition, weapon);
    } else if (ask) await askFor(tx, caller, edition, weapon, own);
    else return null;
    return { before, after: await arsenalOf(tx, caller, edition) };
  });
}

export function withdrawUpgrade(caller: Caller, id: number): Promise<void> {
  return once(caller, async (tx) => {
    const { upgrade } = weaponIn(await arsenalWith(tx, caller, 'weapons', id), id);
    if (upgrade) await WEAPONS.remove(tx, { id: upgrade.id });
  });
}

export function deleteWeapon(caller: Caller, id: number): Promise<void> {
  return once(caller, async (tx) => {
    const arsenal = await arsenalWith(tx, caller, 'weapons', id);
    const { weapon } = weaponIn(arsenal, id);
    const armed = arsenal.fleets.filter(({ force }) => force.invented.includes(weapon)).map(({ name }) => quoted(name));
    if (armed.length > 0)
      throw new Refused(
        'weapon-in-use',
        `That weapon is carried in ${armed.join(', ')}. Take it off with /quick fleet first.`,
      );
    await removeWithUpgrade(tx, caller, arsenal.edition, weapon);
  });
}

/** For a GM: the server's requests, oldest first. */
export async function waitingWeapons(caller: Caller): Promise<WeaponRequest[]> {
  await requireGm(caller);
  const { serverId, service } = caller;
  const rows = await WEAPONS.list(service.db, { serverId, asked: true });
  const commanders = await COMMANDERS.list(service.db, { serverId });
  const stats = new Map(commanders.map((row) => [row.userId, row]));
  return rows.flatMap((row) => {
    const edition = editionOfKey(row.key);
    const commander = chosenIn(stats.get(row.userId), edition) ?? usualCommander(edition);
    const { id, weapon, status } = ownWeapon(row, commander);
    return status === 'waiting' ? { id, userId: row.userId, edition, commander, weapon } : [];
  });
}

/** A GM's answer. `seen` is the `armsStats` that they were shown, so that they never approve another power. */
export async function ruleOnWeapon(
  caller: Caller,
  id: number,
  seen: string,
  approve: boolean,
): Promise<Change & { userId: string; weapon: QuickWeapon; upgrade: boolean }> {
  await requireGm(caller);
  return once(caller, async (tx) => {
    const [row] = await WEAPONS.list(tx, { id, serverId: caller.serverId, asked: true });
    if (!row)
      throw new Refused(
        'no-request',
        'That request has been answered or withdrawn. /quick weapon shows what is waiting.',
      );
    const edition = editionOfKey(row.key);
    const before = await arsenalOf(tx, row, edition);
    if (armsStats(before.commander) !== seen)
      throw new Refused(
        'stats-changed',
        "Its owner's stats have changed, and so has its power. Look again with /quick weapon.",
      );
    const weapon = WEAPON_FORMAT.decode(row.data);
    const upgrade = row.key.endsWith(UPGRADE);
    if (approve) {
      await WEAPONS.remove(tx, { ...ownerOf(row), key: weaponKey(upgrade ? weapon.id : weapon.id + UPGRADE, edition) });
      await WEAPONS.change(tx, { id }, { key: weaponKey(weapon.id, edition), asked: false, approvedFor: seen });
    } else if (upgrade) await WEAPONS.remove(tx, { id });
    else await WEAPONS.change(tx, { id }, { asked: false });
    return { userId: row.userId, weapon, upgrade, before, after: await arsenalOf(tx, row, edition) };
  });
}
