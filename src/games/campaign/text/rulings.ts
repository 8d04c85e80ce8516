import { numberText } from '../../../lib/rulings/edit-text.ts';
import type { Ruling } from '../../../lib/rulings/ruling.ts';
import { sideLabel } from '../../../ui/games/seats.ts';
import { verdict } from '../../../ui/gm/words.ts';
import { plain } from '../../../ui/text/text.ts';
import { campaignRulingSchema } from '../rules/rulings/ruling.ts';

export function rulingText(wanted: Ruling): string {
  const ruling = campaignRulingSchema.parse(wanted);
  switch (ruling.type) {
    case 'move':
      return plain(`move ${ruling.force} to ${ruling.to}`);
    case 'grant':
      return `change ${sideLabel(ruling.seat)}'s credits by ${ruling.credits}`;
    case 'cede':
      return `give ${plain(ruling.place)} to ${ruling.seat === null ? 'nobody' : sideLabel(ruling.seat)}`;
    case 'event': {
      const { title, place, income, shipyard, lane } = ruling;
      const changes = [
        income !== null && numberText('its income', income),
        shipyard !== null && numberText('its shipyard', shipyard),
        lane !== null && `open or close its lane to ${lane}`,
      ].filter(Boolean);
      return plain(
        `add the event "${title}"${place === null ? '' : ` at ${place}`}${changes.map((each) => `, ${each}`).join('')}`,
      );
    }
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
