import type { APISelectMenuOption } from 'discord.js';
import { sizeRank } from '../../../../lib/ships.ts';
import { button, buttons, menu } from '../../../../ui/control.ts';
import { lines, type Message, type Row } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import type { Plan } from '../../captain/planning/plan.ts';
import { STANCES, type Stance, type Standing } from '../../captain/planning/standing.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { areFriends, shipsOf } from '../../rules/field.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import { panelAddress } from './address.ts';

export const STANCE_WORDS: Record<Stance, [name: string, meaning: string]> = {
  engage: ['Engage', 'Moves and attacks as the computer captain would'],
  range: ['Keep range', "Stays at its longest weapon's best range, and attacks from there"],
  escort: ['Escort', 'Stays within 2 hexes of it, and attacks from there'],
  hold: ['Hold position', 'Never moves, and attacks what it can'],
};

export const ASK_WORDS: Record<Plan['ask'], string> = {
  failing: 'Ask me about withdrawal at a third of a ship’s hull',
  damaged: 'Ask me about withdrawal once my fleet is damaged',
  always: 'Ask me about withdrawal after every turn',
  never: 'Never ask me about withdrawal',
};

export const THRESHOLDS = [25, 50, 75];
const WARDS_OFFERED = 6;

/** Not escaped. Empty if there is none. */
export function standingText({ stance, ward, withdrawBelow }: Standing = {}): string {
  return [
    stance && `${STANCE_WORDS[stance][0].toLowerCase()}${stance === 'escort' ? ` ${ward}` : ''}`,
    withdrawBelow && `withdraw under ${withdrawBelow}% hull`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The change that a menu's value stands for. */
export function standingChange(value: string): Standing {
  const [word, detail] = value.split(' ');
  if (word === 'below') return { withdrawBelow: THRESHOLDS.find((share) => String(share) === detail) };
  return { stance: STANCES.find((stance) => stance === word), ward: detail };
}

/** For one ship or, with none, for the whole fleet. */
function standingMenu(now: OrderSheet, ship?: string): Row {
  const { present, seat, plan } = now;
  const wards = present.ships
    .filter((other) => other.id !== ship && isPresent(other) && areFriends(present, seat, other))
    .sort((a, b) => sizeRank(b.size) - sizeRank(a.size))
    .slice(0, WARDS_OFFERED);
  const options = STANCES.flatMap((stance): APISelectMenuOption[] => {
    const [label, description] = STANCE_WORDS[stance];
    if (stance !== 'escort') return [{ label, description, value: stance }];
    return wards.map(({ id }) => ({ label: `${label} ${id}`, description, value: `${stance} ${id}` }));
  });
  return menu(
    ship
      ? `Standing order for ${ship}: ${standingText(plan.standing[ship]) || 'none'}`
      : 'Standing order for every ship',
    panelAddress(now, 'stand', ship ?? ''),
    [
      ...options,
      { label: 'No standing order', description: 'Does nothing when it has no order', value: 'none' },
      ...THRESHOLDS.map((share) => ({ label: `Withdraw under ${share}% hull`, value: `below ${share}` })),
      { label: 'Never withdraw unless ordered', value: 'below' },
    ],
  );
}

export function standingPanel(now: OrderSheet, ship?: string): Message {
  const { present, seat, plan } = now;
  const asks = Object.entries(ASK_WORDS).map(([value, label]) => ({ label, value, default: value === plan.ask }));
  return {
    text: lines(
      ship ? `### Standing order for ${plain(ship)}` : '### Standing orders',
      'A ship follows its standing order when it has no other, or when the one that you queued can no longer be given.',
      !ship && '-# To set one for a single ship, tap it in your orders, then **Standing**.',
    ),
    body: shipsOf(present, seat)
      .filter(isPresent)
      .map(({ id }) => `**${plain(id)}** ${plain(standingText(plan.standing[id]) || 'none')}`),
    rows: [
      standingMenu(now, ship),
      menu('Withdrawal', panelAddress(now, 'ask'), ship ? [] : asks),
      buttons(button('Back', panelAddress(now, 'orders', 'back'), 'main')),
    ],
  };
}
