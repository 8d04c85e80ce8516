import { userMention } from 'discord.js';
import { usualEdition } from '../../../../engine/service.ts';
import type { Edition } from '../../../../lib/edition.ts';
import { action, integer, type Option, user } from '../../../../ui/command.ts';
import type { Context } from '../../../../ui/context.ts';
import { button, buttons, type Controls, menu } from '../../../../ui/control.ts';
import { lines, type Message, type Row } from '../../../../ui/message.ts';
import { readyCommanders } from '../../content/stock.ts';
import { setCommander } from '../../play/commander.ts';
import { type Arsenal, arsenalsOf, type Change } from '../../play/forces.ts';
import { type Commander, DEFAULT_COMMANDER, STATS, type Stat } from '../../rules/fleet.ts';
import { checkCommander, GM_STATS, pointsSpent } from '../../rules/limits.ts';
import { broughtOver, gapBetween, nearestCommander } from '../../rules/nearest.ts';
import { SCALES } from '../../rules/scale.ts';
import { carriedEdition, otherEdition, quickEdition } from './edition.ts';
import { tellOwner } from './tell.ts';
import { affected, commanderText, statsText, titleIn } from './text.ts';

const USES: Record<Stat, string> = {
  tactics: 'Wins the first strike',
  intelligence: 'Keeps a fleet from retreating',
  ranged: 'Makes shots hit',
  close: 'The strength of drop pods',
  strength: 'The strength of other weapons',
  survivability: 'Saves against hits',
};

/** The choice of no commander. */
const NOBODY = 'nobody';

const packed = (commander: Commander): string => STATS.map((stat) => commander[stat]).join('/');

function unpacked(text: string): Commander {
  const values = text.split('/');
  return Object.fromEntries(STATS.map((stat, nth) => [stat, Number(values[nth])])) as Commander;
}

const take = (label: string, commander: Commander): Row =>
  buttons(button(label, { control: 'quick-commander-take', args: [packed(commander)] }, 'go'));

/** The offer of a first-edition commander in the second. */
function offerOf(first: Commander): { line: string; row: Row } {
  const nearest = broughtOver(first);
  return {
    line: `The nearest to your first-edition commander in the second is ${statsText(nearest)}`,
    row: take('Bring my commander over', nearest),
  };
}

function statLine({ edition, commander }: Arsenal, stat: Stat): string {
  const { least, most, price } = SCALES[edition].stats[stat];
  const scale = edition === 1 ? '' : ` · ${least} to ${most}, at ${price} a step`;
  return `**${commander[stat]}** ${stat} · ${USES[stat]}${scale}`;
}

function budgetText({ edition, commander, chosen }: Arsenal): string {
  const { statPoints, stats } = SCALES[edition];
  if (edition === 1)
    return `-# Spread up to ${statPoints} points, ${stats.ranged.least} to ${stats.ranged.most} each, as in \`/quick commander edition:1 ranged:7 close:3\`.`;
  const spent = checkCommander(commander, edition)
    ? 'A GM set these stats'
    : `${pointsSpent(commander, edition)} of ${statPoints} points are spent`;
  return lines(
    `-# ${spent}. Pick a ready commander, or set stats as in \`/quick commander ranged:7 strength:4\`.`,
    !chosen && '-# Until you do, each ready fleet has its own commander, and your own fleets have this one.',
  );
}

function readyMenu({ edition, chosen }: Arsenal): Row {
  const ready = readyCommanders(edition).map(({ name, about, stats }) => ({
    label: name,
    value: packed(stats),
    description: about,
  }));
  const nobody = { label: 'Nobody', value: NOBODY, description: 'Each ready fleet has its own commander' };
  return menu(
    'Pick a ready commander',
    { control: 'quick-commander-take' },
    edition === 2 && chosen ? [...ready, nobody] : ready,
  );
}

const titleOf = (edition: Edition, userId: string): string => titleIn(edition, `Commander ${userMention(userId)}`);

async function commanderPanel(context: Context, edition: Edition, userId = context.userId): Promise<Message> {
  const arsenals = await arsenalsOf(context.service.db, { serverId: context.serverId, userId });
  const arsenal = arsenals[edition];
  const body = STATS.map((stat) => statLine(arsenal, stat));
  if (userId !== context.userId) return { text: titleOf(edition, userId), body };
  const first = arsenals[1].commander;
  const offer = !arsenals[2].chosen && gapBetween(first, DEFAULT_COMMANDER) > 0 ? offerOf(first) : null;
  return {
    text: lines(titleOf(edition, userId), budgetText(arsenal)),
    body: offer ? [...body, '', offer.line] : body,
    rows: [readyMenu(arsenal), ...(offer ? [offer.row] : []), buttons(otherEdition('quick-commander', edition))],
  };
}

function saved(userId: string, change: Change, note?: string): Message {
  const { edition, commander } = change.after;
  return {
    text: lines(
      titleOf(edition, userId),
      commanderText(commander),
      '-# Saved. Battles under way keep the stats that they began with.',
      note,
    ),
    body: affected(change),
  };
}

async function setByGm(
  context: Context,
  edition: Edition,
  stats: Partial<Commander>,
  player: string,
): Promise<Message> {
  const change = await setCommander(context, edition, stats, player);
  const text = lines(`a GM has set your commander's stats in edition ${edition}.`, statsText(change.after.commander));
  return saved(player, change, await tellOwner(context, player, { text, body: affected(change) }));
}

/** Stats that suit only the first edition keep their meaning there, until the player has a commander in the second. */
async function setOwn(context: Context, asked: Edition | undefined, stats: Partial<Commander>): Promise<Message> {
  const arsenals = await arsenalsOf(context.service.db, context);
  const wanted = (edition: Edition): Commander => ({ ...arsenals[edition].commander, ...stats });
  const edition = asked ?? usualEdition(context);
  const refusal = edition === 2 && checkCommander(wanted(2), 2);
  if (!refusal) return saved(context.userId, await setCommander(context, edition, stats));
  if (!asked && !arsenals[2].chosen && !checkCommander(wanted(1), 1)) {
    const { line, row } = offerOf(wanted(1));
    const note = lines('These stats are legal only in the first edition, and new battles are in the second.', line);
    return { ...saved(context.userId, await setCommander(context, 1, stats), note), rows: [row] };
  }
  const nearest = nearestCommander(wanted(2), 2, stats);
  return {
    text: lines(`⚠️ ${refusal.message} Nothing was changed.`, `The nearest legal commander is ${statsText(nearest)}`),
    rows: [take('Take the legal version', nearest)],
  };
}

const { least, most } = GM_STATS;
const statOptions = Object.fromEntries(STATS.map((stat) => [stat, integer(USES[stat], least, most)])) as Record<
  Stat,
  Option<number | undefined>
>;

export const commander = action({
  description: "Pick a ready commander, or show or set your commander's six stats",
  options: {
    ...statOptions,
    player: user(`Whose commander. A GM may set anyone's stats from ${least} to ${most}`),
    edition: quickEdition,
  },
  run(context, { player, edition: asked, ...values }) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    const edition = asked ?? usualEdition(context);
    if (given.length === 0) return commanderPanel(context, edition, player);
    const stats = Object.fromEntries(given);
    return player === undefined ? setOwn(context, asked, stats) : setByGm(context, edition, stats, player);
  },
});

export const commanderControls: Controls = {
  'quick-commander': { run: (context, { args }) => commanderPanel(context, carriedEdition(args[0])) },
  'quick-commander-take': {
    async run(context, { args, values }) {
      const picked = values[0] ?? args[0] ?? '';
      const change = await setCommander(context, 2, picked === NOBODY ? null : unpacked(picked));
      const { before, after } = change;
      const note = lines(
        !after.chosen && '-# Each ready fleet has its own commander, and your own fleets have this one.',
        before.chosen && `-# You had ${statsText(before.chosen)}`,
      );
      return { ...saved(context.userId, change, note), rows: [readyMenu(after)] };
    },
  },
};
