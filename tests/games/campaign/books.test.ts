import { expect, test } from 'vitest';
import { admiraltyOrders } from '../../../src/games/campaign/captain/admiralty.ts';
import { fightMeeting } from '../../../src/games/campaign/captain/autoplay.ts';
import { captainsCampaign } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { rehearse } from '../../../src/games/campaign/rules/orders/carry-out.ts';
import { areEnemies } from '../../../src/games/campaign/rules/realms.ts';
import { campaignRules } from '../../../src/games/campaign/rules/rules.ts';
import { campaignUmpire } from '../../../src/games/campaign/rules/umpire.ts';
import { scarsSchema } from '../../../src/games/campaign/rules/vessel.ts';
import { seededDice, seededRoll } from '../../../src/lib/dice/seeded.ts';
import { Refusal } from '../../../src/lib/refusal.ts';

const content = campaignStock();
const WARS = 8;

function booksOf({ realms, forces }) {
  const ships = forces.flatMap(({ seat, ships }) =>
    ships.map(({ id, crew, pilots }) => [id, { seat, souls: crew + pilots }]),
  );
  expect(new Set(ships.map(([id]) => id)).size).toBe(ships.length);
  return {
    credits: Object.fromEntries(realms.map(({ seat, treasury }) => [seat, treasury])),
    ships: Object.fromEntries(ships),
  };
}

/** Keeps the books from the events alone. A ship may leave them only with nobody aboard. */
function enter({ credits, ships }, { type, kind, seat, ship, by, cost = 0, credits: paid = 0, souls = 0 }) {
  if (cost || paid) credits[seat] += paid - cost;
  if (type === 'built' || kind === 'spawn') ships[ship.id] ??= { seat, souls: 0 };
  if (souls) ships[ship.id].souls += souls;
  if (type === 'captured') ships[ship.id].seat = by;
  if ((type === 'lost' || kind === 'remove') && ships[ship.id].souls === 0) delete ships[ship.id];
}

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

/** Any input at all, and often an illegal one. */
function randomInput(campaign, roll, dice) {
  const pick = (some) => some[roll(Math.max(1, some.length)) - 1];
  const anySeat = () => roll(4) - 1;
  const place = () => pick(campaign.system.places).id;
  const vessels = campaign.forces.flatMap(({ ships }) => ships);
  const meeting = pick(campaign.meetings);
  const seat = pick(campaignRules.awaited(campaign));

  if (roll(4) === 1) {
    const ship = pick(vessels)?.id ?? '';
    const stat = pick(['crew', 'pilots', 'max-crew', 'hull', 'experience']);
    const ruling = pick([
      { type: 'edit', ship, stat, value: pick(['-1', '+5', '2']) },
      { type: 'remove', ship },
      {
        type: 'spawn',
        seat: pick([null, anySeat()]),
        design: pick(pick(content.navies).designs).id,
        name: null,
        at: place(),
      },
      { type: 'move', force: pick(campaign.forces)?.id ?? '', to: place() },
      { type: 'grant', seat: anySeat(), credits: roll(200) - 100 },
      { type: 'cede', seat: pick([null, anySeat()]), place: place() },
      {
        type: 'event',
        title: 'Flare',
        text: '',
        place: place(),
        income: '+3',
        shipyard: pick([null, '0']),
        lane: place(),
      },
      { type: 'revive', seat: anySeat(), at: null },
      { type: 'conduct', battles: pick(['quick', 'players']), review: roll(2) === 1 },
      { type: 'settle', place: meeting?.place ?? place(), winner: pick([null, anySeat()]) },
    ]);
    return campaignUmpire.rule(campaignRules.view(campaign, 'all'), ruling, content, roll(2) === 1).input;
  }
  if (meeting && (seat === undefined || roll(3) === 1)) {
    const ships = vessels
      .filter(({ id }) => meeting.sides.some((side) => side.ships.includes(id)))
      .map((ship) => ({
        ...{ id: ship.id, experience: roll(4) - 1, kills: 0 },
        fate: pick(['active', 'withdrawn', 'beaten', 'disabled', 'destroyed']),
        scars: { ...scarsSchema.parse(ship), hull: roll(ship.hull), crew: roll(ship.crew + 3) - 1, marines: 0 },
      }));
    const made = { winner: pick([null, ...meeting.sides.map(({ team }) => team)]), ships };
    const isReal = meeting.kind === 'quick' && roll(2) === 1;
    return { type: 'result', battle: meeting.id, outcome: isReal ? fightMeeting(campaign, meeting, dice) : made };
  }
  if (seat === undefined) return { type: 'release', narration: '' };
  if (roll(10) === 1) return { type: roll(12) === 1 ? 'concede' : 'retract', seat: anySeat() };
  const own = campaign.forces.filter((force) => force.seat === seat);
  const wild = Array.from({ length: 5 }, () => {
    const { id: force = '', ships = [] } = pick(own) ?? {};
    const ship = pick(ships)?.id ?? '';
    return pick([
      { kind: 'move', force, to: place() },
      { kind: 'split', force, ships: [ship], into: `${force.slice(0, 2)}${roll(12)}` },
      { kind: 'merge', force, into: pick(own)?.id ?? '' },
      { kind: pick(['repair', 'resupply']), force, ship: pick([null, ship]) },
      { kind: 'refit', ship, refit: pick(campaign.refits).id },
      { kind: 'appoint', ship, officer: 'commander' },
      { kind: 'give', seat: anySeat(), credits: roll(30) - 5 },
      { kind: 'ally', seat: anySeat(), on: roll(2) === 1 },
    ]);
  });
  const view = campaignRules.view(campaign, seat);
  const orders = [...wild, ...admiraltyOrders(view, seat)];
  return { type: 'commit', seat, orders: roll(6) === 1 ? orders : rehearse(view, seat, orders).accepted };
}

/** A view must be the same whatever the others' books, orders and ships' sheets hold. */
function checkFog(campaign, seat) {
  const other = {
    ...campaign,
    realms: campaign.realms.map((realm) =>
      realm.seat === seat
        ? realm
        : { ...realm, treasury: -1, shipsNumbered: -1, doctrine: null, orders: realm.orders && ['x'] },
    ),
    forces: campaign.forces.map((force) =>
      areEnemies(campaign, seat, force.seat)
        ? { ...force, from: 'x', ships: force.ships.map(({ design }) => ({ design: { size: design.size } })) }
        : force,
    ),
  };
  expect(campaignRules.view(other, seat)).toEqual(campaignRules.view(campaign, seat));
}

/** Plays a war, and gives the kinds of event that it had. The bookkeeper never hears of those of the `hidden` kind. */
function audit(seed, hidden = null) {
  const [roll, dice] = [seededRoll(`books ${seed}`), seededDice(`books ${seed}`)];
  let campaign = captainsCampaign(content, content.systems[0], content.navies);
  const books = booksOf(campaign);
  const seen = new Set();
  for (let go = 0; !campaign.result; go++) {
    expect(go).toBeLessThan(1000);
    // Frozen, so that a change to either throws.
    const input = frozen(randomInput(frozen(campaign), roll, dice));
    const applied = input && campaignRules.apply(campaign, input, dice);
    if (applied instanceof Refusal) seen.add('refusal');
    if (!applied?.state) continue;
    campaign = applied.state;
    for (const event of applied.events) {
      const kind = event.kind ?? event.type;
      seen.add(kind);
      if (kind !== hidden) enter(books, campaignRules.schemas.event.parse(event));
    }
    expect(booksOf(campaign), 'the books').toEqual(books);
    expect(Math.min(...Object.values(books.credits))).toBeGreaterThanOrEqual(0);
    if (!campaign.result && go % 5 === 0) checkFog(campaign, roll(4) - 1);
  }
  campaignRules.schemas.state.parse(campaign);
  return [...seen];
}

test('no ship, crew or credit appears or vanishes without a logged cause', () => {
  const seen = Array.from({ length: WARS }, (_, seed) => audit(seed)).flat();
  const causes = 'built lost captured recrewed repaired resupplied refitted appointed gave income dropped refusal';
  expect(seen).toEqual(expect.arrayContaining(`${causes} edit remove spawn grant held`.split(' ')));
});

test.each(['income', 'lost', 'captured', 'recrewed', 'grant'])('the audit fails if no %s event is logged', (hidden) => {
  expect(() => {
    for (let seed = 0; seed < WARS; seed++) audit(seed, hidden);
  }).toThrow('the books');
});
