import type { Stats } from './worth.ts';

/** The power of the excess that is charged: twice a limit costs 7% more. */
const POWER = 0.1;
/** Hull is cheap for a ship with few guns, but one that cannot be sunk holds any ground. Past this it pays in proportion. */
const MOST_HULL = 400;

const most = (values: number[]): number => Math.max(0, ...values);

/** Each trait, over a limit that no stock design passes. */
function excesses({ weapons, wings, engines, armor, hull }: Stats): number[] {
  const guns = weapons.filter(({ defensive }) => !defensive);
  const aims = [...guns, ...wings];
  const hit = ({ damage }: (typeof aims)[number]): number => Math.max(damage.hull, damage.crew);
  const volley =
    guns.reduce((sum, gun) => sum + gun.shots * hit(gun), 0) + most(wings.map((wing) => wing.craft * hit(wing)));
  return [
    most(aims.map(({ range }) => range[1])) / 10,
    most(aims.map(({ accuracy, computers }) => most(accuracy) + computers)) / 6,
    most(aims.map(hit)) / 12,
    volley / hull / 2.5,
    engines.move / 13,
    engines.turn / 5,
    (1 + armor.value) / (armor.kind === 'standard' ? 2 : 5),
  ];
}

/** The formula is least sure far from the stock designs, and a designer keeps only its bargains. So extremes pay this factor. */
export function premiumOf(design: Stats): number {
  const bulk = Math.max(1, design.hull / MOST_HULL);
  return excesses(design).reduce((factor, excess) => factor * Math.max(1, excess) ** POWER, bulk);
}
