// The odds of a small quick battle, by summing over every outcome. It shares no code with the rules.

const HULLS = { dreadnought: [6, 6], cruiser: [4, 4], transport: [2, 2] };
const STOCK = [
  { id: 'bombardment-cannon', shots: 1, hit: 0, strength: 2, stat: 'strength' },
  { id: 'missile-barrage', shots: 1, hit: 2, strength: 0, stat: 'strength' },
  { id: 'anti-ship-gun', shots: 2, hit: 0, strength: 0, stat: 'strength' },
  { id: 'drop-pods', shots: 1, hit: 3, strength: 0, stat: 'close' },
];

const under = (number) => Math.min(10, Math.max(0, number - 1)) / 10;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const alive = (structure) => structure.flatMap((left, ship) => (left > 0 ? [ship] : []));
const ways = (of, some) => (some === 0 ? 1 : (ways(of - 1, some - 1) * of) / some);
const binomial = (tries, chance) =>
  Array.from({ length: tries + 1 }, (_, some) => [
    some,
    ways(tries, some) * chance ** some * (1 - chance) ** (tries - some),
  ]);

/** A distribution is a list of [outcome, chance]. This follows each outcome with `next`, and merges equal results. */
function andThen(outcomes, next) {
  const merged = new Map();
  for (const [outcome, chance] of outcomes)
    for (const [result, further] of next(outcome)) {
      const key = JSON.stringify(result);
      merged.set(key, (merged.get(key) ?? 0) + chance * further);
    }
  return [...merged].map(([key, chance]) => [JSON.parse(key), chance]);
}

/** The defender's structure after a volley. */
function volley(attacker, firing, defender, structure) {
  const targets = alive(structure);
  let outcomes = [[{ unhit: structure, left: structure }, 1]];
  for (const weapon of [...STOCK, ...(attacker.weapons ?? [])]) {
    const mounts = firing.flatMap((ship) => attacker.ships[ship].weapons).filter((id) => id === weapon.id).length;
    const strength = attacker.commander[weapon.stat] + weapon.strength;
    outcomes = andThen(outcomes, (before) =>
      andThen(binomial(mounts * weapon.shots, under(attacker.commander.ranged + weapon.hit)), (hits) =>
        targets
          .toSorted((a, b) => before.unhit[b] - before.unhit[a])
          .reduce(
            (soFar, ship, rank) => {
              const share = Math.ceil((hits - rank) / targets.length);
              const save = defender.commander.survivability + HULLS[defender.ships[ship].hull][1] - strength;
              return andThen(soFar, ({ unhit, left }) =>
                binomial(share, 1 - Math.min(0.9, under(save))).map(([lost, chance]) => [
                  {
                    unhit: unhit.with(ship, unhit[ship] - share),
                    left: left.with(ship, Math.max(0, left[ship] - lost)),
                  },
                  chance,
                ]),
              );
            },
            [[before, 1]],
          ),
      ),
    );
  }
  return andThen(outcomes, ({ left }) => [[left, 1]]);
}

function initiative([blue, red]) {
  const leads = Array.from(
    { length: 100 },
    (_, n) => (n % 10) + blue.commander.tactics - Math.floor(n / 10) - red.commander.tactics,
  );
  const chance = leads.filter((lead) => lead > 0).length / leads.filter((lead) => lead !== 0).length;
  return [
    [0, chance],
    [1, 1 - chance],
  ];
}

/** Both sides' structure after a round's shooting. */
function shooting(sides, state) {
  return andThen(initiative(sides), (first) => {
    const [us, them, ours] = [sides[first], sides[1 - first], state[first]];
    const [striker, ...rest] = alive(ours).sort((a, b) => us.ships[b].weapons.length - us.ships[a].weapons.length);
    return andThen(volley(us, [striker], them, state[1 - first]), (theirs) => {
      const ourEnds = volley(them, alive(theirs), us, ours);
      return andThen(volley(us, rest, them, theirs), (theirEnd) =>
        ourEnds.map(([ourEnd, chance]) => [first === 0 ? [ourEnd, theirEnd] : [theirEnd, ourEnd], chance]),
      );
    });
  });
}

/** The chances of [the first side, the second, a draw]. The limit of 100 rounds is left out. */
export function exactOdds(sides) {
  const known = new Map();
  function from(state) {
    const [blue, red] = state.map(total);
    if (blue === 0 || red === 0) return [Number(blue > 0), Number(red > 0), Number(blue === red)];
    if (known.has(String(state))) return known.get(String(state));
    const odds = [0, 0, 0];
    let unchanged = 0;
    for (const [after, chance] of shooting(sides, state)) {
      if (String(after) === String(state)) {
        unchanged = chance;
        continue;
      }
      const gap = blue - total(after[0]) - (red - total(after[1]));
      const loser = gap > 0 ? 0 : 1;
      const wiped = after.some((side) => total(side) === 0);
      const stays = gap === 0 || wiped ? 1 : under(sides[loser].commander.intelligence - Math.abs(gap));
      odds[1 - loser] += chance * (1 - stays);
      for (const [result, share] of from(after).entries()) odds[result] += chance * stays * share;
    }
    known.set(
      String(state),
      odds.map((share) => share / (1 - unchanged)),
    );
    return known.get(String(state));
  }
  return from(sides.map(({ ships }) => ships.map(({ hull }) => HULLS[hull][0])));
}
