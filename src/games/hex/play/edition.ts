import { fleetNamed } from '../../../engine/fleets.ts';
import { Refused, unlessRefused } from '../../../engine/refused.ts';
import { type Caller, usualEdition } from '../../../engine/service.ts';
import { uploadsOf } from '../../../engine/uploads/uploads.ts';
import {
  chosenEdition,
  type Edition,
  editionName,
  editionNote,
  editionOf,
  outOfEdition,
  type Piece,
} from '../../../lib/edition.ts';
import { valuesOf } from '../../../lib/files/content-kind.ts';
import { NAVY } from '../content/kinds.ts';
import { fleetChoices } from './fleets.ts';
import { type Budget, playersFleet } from './lineup.ts';

interface Request {
  edition?: Edition;
  fleet?: string;
  computer?: { fleet?: string };
}

/** The uploaded navies of the fleets that a game would open with, if its edition is left to them. */
async function naviesBrought(caller: Caller, { edition, fleet, computer }: Request, budget: Budget): Promise<Piece[]> {
  const uploaded = valuesOf(NAVY, await uploadsOf(caller));
  if (edition !== undefined || uploaded.length === 0) return [];
  const choices = await fleetChoices(caller);
  const fleets = [fleet ?? playersFleet(choices, budget).name, computer?.fleet].flatMap((name) =>
    name === undefined ? [] : fleetNamed([...choices.barred, ...choices.usable], name),
  );
  return uploaded.filter(({ id }) => fleets.some((each) => 'navy' in each && each.navy.id === id));
}

/**
 * Settles a new game's edition, by picking among its scenario's or star system's `versions`, one from each edition
 * that has it. The note says why, if an upload made it an older one.
 */
export async function settleEdition<Place extends Piece>(
  caller: Caller,
  request: Request,
  versions: [Place, ...Place[]],
  budgetOf: (place: Place) => Budget,
): Promise<{ place: Place; note?: string }> {
  const usual = usualEdition(caller);
  const versionIn = (edition: Edition): Place => versions.find((each) => editionOf(each) === edition) ?? versions[0];
  const brought =
    new Set(versions.map(editionOf)).size === 1
      ? versions
      : await naviesBrought(caller, request, budgetOf(versionIn(usual)));
  const edition = chosenEdition(request.edition, brought, usual);
  const place = versionIn(edition);
  if (editionOf(place) === edition) return { place, note: editionNote(edition, brought, usual) };
  if ((await uploadsOf(caller)).some(({ value }) => value === (place as Piece)))
    unlessRefused(outOfEdition(place, edition));
  throw new Refused(
    'other-edition',
    `${place.name} is only in the ${editionName(editionOf(place))}. Leave the edition option out, or choose another.`,
  );
}
