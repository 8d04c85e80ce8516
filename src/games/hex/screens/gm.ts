import { readGame } from '../../../engine/game.ts';
import type { Wish } from '../../../engine/gm/decree.ts';
import { Refused } from '../../../engine/refused.ts';
import { numberText } from '../../../lib/rulings/edit-text.ts';
import type { Ruling } from '../../../lib/rulings/ruling.ts';
import { choice, type Group, integer, required, text } from '../../../ui/command.ts';
import type { Context } from '../../../ui/context.ts';
import { gmAction, ruled, SIDES, secret } from '../../../ui/gm/act.ts';
import { plain } from '../../../ui/text/text.ts';
import { BATTLE } from '../play/kind.ts';
import { areaText, type GroundWish, groundWishSchema } from '../rules/rulings/ground.ts';

async function inBattle(context: Context, id: number, wish: GroundWish): Promise<Wish> {
  if ((await readGame(context, id)).kind === BATTLE.id) return ruled(wish);
  throw new Refused(
    'battles-only',
    `Game ${id} is no hex battle, so it has no terrain or score. Use this in a battle's thread.`,
  );
}

/** The subcommands of `/gm` that only a hex battle takes. */
export const boardGroup: Group = {
  description: "A hex battle's terrain and score",
  subcommands: {
    add: gmAction(
      'Add terrain',
      {
        kind: required(choice('What it is', { planet: 'Planet', asteroids: 'Asteroids', nebula: 'Nebula' })),
        at: required(text('Its centre, such as 1012', 40)),
        radius: integer('By default 0: one hex', 0, 99),
        secret,
      },
      ({ kind, at, radius = 0 }, context, id) => inBattle(context, id, { type: 'add-terrain', kind, at, radius }),
    ),
    remove: gmAction(
      'Remove an area of terrain',
      { at: required(text('Any hex of it', 40)), secret },
      ({ at }, context, id) => inBattle(context, id, { type: 'remove-terrain', at }),
    ),
    score: gmAction(
      "Change a team's score",
      { side: required(choice('Whose', SIDES)), value: required(text('Such as 4, +2 or -1', 20)), secret },
      ({ side, value }, context, id) => inBattle(context, id, { type: 'score', seat: Number(side), value }),
    ),
  },
};

export function rulingText(ruling: Ruling): string {
  const wish = groundWishSchema.safeParse(ruling).data;
  if (!wish) return plain(ruling.type);
  if (wish.type === 'score') return plain(numberText(`${SIDES[wish.seat]}'s score`, wish.value));
  const at = plain(wish.at);
  return wish.type === 'add-terrain'
    ? `add ${areaText(wish.kind, at, wish.radius)}`
    : `remove the area of terrain that holds ${at}`;
}
