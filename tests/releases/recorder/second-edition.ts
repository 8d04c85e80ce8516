// What the bot stores as it is shipped: games of the second edition, leagues and the club.
import { said } from '../../support/hexfleet.ts';
import { accepted } from '../../support/release.ts';
import { SMALL } from './whole-games.ts';

const FOUR = [...SMALL, 'Raiding Party', 'Survey Cluster'];
const TEAMS = { teams: 2, system: 'random', battles: 'captains' };

/** A league that has started, and a way to reach the matches under way. */
async function startLeague(studio, name, size, options) {
  const [opener, ...others] = studio.players.slice(0, size);
  const league = await studio.open(name, opener, 'league new', options);
  for (const who of others) await league.at(who, 'league join');
  await league.at(opener, 'league start');
  return {
    ...league,
    async matches() {
      await studio.pass(0);
      await studio.delivered();
      const games = await studio.db.game.findMany({
        where: { parentId: league.id, status: 'playing' },
        orderBy: { id: 'asc' },
      });
      return games.map(({ id, childKey }) => studio.named(`${name}-match-${childKey}`, id));
    },
  };
}

export async function playSecondEdition(studio) {
  const hex = await studio.hex('hex', SMALL, { pace: 'turn', scenario: 'duel' });
  await hex.play(hex.byPlan);
  const quick = await studio.quick('quick');
  await quick.play(quick.byHand);

  const war = await studio.war('war', FOUR, { ...TEAMS, turns: 3 });
  const { system } = await war.state();
  const place = system.places.find(({ id }) => !system.homes.includes(id));
  for (const force of ['AF1', 'CF1']) await war.gm('move', { force, to: place.name });
  await war.play(war.pass);

  const league = await startLeague(studio, 'league', 3, { format: 'round-robin', game: 'quick' });
  for (let round = 1; round <= 3; round++) for (const match of await league.matches()) await match.play(match.byHand);
  await studio.pass(0);
}

export async function halfPlaySecondEdition(studio) {
  const [blue, red, third] = studio.players;
  const hex = await studio.hex('open-hex', SMALL, { pace: 'turn', scenario: 'standard' });
  await hex.play(hex.byPlan, 2);
  await hex.byPlan(red);
  await hex.at(blue, 'order move', { ship: 'A2', path: 'R' });
  const quick = await studio.quick('open-quick');
  await quick.play(quick.byHand, 3);

  const war = await studio.war('open-war', FOUR, TEAMS);
  await war.play(war.pass, FOUR.length);
  accepted(await blue.choose(await war.at(blue, 'campaign orders'), /^Move a task force/, /^Move AF1/));
  await war.pass(red);

  const options = { format: 'swiss', game: 'hex', scenarios: 'duel', veterans: true };
  const [decided] = await (await startLeague(studio, 'open-league', 4, options)).matches();
  await decided.confirm('end', { winner: '0' });
  await studio.pass(0);

  accepted(await third.command('play', { pace: 'turn' }));
  await studio.delivered();
}

/** Shows the panels from which the rest can be reached. None of this changes what is stored. Returns the ratings. */
export async function showClubPanels({ players: [blue], games }) {
  for (const command of ['profile', 'quick commander']) accepted(await blue.command(command));
  for (const [name, command] of [
    ['open-hex', 'orders'],
    ['open-league', 'league table'],
    ['open-league', 'league leave'],
  ])
    accepted(await blue.command(command, { game: String(games[name]) }));
  const board = async (game) => said(accepted(await blue.command('leaderboard', { game })));
  return { leaderboards: { hex: await board('hex'), quick: await board('quick') } };
}
