import { Refused } from '../../../engine/refused.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import { counted } from '../../../lib/wording.ts';
import type { Message } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { forceOf, forcesOf, realmOf, shipsIn } from '../rules/realms.ts';
import type { CampaignView, TaskForce } from '../rules/state.ts';
import type { Vessel } from '../rules/vessel.ts';
import { realmMark } from '../text/events.ts';
import { drawVessel, forceWords, vesselLine, vesselSheet } from '../text/roster.ts';

/** The ship of these task forces that has this id, this name, or both. */
export function vesselMeant(forces: TaskForce[], typed: string, what: string): Vessel {
  const ships = shipsIn(forces);
  const found = called(typed, ships, byId, byName, ({ id, name }) => `${id} ${name}`);
  if (found) return found;
  const known = [...ships.map(byId), ...ships.map(({ name }) => name)];
  throw new Refused('unknown-ship', notOneOf(typed, what, known));
}

/** The task forces that the viewer may see in full, their own first. */
export function knownForces({ forces, seat }: CampaignView): TaskForce[] {
  return forces.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat) || a.seat - b.seat);
}

export function rosterLines(view: CampaignView): string[] {
  return knownForces(view).flatMap((force) => [
    `${realmMark(view, force.seat)} **${force.id}** ${plain(forceWords(view, force))}`,
    ...force.ships.map((ship) => vesselLine(view, ship)),
  ]);
}

export function rosterOf({ view }: { view: CampaignView }): Message {
  const own = view.seat === null ? view.forces : forcesOf(view, view.seat);
  const navy = view.seat === null ? '' : `: ${plain(realmOf(view, view.seat).navy.name)}`;
  const total = `${counted(shipsIn(own).length, 'ship')} in ${counted(own.length, 'task force')}`;
  return {
    text: `### Roster${navy}\n${total}. Name a ship in /campaign roster for its record sheet.`,
    body: rosterLines(view),
  };
}

export async function sheetMessage(view: CampaignView, typed: string): Promise<Message> {
  const ship = vesselMeant(knownForces(view), typed, 'a ship of yours or an ally’s');
  const force = forceOf(view, ship);
  return {
    text: `### ${realmMark(view, force.seat)} ${ship.id} ${plain(ship.name)}`,
    picture: await drawVessel(view, force, ship),
    body: vesselSheet(view, force, ship),
  };
}
