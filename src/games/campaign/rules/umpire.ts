import { chooseFrom } from '../../../lib/names.ts';
import type { Words } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { type Named, openly, type Umpire } from '../../../lib/rulings/ruling.ts';
import { listed } from '../../../lib/rulings/stat.ts';
import { counted, oneOf } from '../../../lib/wording.ts';
import { type Catalogue, designsIn, findDesign } from '../../hex/rules/rulings/catalogue.ts';
import type { CampaignEventOf } from './events.ts';
import { ledgerOf } from './ledger.ts';
import { neutralOf, realmName, sideOf } from './realms.ts';
import { findPlace, findShip } from './rulings/find.ts';
import { deed } from './rulings/phrases.ts';
import { makeRuling } from './rulings/ruled.ts';
import type { RulingOf } from './rulings/ruling.ts';
import { rulingSchema } from './rulings/ruling.ts';
import { sheetOf } from './rulings/sheet.ts';
import type { Campaign, CampaignInput, CampaignView, LoggedRuling, Meeting } from './state.ts';
import { scheduleOf, squadronOf } from './story/story.ts';
import { placeOf } from './system.ts';

type Verdict = ReturnType<Umpire<CampaignView, CampaignInput, Catalogue>['rule']>;

const winnerOf = (view: Campaign, seat: number | null): string | null => (seat === null ? null : realmName(view, seat));
const sidesOf = (view: Campaign, { sides }: Meeting): string[] => sides.map(({ seat }) => realmName(view, seat));

function battles(campaign: Campaign): Named[] {
  return campaign.meetings.map((meeting) => ({
    value: placeOf(campaign.system, meeting.place).name,
    detail: sidesOf(campaign, meeting).join(', '),
  }));
}

/** Every ship is left as it went in, and the losers fall back. */
function settle(campaign: Campaign, ruling: RulingOf<'settle'>): Verdict {
  const place = findPlace(campaign, ruling.place);
  if (place instanceof Refusal) return place;
  const meeting = campaign.meetings.find((each) => each.place === place.id);
  const open = battles(campaign).map(({ value }) => value);
  if (!meeting) return new Refusal('no-battle', `No battle is under way at ${place.name}. ${chooseFrom(open)}`);
  const side = meeting.sides.find(({ seat }) => [seat, sideOf(campaign, seat)].includes(ruling.winner ?? -1));
  const winner = ruling.winner === null ? null : side?.team;
  if (winner === undefined)
    return new Refusal('no-seat', `That side is not in the battle. Name ${oneOf(sidesOf(campaign, meeting))}.`);
  const told = deed('settled', place.name, winnerOf(campaign, side?.seat ?? null));
  return {
    input: { type: 'result', battle: meeting.id, outcome: { winner, settled: true, ships: [] } },
    ...openly(told),
  };
}

/** Of a change to one side's forces or books, the others learn only whose they are. */
function inPublic(view: Campaign, { kind, seat, text }: CampaignEventOf<'ruled'>): Words {
  if (seat === null) return text;
  return kind === 'schedule' ? deed('unseen-schedule') : deed('unseen', realmName(view, seat), kind);
}

function change(campaign: Campaign, ruling: LoggedRuling, secret: boolean): Verdict {
  const now = ledgerOf(campaign);
  const refusal = makeRuling(now, ruling, secret);
  if (refusal) return refusal;
  const changes = now.events.filter((event) => event.type === 'ruled');
  const told = inPublic(campaign, changes[0] as CampaignEventOf<'ruled'>);
  return { input: { type: 'ruling', ruling, secret }, told, detail: deed('each', ...changes.map(({ text }) => text)) };
}

export const campaignUmpire: Umpire<CampaignView, CampaignInput, Catalogue> = {
  traits: { conduct: { open: true }, settle: { open: true, asksFirst: true } },
  ships: (view) =>
    view.forces.flatMap(({ seat, ships }) =>
      ships.map(({ id, name, design }) => ({ value: id, detail: `${name}, ${realmName(view, seat)} ${design.name}` })),
    ),
  stats(view, typed) {
    const found = findShip(view, typed);
    return found instanceof Refusal ? [] : listed(sheetOf(found.ship).stats);
  },
  designs: (_view, catalogue) => designsIn(catalogue),
  places: ({ system }) => system.places.map(({ name, income }) => ({ value: name, detail: `income ${income}` })),
  forces: (view) =>
    view.forces.map(({ id, seat, at, ships }) => ({
      value: id,
      detail: `${realmName(view, seat)}, ${counted(ships.length, 'ship')} at ${placeOf(view.system, at).name}`,
    })),
  battles,
  neutrals: (view) =>
    [...view.forces, ...view.contacts]
      .filter(({ seat }) => seat === neutralOf(view))
      .map(({ id, at }) => ({ value: id, detail: `at ${placeOf(view.system, at).name}` })),
  events: (view) => scheduleOf(view).map(({ title, turn }) => ({ value: title, detail: `turn ${turn}` })),
  rule(campaign, wanted, catalogue, secret = false) {
    const ruling = rulingSchema.parse(wanted);
    if (ruling.type === 'end') return { input: ruling, ...openly(deed('ended', winnerOf(campaign, ruling.winner))) };
    if (ruling.type === 'release') return { input: ruling, ...openly(deed('released', campaign.turn)) };
    if (ruling.type === 'settle') return settle(campaign, ruling);
    if (ruling.type === 'schedule') {
      const { type, title, text, ...rest } = ruling;
      const ships = squadronOf(rest.ships, catalogue);
      if (ships instanceof Refusal) return ships;
      return change(campaign, { type, episode: { ...rest, title: title.trim(), text: text.trim(), ships } }, secret);
    }
    if (ruling.type !== 'spawn') return change(campaign, ruling, secret);
    const offer = findDesign(
      catalogue,
      ruling.design,
      campaign.realms.find(({ seat }) => seat === ruling.seat)?.navy.id,
    );
    return offer instanceof Refusal ? offer : change(campaign, { ...ruling, design: offer.design }, secret);
  },
};
