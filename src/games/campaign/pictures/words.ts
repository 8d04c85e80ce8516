import { SIZES } from '../../../lib/ships.ts';
import { counted, oneLine } from '../../../lib/wording.ts';
import { plain, sideMark } from '../../../ui/text/text.ts';
import { fullestAlt } from '../../hex/pictures/map/alt.ts';
import { incomeOf, isContested, placesOf, players, realmName, realmOf, sideOf } from '../rules/realms.ts';
import type { Campaign, CampaignView } from '../rules/state.ts';
import { neighbours, type Place, placeOf } from '../rules/system.ts';
import { incomeToWin } from '../rules/victory.ts';
import { capturesIn, isDark, type Sighted, type SystemRequest, sightedAt, slipsAt, titleOf } from './scene.ts';

function forceLine(view: CampaignView, { id, seat, sizes, cost, heading, battle }: Sighted): string {
  const ships = SIZES.toReversed().flatMap((size) => {
    const count = sizes.filter((each) => each === size).length;
    return count > 0 ? counted(count, size) : [];
  });
  const notes = [
    cost !== null && counted(cost, 'point'),
    battle !== null && `in battle ${battle}`,
    heading !== null && `ordered to ${plain(placeOf(view.system, heading).name)}`,
  ];
  const navy = plain(realmOf(view, seat).navy.name);
  return `- ${sideMark(sideOf(view, seat))} **${plain(id)}**, ${navy}: ${[ships.join(', '), ...notes].filter(Boolean).join('; ')}`;
}

export function placeLines(request: SystemRequest, { id, name, kind, income, shipyard }: Place): string[] {
  const { view } = request;
  const owner = view.owners[id];
  const facts = [
    kind.replace('-', ' '),
    owner === undefined
      ? 'unclaimed'
      : `held by ${sideMark(sideOf(view, owner))} ${plain(realmOf(view, owner).navy.name)}`,
    `income ${income}`,
    shipyard > 0 && `shipyard of ${counted(shipyard, 'dock point')}`,
    isContested(view, id) && '**battle under way**',
    isDark(view, id) && 'out of sight',
  ];
  const lanes = neighbours(view.system, id).map((next) => plain(placeOf(view.system, next).name));
  return [
    `**${plain(name)}**: ${facts.filter(Boolean).join(', ')}. Lanes to ${lanes.join(', ')}.`,
    ...sightedAt(request, id).map((force) => forceLine(view, force)),
    ...slipsAt(request, id).map(({ ship }) => `- Building ${plain(ship.name)}, a ${ship.design.size}`),
  ];
}

/** All that the map shows, in lines of Discord Markdown. */
export function systemText(view: CampaignView, planned?: Campaign): string[] {
  const request = { view, planned: planned ?? view };
  const shares = players(view).map(({ seat, navy }) => `${sideMark(seat)} ${plain(navy.name)} ${incomeOf(view, seat)}`);
  return [
    `**${plain(view.system.name)}** · ${titleOf(request)}`,
    `Income: ${shares.join(', ')}. Holding ${incomeToWin(view)} for ${counted(view.terms.turnsToWin, 'turn')} running wins.`,
    ...(view.open.length === 0 ? ['Spectators see only the task forces that are in battle.'] : []),
    ...view.system.places.flatMap((place) => placeLines(request, place)),
  ];
}

/** The map for a screen reader, in as much detail as fits. */
export function systemAlt(request: SystemRequest): string {
  const { view } = request;
  const { places } = view.system;
  const listed = (heading: string, items: string[]): string =>
    items.length > 0 ? `${heading} ${items.join(', ')}` : '';
  const battles = places.flatMap(({ id, name }) => (isContested(view, id) ? name : []));
  const taken = places.flatMap(({ id, name }) => (capturesIn(request).includes(id) ? name : []));
  const forces = places.flatMap((place) =>
    sightedAt(request, place.id).map(({ id, sizes, heading }) => {
      const order = heading === null ? '' : ` ordered to ${placeOf(view.system, heading).name}`;
      return `${id} (${counted(sizes.length, 'ship')}) at ${place.name}${order}`;
    }),
  );
  const version = (withPlaces: boolean, withForces: boolean): string => {
    const holdings = players(view).map(({ seat, navy }) => {
      const held = placesOf(view, seat).map(({ name }) => name);
      const what = withPlaces && held.length > 0 ? held.join(', ') : counted(held.length, 'place');
      return `${realmName(view, seat)}, ${navy.name}, holds ${what}, for an income of ${incomeOf(view, seat)}`;
    });
    const sentences = [
      `Map of ${view.system.name}`,
      titleOf(request),
      ...holdings,
      `An income of ${incomeToWin(view)} is over half`,
      listed('Battle at', battles),
      listed('Just taken:', taken),
      withForces && listed('Task forces:', forces),
    ];
    return oneLine(`${sentences.filter(Boolean).join('. ')}.`);
  };
  return fullestAlt([version(true, true), version(false, true), version(true, false), version(false, false)]);
}
