import { ComponentType, type MessageComponentInteraction, type ModalSubmitInteraction } from 'discord.js';
import type { Press } from '../../ui/control.ts';

type Filled = Pick<Press, 'fields' | 'picked' | 'files'>;

/** What a form holds. A button or a menu holds nothing. */
export function filledIn(interaction: MessageComponentInteraction | ModalSubmitInteraction): Filled {
  const filled: Filled = { fields: {}, picked: {}, files: {} };
  if (!interaction.isModalSubmit()) return filled;
  for (const [id, field] of interaction.fields.fields) {
    if (field.type === ComponentType.TextInput) filled.fields[id] = field.value;
    else if (field.type === ComponentType.FileUpload) filled.files[id] = field.attachments?.first();
    else filled.picked[id] = 'values' in field ? [...field.values] : field.value ? [String(field.value)] : [];
  }
  return filled;
}
