import { Refused } from '../../../engine/refused.ts';
import { called, notOneOf } from '../../../lib/names.ts';
import { counted } from '../../../lib/wording.ts';
import type { Message } from '../../../ui/message.ts';
import { plain, sideMark } from '../../../ui/text/text.ts';
import { forcesOf, realmOf, shipsIn } from '../rules/realms.ts';
import type { TaskForce, WarView } from '../rules/state.ts';
import type { Vessel } from '../rules/vessel.ts';
import { drawVessel, forceWords, vesselLine, vesselSheet } from '../text/roster.ts';

/** The ship of these task forces that has this id, this name, or both. */
export function vesselMeant(forces: TaskForce[], typed: string, what: string): { force: TaskForce; ship: Vessel } {
  const all = forces.flatMap((force) => force.ships.map((ship) => ({ force, ship })));
  const found = called(
    typed,
    all,
    ({ ship }) => ship.id,
    ({ ship }) => ship.name,
    ({ ship }) => `${ship.id} ${ship.name}`,
  );
  if (found) return found;
  const known = [...all.map(({ ship }) => ship.id), ...all.map(({ ship }) => ship.name)];
  throw new Refused('unknown-ship', notOneOf(typed, what, known));
}

/** The task forces that the viewer may see in full, their own first. */
export function knownForces({ forces, seat }: WarView): TaskForce[] {
  return forces.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat) || a.seat - b.seat);
}

export function rosterLines(view: WarView): string[] {
  return knownForces(view).flatMap((force) => [
    `${sideMark(force.seat)} **${force.id}** ${plain(forceWords(view, force))}`,
    ...force.ships.map((ship) => vesselLine(view, ship)),
  ]);
}

export function rosterOf({ view }: { view: WarView }): Message {
  const own = view.seat === null ? view.forces : forcesOf(view, view.seat);
  const navy = view.seat === null ? '' : `: ${plain(realmOf(view, view.seat).navy.name)}`;
  const total = `${counted(shipsIn(own).length, 'ship')} in ${counted(own.length, 'task force')}`;
  return {
    text: `### Roster${navy}\n${total}. Name a ship in /campaign roster for its record sheet.`,
    body: rosterLines(view),
  };
}

export async function recordOf(view: WarView, typed: string): Promise<Message> {
  const { force, ship } = vesselMeant(knownForces(view), typed, 'a ship of yours or an ally’s');
  return {
    text: `### ${sideMark(force.seat)} ${ship.id} ${plain(ship.name)}`,
    picture: await drawVessel(view, force, ship),
    body: vesselSheet(view, force, ship),
  };
}
