import { userMention } from 'discord.js';
import { Refused } from '../../../../engine/refused.ts';
import { usualEdition } from '../../../../engine/service.ts';
import { EDITIONS, type Edition, editionName } from '../../../../lib/edition.ts';
import { called, folded, notOneOf } from '../../../../lib/names.ts';
import { action, choice, integer, suggested } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import {
  type Address,
  type Button,
  button,
  buttons,
  type Control,
  type Controls,
  menu,
} from '../../../../ui/control.ts';
import { lines, type Message } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { weaponId } from '../../content/fleet-file.ts';
import { writtenQuickWeapon } from '../../content/schema.ts';
import {
  type Arsenal,
  armsStats,
  arsenalsOf,
  arsenalWith,
  myArsenal,
  type OwnWeapon,
  weaponCalled,
} from '../../play/forces.ts';
import {
  deleteWeapon,
  inventWeapon,
  LONGEST_WEAPON_NAME,
  ruleOnWeapon,
  type WeaponRequest,
  waitingWeapons,
  weaponIn,
  withdrawUpgrade,
} from '../../play/weapons.ts';
import { type Commander, type QuickWeapon, STOCK_WEAPONS } from '../../rules/fleet.ts';
import { weaponCost } from '../../rules/limits.ts';
import { MOST_BONUS, MOST_SHOTS, nearestLegal, powerOf, powerText } from '../../rules/power.ts';
import { marked } from '../../rules/scale.ts';
import { askedEdition, carriedEdition, otherEdition, quickEdition } from './edition.ts';
import { tellOwner } from './tell.ts';
import {
  affected,
  designText,
  effectText,
  powerBesideLimit,
  STATUSES,
  statsText,
  titleIn,
  weaponLine,
} from './text.ts';
import { weaponForm } from './weapon-form.ts';

const back = (edition: Edition): Button => button('All weapons', { control: 'quick-weapons', args: [edition] });

function designed(given: Record<string, unknown>): QuickWeapon {
  const id = weaponId(String(given.id));
  const { data, error } = writtenQuickWeapon.safeParse({ ...given, id });
  if (data && id.length <= LONGEST_WEAPON_NAME) return data;
  const [issue] = error?.issues ?? [];
  const isName = !issue || (issue.path[0] === 'id' && issue.code !== 'custom');
  throw new Refused(
    'bad-weapon',
    isName ? `Name it with up to ${LONGEST_WEAPON_NAME} letters, digits, spaces and hyphens.` : issue.message,
  );
}

const carrying = (control: string, edition: Edition, { id, shots, hit, strength, stat }: QuickWeapon): Address => ({
  control,
  args: [id, shots, hit, strength, stat, edition],
});

/** The two ways on for a weapon that is too strong. */
function waysOn({ edition, commander }: Arsenal, weapon: QuickWeapon): { line: string; take: Button; ask: Button } {
  const nearest = nearestLegal(commander, weapon);
  return {
    line: `The nearest legal version: ${designText(nearest)} · ${powerBesideLimit(commander, nearest)}`,
    take: button('Take the legal version', carrying('quick-invent', edition, nearest), 'go'),
    ask: button('Ask a GM', carrying('quick-invent-ask', edition, weapon)),
  };
}

function upgradeLine(commander: Commander, { weapon, status }: OwnWeapon): string {
  const until = status === 'waiting' ? 'a GM approves' : 'you take it';
  return `Upgrade: ${designText(weapon)} · ${powerBesideLimit(commander, weapon)} · ${STATUSES[status]}. Yours stays as it is until ${until}.`;
}

function weaponPanel(arsenal: Arsenal, { id, weapon, status, upgrade }: OwnWeapon, body: string[] = []): Message {
  const { edition, commander } = arsenal;
  const ways = (status === 'too strong' || status === 'waiting') && waysOn(arsenal, weapon);
  return {
    text: lines(
      weaponLine(commander, weapon),
      `${STATUSES[status]} · ${effectText(commander, weapon)} · ${weaponCost({ ...marked(edition), commander }, weapon)} points · ${editionName(edition)}`,
      ways ? ways.line : '-# Mount it with /quick fleet.',
      upgrade && upgradeLine(commander, upgrade),
      (upgrade?.status ?? status) === 'waiting' && '-# Let a GM know: they answer it in /quick weapon.',
    ),
    body,
    rows: [
      buttons(
        upgrade?.status === 'legal' &&
          button('Take the upgrade', carrying('quick-invent', edition, upgrade.weapon), 'go'),
        upgrade !== undefined && button('Withdraw the upgrade', { control: 'quick-upgrade-withdraw', args: [id] }),
      ),
      buttons(
        ways !== false && ways.take,
        ways && status !== 'waiting' && ways.ask,
        button('Change', carrying('quick-weapon-form', edition, weapon)),
        back(edition),
        button('Delete', { control: 'quick-weapon-delete', args: [id] }, 'danger'),
      ),
    ],
  };
}

const holding = (context: Context, id: number): Promise<Arsenal> =>
  arsenalWith(context.service.db, context, 'weapons', id);

async function opened(context: Context, id: number): Promise<Message> {
  const arsenal = await holding(context, id);
  return weaponPanel(arsenal, weaponIn(arsenal, id));
}

const isNamed = ({ weapon }: OwnWeapon, typed: string): boolean => folded(weapon.id) === folded(weaponId(typed));

async function invent(context: Context, edition: Edition, weapon: QuickWeapon, asking = false): Promise<Message> {
  const change = await inventWeapon(context, edition, weapon, asking);
  const kept = change && weaponCalled(change.after, weapon.id);
  if (change && kept) {
    const withdrawn = !kept.upgrade && weaponCalled(change.before, weapon.id)?.upgrade;
    const notes = withdrawn ? ['This takes the place of the upgrade that you had asked for.'] : [];
    return weaponPanel(change.after, kept, [...notes, ...affected(change)]);
  }
  const arsenal = await myArsenal(context, edition);
  const { line, take, ask } = waysOn(arsenal, weapon);
  return {
    text: lines(weaponLine(arsenal.commander, weapon), '⛔ That is too strong, so it was not kept.', line),
    rows: [buttons(take, ask)],
  };
}

/** None, for someone who is no GM. */
function requestsFor(context: Context): Promise<WeaponRequest[]> {
  return waitingWeapons(context).catch((error: unknown) => {
    if (error instanceof Refused) return [];
    throw error;
  });
}

const asOption = ({ id, weapon }: OwnWeapon) => ({
  label: weapon.id,
  value: String(id),
  description: designText(weapon),
});

async function armoryPanel(context: Context, edition: Edition, note?: string): Promise<Message> {
  const arsenals = await arsenalsOf(context.service.db, context);
  const { commander, weapons } = arsenals[edition];
  const left = arsenals[1].weapons.filter(({ weapon }) => !weaponCalled({ weapons }, weapon.id));
  const requests = await requestsFor(context);
  return {
    text: lines(
      note,
      titleIn(edition, 'Weapons'),
      '-# Power is the structure that a weapon removes in an average volley.',
    ),
    body: [
      ...weapons.map(
        ({ weapon, status, upgrade }) =>
          `${weaponLine(commander, weapon)} · ${STATUSES[status]}${upgrade ? ` · upgrade ${STATUSES[upgrade.status]}` : ''}`,
      ),
      ...STOCK_WEAPONS.map(
        (weapon) => `${weapon.id} · ${designText(weapon)} · power ${powerText(powerOf(commander, weapon))}`,
      ),
    ],
    rows: [
      menu('Open one of yours', { control: 'quick-weapon' }, weapons.map(asOption)),
      menu('Bring one over from the first edition', { control: 'quick-weapon-over' }, left.map(asOption)),
      menu(
        `Waiting for a GM: ${requests.length}`,
        { control: 'quick-request' },
        requests.map((each) => ({
          label: each.weapon.id,
          value: String(each.id),
          description: powerBesideLimit(each.commander, each.weapon),
        })),
      ),
      buttons(
        button('Invent one', { control: 'quick-weapon-new', args: [edition] }, 'main'),
        otherEdition('quick-weapons', edition),
      ),
    ],
  };
}

export const weapon = action({
  description: 'Invent a weapon, or see yours. A GM also sees those that wait for approval',
  options: {
    name: suggested('A new name, or one of yours to change', async (context, typed) =>
      (await myArsenal(context, askedEdition(typed.edition))).weapons.map((own) => ({
        value: own.weapon.id,
        detail: designText(own.weapon),
      })),
    ),
    shots: integer('Dice in a volley. By default, 1', 1, MOST_SHOTS),
    hit: integer('Added to your ranged', -MOST_BONUS, MOST_BONUS),
    strength: integer('Added to the stat that gives its strength', -MOST_BONUS, MOST_BONUS),
    stat: choice('The stat that gives its strength. By default, strength', { strength: 'strength', close: 'close' }),
    edition: quickEdition,
  },
  async run(context, { name, edition: asked, ...values }) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    if (name === undefined && given.length === 0) return armoryPanel(context, asked ?? usualEdition(context));
    if (name === undefined) throw new Refused('no-name', 'Give the weapon a name as well.');
    const arsenals = await arsenalsOf(context.service.db, context);
    const has = (each: Edition): boolean => arsenals[each].weapons.some((own) => isNamed(own, name));
    const edition = asked ?? [usualEdition(context), ...EDITIONS].find(has) ?? usualEdition(context);
    const { weapons } = arsenals[edition];
    const own = called(weaponId(name), weapons, ({ weapon }) => weapon.id);
    // A name that only resembles one of theirs is a new weapon, so that none is replaced by mistake.
    const same = own && isNamed(own, name) ? own.weapon : { id: name };
    if (given.length > 0)
      return invent(context, edition, designed({ shots: 1, ...same, ...Object.fromEntries(given) }));
    if (own) return weaponPanel(arsenals[edition], own);
    const mine = weapons.map((each) => each.weapon.id);
    throw new Refused(
      'no-weapon',
      `${notOneOf(name, 'a weapon of yours', mine)} To invent it, give its shots, hit or strength too.`,
    );
  },
});

const inventing = (asking: boolean): Control => ({
  run: (context, { args: [id, shots, hit, strength, stat, edition] }) =>
    invent(context, carriedEdition(edition), designed({ id, shots, hit, strength, stat }), asking),
});

const ruling = (approve: boolean): Control => ({
  async run(context, { args: [id, seen = ''] }) {
    const request = await ruleOnWeapon(context, Number(id) | 0, seen, approve);
    const text = `A GM has ${approve ? 'approved' : 'refused'} ${request.upgrade ? 'the upgrade of ' : ''}**${plain(request.weapon.id)}**.`;
    const told = await tellOwner(context, request.userId, { text, body: affected(request) });
    return armoryPanel(context, request.after.edition, lines(text, told));
  },
});

export const weaponControls: Controls = {
  'quick-weapons': { run: (context, { args }) => armoryPanel(context, carriedEdition(args[0])) },
  'quick-weapon': { run: (context, { values }) => opened(context, Number(values[0])) },
  'quick-weapon-over': {
    async run(context, { values }) {
      const { weapon } = weaponIn(await myArsenal(context, 1), Number(values[0]));
      const there = weaponCalled(await myArsenal(context, 2), weapon.id);
      return there ? opened(context, there.id) : invent(context, 2, weapon);
    },
  },
  'quick-weapon-new': { form: async (_, { args }) => weaponForm(carriedEdition(args[0]), []) },
  'quick-weapon-form': { form: async (_, { args }) => weaponForm(carriedEdition(args[5]), args) },
  'quick-weapon-design': {
    async run(context, { args: [changed, carried], fields: { name = '' }, picked }) {
      const { edition, weapons } = await myArsenal(context, carriedEdition(carried));
      if (!changed && weapons.some((own) => isNamed(own, name)))
        throw new Refused('name-taken', 'You have a weapon of that name. Open it to change it, or pick another name.');
      const figures = Object.entries(picked).map(([figure, values]) => [figure, values?.[0]]);
      return invent(context, edition, designed({ ...Object.fromEntries(figures), id: changed || name }));
    },
  },
  'quick-invent': inventing(false),
  'quick-invent-ask': inventing(true),
  'quick-upgrade-withdraw': {
    async run(context, { args }) {
      await withdrawUpgrade(context, Number(args[0]));
      return opened(context, Number(args[0]));
    },
  },
  'quick-weapon-delete': {
    async run(context, { args }) {
      const { edition } = await holding(context, Number(args[0]));
      await deleteWeapon(context, Number(args[0]));
      return armoryPanel(context, edition, 'The weapon is deleted.');
    },
  },
  'quick-request': {
    async run(context, { values }) {
      const request = (await waitingWeapons(context)).find(({ id }) => id === Number(values[0]));
      if (!request) return armoryPanel(context, usualEdition(context), '⚠️ That request is no longer waiting.');
      const args = [request.id, armsStats(request.commander)];
      return {
        text: lines(
          `${userMention(request.userId)} asks for ${weaponLine(request.commander, request.weapon)}`,
          statsText(request.commander),
          '-# An approval holds while their ranged, close and strength stay as they are.',
        ),
        rows: [
          buttons(
            button('Approve', { control: 'quick-weapon-approve', args }, 'go'),
            button('Refuse', { control: 'quick-weapon-refuse', args }, 'danger'),
            back(request.edition),
          ),
        ],
      };
    },
  },
  'quick-weapon-approve': ruling(true),
  'quick-weapon-refuse': ruling(false),
};
