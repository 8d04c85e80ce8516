import { readGame } from '../../../engine/game.ts';
import { type Entrant, type Hosting, joinGame, type Opened, openGame, type Seating } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { uploadsOf } from '../../../engine/uploads/uploads.ts';
import { EDITIONS, type Edition, editionOf } from '../../../lib/edition.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import { SIDE_NAMES } from '../../../lib/seats.ts';
import { oneOf } from '../../../lib/wording.ts';
import { settleEdition } from '../../hex/play/edition.ts';
import { fleetChoices, usableFleets } from '../../hex/play/fleets.ts';
import { captainsFleet, playersFleet } from '../../hex/play/lineup.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import { myArsenal } from '../../quick/play/forces.ts';
import { DEFAULT_COMMANDER } from '../../quick/rules/fleet.ts';
import { campaignContent } from '../content/kinds.ts';
import { expedition, STARTING_POINTS, USUAL_TURNS } from '../content/setup.ts';
import { usualPlayers, usualSystem } from '../rules/random-system.ts';
import { CAPTAINS_DOCTRINE, PLAYERS_DOCTRINE } from '../rules/setup.ts';
import type { StarSystem } from '../rules/system.ts';
import { mostSharing } from '../rules/victory.ts';
import { CAMPAIGN } from './kind.ts';
import { type CampaignSettings, type Lineup, settingsOf } from './settings.ts';

const BUDGET = { points: STARTING_POINTS, of: 'a campaign' };
export interface CampaignRequest
  extends Hosting,
    Pick<CampaignSettings, 'battleMode' | 'battleMinutes'>,
    Partial<Pick<CampaignSettings, 'turns' | 'battles' | 'review' | 'teams' | 'sharedVictory'>> {
  name?: string;
  system?: string;
  edition?: Edition;
  players?: number;
  /** How many of the seats are the captain's. */
  computers?: number;
  fleet?: string;
}

async function systemFor(caller: Caller, request: CampaignRequest): Promise<{ place: StarSystem; note?: string }> {
  const { system: name, computers = 0, players = computers + 1 } = request;
  const uploads = await uploadsOf(caller);
  const lists = EDITIONS.map((edition) => campaignContent(uploads, edition).systems);
  const [first, ...rest] = lists.flatMap(
    (systems) => (name === undefined ? usualSystem(systems, players) : called(name, systems, byId, byName)) ?? [],
  );
  if (first) return settleEdition(caller, request, [first, ...rest], () => BUDGET);
  throw new Refused('no-system', notOneOf(name ?? '', 'a star system', [...new Set(lists.flat().map(byId))]));
}

export async function campaignEdition(caller: Caller, id: number): Promise<Edition> {
  return editionOf(settingsOf(await readGame(caller, id, CAMPAIGN.id)).system);
}

export async function startingFleets(caller: Caller, edition?: Edition): Promise<Fleet[]> {
  return (await usableFleets(caller, edition)).filter((fleet) => fleetCost(fleet) <= STARTING_POINTS);
}

type Enlist = (wanted: { fleet?: string; computer?: boolean }) => Entrant<CampaignSettings, Lineup>;

/** Reads all that the caller, or a computer that they seat, could bring. */
async function enlister(caller: Caller, edition: Edition): Promise<Enlist> {
  const content = campaignContent(await uploadsOf(caller), edition);
  const choices = await fleetChoices(caller, edition);
  const { commander } = await myArsenal(caller, 1);
  return ({ fleet: name, computer }) => ({
    captain: computer ? 'veteran' : undefined,
    bring({ game, present }) {
      // Like the captain, a player with no fleet of their own gets a navy that nobody has yet.
      const hasNone = present.length > 0 && choices.usable.every((each) => choices.ready.includes(each));
      const fleet =
        (computer || hasNone) && name === undefined
          ? captainsFleet(choices, BUDGET, present, game.id)
          : playersFleet(choices, BUDGET, name);
      return {
        ...fleet,
        ...expedition(content, fleet),
        commander: computer ? DEFAULT_COMMANDER : commander,
        doctrine: computer ? CAPTAINS_DOCTRINE : PLAYERS_DOCTRINE,
      };
    },
  });
}

function checkPartners(seats: number, { teams, sharedVictory }: CampaignRequest): void {
  if (teams && sharedVictory)
    throw new Refused('teams', 'A team always wins together. Leave out either teams or shared-victory.');
  if (teams && (seats % teams > 0 || seats === teams)) {
    const sizes = [2, 3, 4].flatMap((size) => (size * teams <= SIDE_NAMES.length ? `${size * teams}` : []));
    throw new Refused('teams', `${teams} equal teams take ${oneOf(sizes)} players, not ${seats}.`);
  }
  if (sharedVictory && mostSharing(seats) < 2) throw new Refused('teams', 'Shared victory takes at least 3 players.');
}

/** If the captain has every seat but the caller's, it starts at once. */
export async function openCampaign(
  caller: Caller,
  request: CampaignRequest,
): Promise<Opened<Lineup> & { note?: string }> {
  const { computers = 0, turns = USUAL_TURNS, battles = 'players', review = false } = request;
  const { battleMode, battleMinutes, teams, sharedVictory } = request;
  const { place: system, note } = await systemFor(caller, request);
  const homes = system.homes.length;
  const seats = request.players ?? (computers > 0 ? computers + 1 : usualPlayers(system));
  if (seats > homes)
    throw new Refused(
      'players',
      `${system.name} has homes for ${homes} players. Ask for no more, or for the random system.`,
    );
  checkPartners(seats, request);
  if (computers >= seats)
    throw new Refused(
      'players',
      `${request.forOthers ? 'A player takes' : 'You take'} one of the ${seats} seats, so the computer can have ${seats - 1} at most.`,
    );
  if (review && request.gm === null)
    throw new Refused('gm', 'A campaign with no GM has nobody to review its turns. Leave one of those options out.');
  const enlist = await enlister(caller, editionOf(system));
  const seating = await openGame(caller, CAMPAIGN, {
    ...request,
    name: request.name?.trim() || system.name,
    settings: { system, turns, battles, review, battleMode, battleMinutes, teams, sharedVictory },
    seats,
    bring: enlist({ fleet: request.fleet }).bring,
    captains: { ...enlist({ computer: true }), count: computers },
  });
  return { ...seating, note };
}

/** With `computer`, a player seats the captain instead of themselves. */
export async function joinCampaign(
  caller: Caller,
  id: number,
  { seat, ...wanted }: Parameters<Enlist>[0] & { seat?: number },
): Promise<Seating<Lineup>> {
  const enlist = await enlister(caller, await campaignEdition(caller, id));
  return joinGame(caller, CAMPAIGN, id, { ...enlist(wanted), seat, switches: true });
}
