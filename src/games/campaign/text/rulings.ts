import { Refusal } from '../../../lib/refusal.ts';
import { numberText } from '../../../lib/rulings/edit-text.ts';
import type { Ruling } from '../../../lib/rulings/ruling.ts';
import { counted } from '../../../lib/wording.ts';
import { sideLabel } from '../../../ui/games/seats.ts';
import { verdict } from '../../../ui/gm/words.ts';
import { NEUTRAL_MARK, plain } from '../../../ui/text/text.ts';
import { findPlace } from '../rules/rulings/find.ts';
import { missionWords } from '../rules/rulings/phrases.ts';
import { campaignRulingSchema } from '../rules/rulings/ruling.ts';
import type { Campaign } from '../rules/state.ts';
import type { Happening } from '../rules/story/episode.ts';
import { scheduleOf } from '../rules/story/story.ts';
import { placeOf } from '../rules/system.ts';

function eventWords({ title, place, income, shipyard, lane }: Happening): string {
  const changes = [
    income !== null && numberText('its income', income),
    shipyard !== null && numberText('its shipyard', shipyard),
    lane !== null && `open or close its lane to ${lane}`,
  ].filter(Boolean);
  return [`"${title}"${place === null ? '' : ` at ${place}`}`, ...changes].join(', ');
}

/** For the GM alone: the neutrals' orders, and the events that are still to come. */
export function storyLines(campaign: Campaign): string[] {
  const orders = campaign.forces.flatMap(({ id, mission }) =>
    mission
      ? `${NEUTRAL_MARK} **${id}** is to ${plain(missionWords(mission.kind, placeOf(campaign.system, mission.place).name))}`
      : [],
  );
  const named = (typed: string | null): string | null => {
    const place = typed === null ? null : findPlace(campaign, typed);
    return place === null || place instanceof Refusal ? typed : place.name;
  };
  const events = scheduleOf(campaign).map((episode) => {
    const ships = episode.ships.length > 0 ? `, with ${counted(episode.ships.length, 'ship')} to ${episode.order}` : '';
    const words = eventWords({ ...episode, place: named(episode.place), lane: named(episode.lane) });
    return `📜 **Turn ${episode.turn}** ${plain(words)}${ships}`;
  });
  return [...orders, ...events];
}

export function rulingText(wanted: Ruling): string {
  const ruling = campaignRulingSchema.parse(wanted);
  switch (ruling.type) {
    case 'move':
      return plain(`move ${ruling.force} to ${ruling.to}`);
    case 'grant':
      return `change ${sideLabel(ruling.seat)}'s credits by ${ruling.credits}`;
    case 'cede':
      return `give ${plain(ruling.place)} to ${ruling.seat === null ? 'nobody' : sideLabel(ruling.seat)}`;
    case 'event':
      return plain(`add the event ${eventWords(ruling)}`);
    case 'schedule': {
      const ships = ruling.ships && `, with ${ruling.ships} to ${ruling.order}`;
      return plain(`schedule for turn ${ruling.turn} the event ${eventWords(ruling)}${ships}`);
    }
    case 'cancel':
      return plain(`cancel the event "${ruling.title}"`);
    case 'command':
      return plain(`order ${ruling.force} to ${ruling.order} ${ruling.place ?? ''}`.trim());
    case 'revive':
      return `bring ${sideLabel(ruling.seat)} back${ruling.at ? ` at ${plain(ruling.at)}` : ''}`;
    case 'conduct': {
      const { battles, review } = ruling;
      return `change how the war is run${battles ? `, battles: ${battles}` : ''}${review === null ? '' : `, review: ${review}`}`;
    }
    case 'release':
      return 'release the turn';
    case 'settle':
      return `settle the battle at ${plain(ruling.place)} ${verdict(ruling.winner)}`;
  }
}
