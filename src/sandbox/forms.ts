// What Discord's app sends when someone submits a modal.
import { SeatError } from './errors.ts';
import type { Input } from './limits.ts';
import type { Modal, Upload } from './model.ts';
import type { Resolved } from './slash.ts';

/** By custom id. A field that is left out keeps what the modal put in it. */
export type Fields = Record<string, string | string[] | boolean | Upload | Upload[]>;
type Given = Fields[string] | undefined;

function typed(label: string, input: Input & { type: 4 }, given: Given): string {
  const { min_length = 0, max_length = 4000, required } = input;
  const value = String(given ?? input.value ?? '');
  if (!value && required !== false) throw new SeatError(`${label} is required.`);
  if (value.length > max_length || (value && value.length < min_length))
    throw new SeatError(`${label} takes ${min_length} to ${max_length} characters.`);
  return value;
}

function picked(input: Exclude<Input, { type: 4 | 23 }>, given: Given, resolved: Resolved): string[] {
  if (input.type === 19)
    return [given].flat().flatMap((file) => (typeof file === 'object' ? [resolved.file(file)] : []));
  const usual =
    'options' in input
      ? input.options.filter((option) => option.default).map(({ value }) => value)
      : (input.default_values ?? []).map(({ id }) => id);
  const values = [given ?? usual].flat().map(String).filter(Boolean);
  if (input.type === 6) for (const id of values) resolved.role(id);
  return values;
}

function filled(label: string, input: Input, given: Given, resolved: Resolved): object {
  if (input.type === 4) return { value: typed(label, input, given) };
  if (input.type === 23) return { value: String(given ?? input.default) === 'true' };
  const values = picked(input, given, resolved);
  if (values.length === 0 && input.required !== false) throw new SeatError(`${label} is required.`);
  const { min_values: least = 1, max_values: most = input.type === 22 ? input.options.length : 1 } =
    input.type === 21 ? {} : input;
  if (values.length > most || (values.length > 0 && values.length < least))
    throw new SeatError(`${label} takes ${least} to ${most}.`);
  return input.type === 21 ? { value: values[0] ?? null } : { values };
}

export function submitData({ custom_id, components: parts }: Modal, fields: Fields, resolved: Resolved): object {
  const components = parts.map((part, index) => {
    const id = 2 * index + 1;
    if (part.type === 10) return { type: 10, id };
    const { label, component: input } = part;
    const answer = filled(label, input, fields[input.custom_id], resolved);
    return { type: 18, id, component: { type: input.type, id: id + 1, custom_id: input.custom_id, ...answer } };
  });
  return { custom_id, components, resolved: resolved.data };
}
