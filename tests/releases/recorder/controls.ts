// Walks the bot's panels, and keeps one press of each kind of control, in an order that can be played again.
import { isRefusal, pressAgain } from '../../support/release.ts';

const TRIES = 12;
/** These take away what others need, so they wait, and go in this order. */
const LAST = [
  /^place|quick-(defaults|accept)/,
  /deploy|remove|decline/,
  /clear/,
  /commit/,
  /take-back/,
  /^(war-)?start$/,
  /delete|concede|leave/,
  /forget-me/,
];
const TYPED = { credits: '5', ships: 'cruiser, drop pods', lines: 'A1 hold' };

/** Its name, without the stamp that may follow a dot. */
const kindOf = (customId) => customId.split(/[.:]/)[0];
const inputsOf = (modal) => modal.components.flatMap(({ component }) => component ?? []);
const lateness = ({ customId }) => LAST.findLastIndex((pattern) => pattern.test(kindOf(customId)));

/** Gathers every control that is shown from now on, newest last. */
export function watchControls({ sandbox, players }) {
  const met = [];
  sandbox.world.on('change', ({ table, row }) => {
    if (table !== 'messages') return;
    const { channelId, embeds, onlyFor, flags } = row;
    // The first on a message is tried first.
    const controls = row.components.flatMap((each) => each.components);
    for (const { custom_id: customId, options, min_values = 1 } of controls.reverse()) {
      const values = options?.slice(0, Math.max(1, min_values)).map(({ value }) => value);
      const message = { channelId, flags, onlyFor, embeds: embeds.map(({ description }) => ({ description })) };
      for (const userId of onlyFor ? [onlyFor] : players.slice(0, 3).map(({ id }) => id))
        if (customId) met.push({ userId, customId, values, message });
    }
  });
  return met;
}

async function showBuilders(who) {
  for (const panel of [
    await who.command('fleet edit', { fleet: 'Old Guard' }),
    await who.command('quick fleet', { fleet: 'Night Watch' }),
  ]) {
    const menu = panel.selects.findIndex(({ custom_id: id }) => kindOf(id).endsWith('fleet-ship'));
    if (menu >= 0) await who.choose(panel, menu, panel.selects[menu].options.at(-1).value);
  }
}

/** Shows the panels from which the rest can be reached. None of this changes what is stored. */
export async function showPanels({ players: [blue, red, third, , gm], games }) {
  const at = (name) => ({ game: String(games[name]) });
  for (const command of ['help', 'rules', 'navy', 'fleet build', 'quick fleet', 'quick weapon', 'todo'])
    await blue.command(command);
  const { modal } = await blue.command('fleet register');
  await blue.submit(modal, Object.fromEntries(inputsOf(modal).map(({ custom_id: id }) => [id, 'Nonsense'])));
  await red.command('fleet delete', { fleet: 'Night Shift' });
  await showBuilders(blue);
  await third.command('quick weapon', { name: 'ruin', shots: 4 });
  await third.command('quick weapon', { name: 'doom' });
  await third.command('settings delete');
  for (const name of ['gloom', 'boom']) await gm.choose(await gm.command('quick weapon'), /Waiting/, name);
  await blue.command('battle deploy', at('open-deploying'));
  await blue.command('battle concede', at('open-live'));
  await blue.command('quick concede', at('open-quick'));
  await blue.command('game log', at('hex-phase'));
  await blue.command('campaign chronicle', at('open-war'));
  await blue.command('campaign concede', at('open-war-held'));
  for (const label of ['Diplomacy', 'Remove an order'])
    await blue.press(await blue.command('campaign orders', at('open-war')), label);
  for (const ship of ['AF1', 'A1 '])
    await blue.choose(await blue.command('campaign orders', at('open-war')), /^Refit a ship/, new RegExp(`^${ship}`));
  await blue.command('orders', at('open-phase'));
}

/** Of each kind, the newest control that is accepted or, failing that, one that is refused. */
export async function pressEachKind(studio, met) {
  const kept = new Map();
  const tried = new Map();
  const isWithinReach = ({ userId, message }) => {
    const { archived, private: isPrivate, memberIds } = studio.sandbox.world.get('channels', message.channelId);
    return !(archived || isPrivate) || memberIds.includes(userId);
  };
  const isDue = (press) => {
    const kind = kindOf(press.customId);
    const tries = tried.get(kind) ?? [];
    const isNew = !tries.some(({ customId, userId }) => customId === press.customId && userId === press.userId);
    return kept.get(kind)?.refused !== false && tries.length < TRIES && isNew && isWithinReach(press);
  };
  for (;;) {
    const [press] = met
      .filter(isDue)
      .reverse()
      .sort((a, b) => lateness(a) - lateness(b));
    if (!press) return [...kept.values()];
    const kind = kindOf(press.customId);
    tried.set(kind, [...(tried.get(kind) ?? []), press]);
    const reply = await pressAgain(studio, press);
    kept.delete(kind);
    kept.set(kind, { ...press, refused: isRefusal(reply) });
    // A change to a fleet outdates its panels.
    if (kind.includes('fleet') && !reply.modal) await showBuilders(studio.players[0]);
    if (!reply.modal) continue;
    const inputs = inputsOf(reply.modal);
    const fields = Object.fromEntries(inputs.map(({ custom_id: id, value }) => [id, value ?? TYPED[id] ?? 'Renamed']));
    met.push({ userId: press.userId, customId: reply.modal.custom_id, fields, message: press.message });
  }
}
