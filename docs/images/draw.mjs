// Redraws the pictures of the docs and the README: node scripts/setup.mjs && node docs/images/draw.mjs
import { writeFile } from 'node:fs/promises';
import { mustered, positionsOf } from '../../dist/bench/positions.js';
import { stockContent } from '../../dist/src/content/stock.js';
import { seededDice } from '../../dist/src/dice/seeded.js';
import { drawMap } from '../../dist/src/render/map/map.js';
import { drawRound } from '../../dist/src/render/quick/picture.js';
import { drawRecord } from '../../dist/src/render/record/record.js';
import { formation } from '../../dist/src/rules/battle/deployment.js';
import { hexBattle } from '../../dist/src/rules/battle/rules.js';
import { view } from '../../dist/src/rules/battle/view.js';
import { fightOut } from '../../dist/src/rules/quick/rules.js';
import { readyForces } from '../../dist/src/service/quick/forces.js';

const posted = ({ battle, events }) => drawMap({ view: view(battle, 'public'), events });
const start = mustered('standard', 6, 2);
const small = positionsOf(start);
const placements = formation(start, 0, 'wedge');
const deploying = hexBattle.apply(start, { type: 'deploy', seat: 0, placements }, seededDice('docs')).state;
const [line, wall] = readyForces({ content: stockContent() });
const quick = fightOut([line.force, wall.force], seededDice('gallery'));

const pictures = {
  quick: drawRound(
    quick.battle,
    quick.events.findLast(({ type }) => type === 'round'),
  ),
  deployment: drawMap({ view: view(deploying, 0) }),
  battle: posted(positionsOf(mustered('standard', 6, 3), 'gallery')[2]),
  melee: posted(positionsOf(mustered('standard', 12))[2]),
  arcs: drawMap({ view: view(positionsOf(mustered('standard', 6), 'gallery')[1].battle, 0), focus: 'A2' }),
  record: drawRecord(view(small[4].battle, 0), 'A1'),
};
for (const [name, drawn] of Object.entries(pictures)) {
  await writeFile(new URL(`${name}.png`, import.meta.url), (await drawn).png);
}
