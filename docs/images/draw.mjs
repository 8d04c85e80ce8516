// Redraws the pictures of the docs and the README: node scripts/setup.mjs && node docs/images/draw.mjs [FOLDER]
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mustered, positionsOf } from '../../dist/bench/positions.js';
import { admiraltyOrders } from '../../dist/src/games/campaign/captain/admiralty.js';
import { playCampaign } from '../../dist/src/games/campaign/captain/autoplay.js';
import { captainsCampaign } from '../../dist/src/games/campaign/content/setup.js';
import { campaignStock } from '../../dist/src/games/campaign/content/stock.js';
import { drawSystem } from '../../dist/src/games/campaign/pictures/map.js';
import { rehearse } from '../../dist/src/games/campaign/rules/orders/carry-out.js';
import { campaignRules } from '../../dist/src/games/campaign/rules/rules.js';
import { shortlist } from '../../dist/src/games/hex/captain/planning/shortlist.js';
import { shotsIn } from '../../dist/src/games/hex/pictures/layout/scene.js';
import { drawMap } from '../../dist/src/games/hex/pictures/map/map.js';
import { drawSheet } from '../../dist/src/games/hex/pictures/sheet/sheet.js';
import { formation } from '../../dist/src/games/hex/rules/board/deployment.js';
import { endOf } from '../../dist/src/games/hex/rules/board/path.js';
import { hexBattle } from '../../dist/src/games/hex/rules/rules.js';
import { view } from '../../dist/src/games/hex/rules/view.js';
import { drawRound } from '../../dist/src/games/quick/pictures/picture.js';
import { readyForces } from '../../dist/src/games/quick/play/forces.js';
import { fightOut } from '../../dist/src/games/quick/rules/rules.js';
import { seededDice } from '../../dist/src/lib/dice/seeded.js';

const posted = ({ battle, events }) => drawMap({ view: view(battle, 'public'), events });
const start = mustered('standard', 6, 2, 2);
const small = positionsOf(start);
const gallery = [0, 1, 2, 3].flatMap((first) => positionsOf(mustered('standard', 6, first, 2), 'gallery'));
const placements = formation(start, 0, 'wedge');
const deploying = hexBattle.apply(start, { type: 'deploy', seat: 0, placements }, seededDice('docs')).state;
const [line, wall] = readyForces(2);
const quick = fightOut([line.force, wall.force], seededDice('gallery'));

/** The step with the most lines of fire. */
function fiercest(positions) {
  const attacks = ({ events }) => shotsIn(events).length;
  return positions.toSorted((a, b) => attacks(b) - attacks(a))[0];
}

/** A ship's map in the order panel. */
function choices(seen, id) {
  const ship = seen.ships.find((each) => each.id === id);
  const moves = shortlist(seen, ship, []).filter(({ letter }) => letter);
  const destinations = moves.map(({ letter, order }) => ({ letter, ...endOf(ship, order.path) }));
  return drawMap({ view: seen, focus: id, destinations, offered: moves.map(({ order }) => order) });
}

/** The first map of a war between captains that shows a battle, a planned move and a ship being built. */
function midCampaign() {
  const content = campaignStock();
  const tessaly = content.systems.find(({ id }) => id === 'tessaly');
  const moments = [];
  playCampaign(captainsCampaign(content, tessaly, content.navies), seededDice('gallery'), (_, now) =>
    moments.push(now),
  );
  for (const campaign of moments.filter(({ turn, meetings }) => turn >= 4 && meetings.length > 0)) {
    for (const seat of campaignRules.awaited(campaign)) {
      const seen = campaignRules.view(campaign, seat);
      const planned = rehearse(seen, seat, admiraltyOrders(seen, seat)).campaign;
      if (planned.slips.length > 0 && planned.forces.some(({ heading }) => heading))
        return drawSystem({ view: seen, planned });
    }
  }
  throw new Error('This war has no such moment. Try another seed.');
}

const pictures = {
  system: midCampaign(),
  quick: drawRound(
    quick.battle,
    quick.events.findLast(({ type }) => type === 'round'),
  ),
  deployment: drawMap({ view: view(deploying, 0) }),
  battle: posted(fiercest(gallery.filter(({ battle }) => battle.score))),
  melee: posted(fiercest(positionsOf(mustered('fleet-action', 12, 2, 2)))),
  own: drawMap({ view: view(small[2].battle, 0), focus: 'A1' }),
  choices: choices(view(small.find(({ battle }) => battle.turn === 2).battle, 0), 'A1'),
  record: drawSheet(view(small[4].battle, 0), 'A1'),
};
const [folder = fileURLToPath(new URL('.', import.meta.url))] = process.argv.slice(2);
for (const [name, drawn] of Object.entries(pictures)) {
  await writeFile(join(folder, `${name}.png`), (await drawn).png);
}
