import { Refused, unlessRefused } from '../src/engine/refused.ts';
import { OBSTACLES } from '../src/games/hex/captain/planning/warnings.ts';
import { BATTLE } from '../src/games/hex/play/kind.ts';
import { distance } from '../src/games/hex/rules/board/hex.ts';
import { hitItems, hitNumber, obstacle, positionModifiers, speedPenalty } from '../src/games/hex/rules/combat/aim.ts';
import { readyStrikes, type Strike } from '../src/games/hex/rules/combat/strikes.ts';
import { areFriends, shipOf } from '../src/games/hex/rules/field.ts';
import { numbersOf } from '../src/games/hex/rules/numbers.ts';
import { MOST_STEPS, oddsOf } from '../src/games/hex/rules/odds/odds.ts';
import { findTarget } from '../src/games/hex/rules/orders/targets.ts';
import { type Contact, hasSheet, isPresent, type Ship } from '../src/games/hex/rules/ships/ship.ts';
import type { BattleView } from '../src/games/hex/rules/state.ts';
import { briefOdds, fullOdds } from '../src/games/hex/screens/odds-text.ts';
import { shipMeant, shipOption, viewMeant } from '../src/games/hex/screens/ship-option.ts';
import { shipTag } from '../src/games/hex/text/marks.ts';
import { modifierWords, signed } from '../src/games/hex/text/modifiers.ts';
import { mapYielding } from '../src/lib/work-queue.ts';
import { action, type Command, required } from '../src/ui/command.ts';
import { gameOption } from '../src/ui/games/game-option.ts';
import { plain } from '../src/ui/text/text.ts';

/** Such as " (6, −2 cover, +2 stern)", where anything changes the weapon's own number. */
function itemised(view: BattleView, ship: Ship, { aim }: Strike, target: Contact): string {
  const { base, ...modifiers } = hitItems(view, ship, aim, target);
  const words = modifierWords(modifiers);
  return words.length > 0 ? ` (${[base, ...words].join(', ')})` : '';
}

/** What each step of the target's speed would take off, with all else as it stands. */
async function atSpeed(view: BattleView, ship: Ship, guns: Strike[], target: Contact): Promise<string[]> {
  const { speedHexes, speedPenalty: most } = numbersOf(view);
  const speeds = Array.from({ length: most }, (_, step) => (step + 1) * speedHexes);
  const lines = await mapYielding(speeds, (hexes) => {
    const odds = guns.length > 0 ? ` · guns ${fullOdds(oddsOf(view, ship, guns, target, MOST_STEPS, hexes))}` : '';
    return `- ${hexes} or more: ${signed(-speedPenalty(view, hexes))} speed${odds}`;
  });
  return most > 0 ? [`**If it moves**, by the hexes from where it starts the phase to where it ends:`, ...lines] : [];
}

async function against(view: BattleView, ship: Ship, target: Contact): Promise<string[]> {
  const strikes = readyStrikes(view, ship, target);
  const guns = strikes.filter(({ means, aim }) => means === 'weapon' && !obstacle(view, ship, aim, target));
  const each = await mapYielding(strikes, (strike) => {
    const why = obstacle(view, ship, strike.aim, target);
    if (why) return `**${plain(strike.item)}** ${OBSTACLES[why]}`;
    const dice = `${strike.sent} × ${hitNumber(view, ship, strike.aim, target) * 10}%${itemised(view, ship, strike, target)}`;
    return `**${plain(strike.item)}** ${dice} · ${fullOdds(oddsOf(view, ship, [strike], target))}`;
  });
  return [
    ...(each.length > 0 ? each : ['Nothing is ready that could attack it.']),
    ...(guns.length > 1 ? [`**All guns** ${fullOdds(oddsOf(view, ship, guns, target))}`] : []),
    ...(await atSpeed(view, ship, guns, target)),
    ...(hasSheet(target) ? [] : ['You have no lock to read its sheet, so its armor and defences are left out.']),
  ];
}

function overview(view: BattleView, ship: Ship): Promise<string[]> {
  const enemies = view.ships.filter((other) => isPresent(other) && !areFriends(view, ship, other));
  enemies.sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at));
  return mapYielding(enemies, (target) => {
    const strikes = readyStrikes(view, ship, target);
    const guns = strikes.filter(({ means }) => means === 'weapon');
    const ways = [
      ...(guns.length > 0 ? [`guns ${briefOdds(view, ship, guns, target)}`] : []),
      ...strikes.flatMap((strike) =>
        guns.includes(strike) ? [] : `${strike.item} ${briefOdds(view, ship, [strike], target)}`,
      ),
    ];
    const position = [
      `range ${distance(ship.at, target.at)}`,
      ...modifierWords(positionModifiers(view, ship.at, target)),
    ];
    return `${shipTag(view, target.id)} ${position.join(', ')} · ${plain(ways.join(' · ') || 'nothing ready')}`;
  });
}

export const odds: Command = {
  name: 'odds',
  ...action({
    description: "A ship's chances, as things stand",
    options: {
      ship: required(shipOption('The attacker')),
      target: shipOption('Its target, for the odds of each weapon'),
      game: gameOption(BATTLE.id),
    },
    async run(context, values) {
      const view = await viewMeant(context, values);
      const ship = shipOf(view, shipMeant(view, values.ship));
      if (!hasSheet(ship))
        throw new Refused(
          'hidden',
          `You have no lock on ${ship.id}, so its weapons are hidden. Name a ship whose sheet you can read.`,
        );
      if (ship.status !== 'active')
        throw new Refused('not-active', `${ship.id} is ${ship.status}. Name a ship that can attack.`);
      const caveat = '-# If neither ship moves, and nobody else attacks the target.';
      if (values.target === undefined)
        return { text: `### Odds for ${plain(ship.id)}\n${caveat}`, body: await overview(view, ship) };
      const target = unlessRefused(findTarget(view, ship, shipMeant(view, values.target), 'enemy'));
      return {
        text: `### ${plain(ship.id)} against ${plain(target.id)}, range ${distance(ship.at, target.at)}\n${caveat}`,
        body: await against(view, ship, target),
      };
    },
  }),
};
