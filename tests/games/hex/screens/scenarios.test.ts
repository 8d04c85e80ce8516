import { expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { emptyBoard } from '../../../../src/games/hex/play/lineup.ts';
import { shipsOf } from '../../../../src/games/hex/rules/field.ts';
import { alliances } from '../../../../src/games/hex/text/missions.ts';
import { secretHash } from '../../../../src/lib/dice/secret.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { waitForPost } from '../../../support/table.ts';

const secondEdition = () => openTable({ service: { edition: undefined, newSecret: () => 'secret' } });

test('an unrated lobby shows the map and how to win, and the battle is fought on that map', async () => {
  const table = await secondEdition();
  const { sandbox, players } = table;
  const [blue, red] = players;
  await blue.command('battle new', { scenario: 'pirate-hunt', rated: false });
  const lobby = await waitForPost(sandbox, blue.channelId, /To win/);
  expect(said(lobby)).toContain('2 players');
  expect(said(lobby)).toContain('X1 is worth 3 points to an enemy who puts it out of action.');
  expect(lobby.files[0].description).toMatch(/Pirate hunt: \d turns.*Red deploys/);

  await red.command('battle join', { fleet: 'Lane Patrol' });
  await red.command('battle join', { fleet: 'Outriders' });
  await red.command('battle start');
  for (const each of [blue, red]) await each.command('battle deploy', { formation: 'line' });
  const view = await table.viewOf(red, 1);
  const written = stockContent(2).scenarios.find(({ id }) => id === 'pirate-hunt');
  expect(view.scenario.terrain?.length).toBeGreaterThan(0);
  expect(view.scenario.terrain).toEqual(emptyBoard(written, secretHash('secret')).scenario.terrain);
  expect(view.sides[1].navy.id).toBe('veyari');
  // The captain has deployed the pirates, and given their orders.
  expect(view).toMatchObject({ step: 1, awaited: [0, 1] });
});

test('the lobby says who is allied, if anyone is', () => {
  const told = stockContent(2).scenarios.flatMap(alliances);
  expect(told).toEqual(['**Teams.** Blue and Gold against Red and Violet.']);
});

test('each seat has its own points, and the computer fills its own and starts at once', async () => {
  const table = await secondEdition();
  const [blue] = table.players;
  const refused = await blue.command('battle new', { scenario: 'last-stand', fleet: 'Home Squadron' });
  expect(said(refused)).toContain("Blue's seat allows 250");
  const opened = await blue.command('battle new', { scenario: 'last-stand', computer: 'cadet' });
  // On PostgreSQL, the refused game has used up a number.
  const id = Number(/Game (\d+) is open/.exec(opened.text)[1]);
  await blue.command('battle deploy', { formation: 'line' });
  await blue.press(await blue.command('battle concede'), 'Concede');
  const red = shipsOf(await table.viewOf(blue, id), 1);
  expect(red.reduce((sum, { design }) => sum + design.cost, 0)).toBeGreaterThan(400);
});

test("a GM's neutrals take no seat, and are in sight while the fleets deploy", async () => {
  const table = await secondEdition();
  const [blue] = table.players;
  await blue.command('battle new', { scenario: 'hulk', computer: 'cadet' });
  expect(await table.db.seat.count()).toBe(2);
  expect(said(await blue.command('battle status'))).toContain('Argosy');
});
