import type { Edition } from '../../../../lib/edition.ts';
import { type Form, type FormField, form } from '../../../../ui/control.ts';
import { MOST_BONUS, MOST_SHOTS, span } from '../../rules/power.ts';

function numberField(id: string, label: string, least: number, most: number, value: string): FormField {
  const options = span(least, most).map((number) => ({
    label: least < 0 && number > 0 ? `+${number}` : String(number),
    value: String(number),
  }));
  return { id, type: 'one', label, options, values: [value], required: true };
}

/** Invents a weapon or, given one's name and figures, changes it. */
export function weaponForm(
  edition: Edition,
  [name, shots = '1', hit = '0', strength = '0', stat = 'strength']: string[],
): Form {
  const stats = ['strength', 'close'].map((value) => ({ label: value, value }));
  return form(
    name ? `Change ${name}` : 'Invent a weapon',
    { control: 'quick-weapon-design', args: [name ?? '', edition] },
    [
      ...(name ? [] : [{ id: 'name', label: 'Name', example: 'lance', required: true, limit: 100 }]),
      numberField('shots', 'Dice in a volley', 1, MOST_SHOTS, shots),
      numberField('hit', 'Added to your ranged', -MOST_BONUS, MOST_BONUS, hit),
      {
        id: 'stat',
        type: 'one',
        label: 'The stat that gives its strength',
        options: stats,
        values: [stat],
        required: true,
      },
      numberField('strength', 'Added to that stat', -MOST_BONUS, MOST_BONUS, strength),
    ],
  );
}
