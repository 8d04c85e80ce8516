// The inputs of a modal.
import { h } from './dom.js';
import { rolesHere } from './state.js';

function textInput(input, shared) {
  const { value, placeholder, min_length: minLength, max_length: maxLength = 4000 } = input;
  const props = { ...shared, value, placeholder, minLength, maxLength, spellcheck: false };
  return h(input.style === 2 ? 'textarea' : 'input', props);
}

/** A select with no options is of roles. */
function optionsOf({ options, default_values: chosen = [] }) {
  const isChosen = (id) => chosen.some((each) => each.id === id);
  return options ?? rolesHere().map(({ id, name }) => ({ label: name, value: id, default: isChosen(id) }));
}

function select(input, shared) {
  const multiple = input.max_values > 1;
  return h(
    'select',
    { ...shared, multiple },
    !multiple && h('option', { value: '' }, input.placeholder ?? 'Make a selection'),
    optionsOf(input).map((option) =>
      h('option', { value: option.value, defaultSelected: option.default }, option.label),
    ),
  );
}

const caption = ({ label, description }) => [h('b', {}, label), description && h('small', {}, description)];

function tick(type, name, option, value = option.value) {
  const input = h('input', { type, name, value, defaultChecked: option.default });
  return h('label.tick', {}, input, h('span.caption', {}, caption(option)));
}

export function fieldElement(part) {
  const { component: input } = part;
  const name = input.custom_id;
  const shared = { name, required: input.required !== false };
  if (input.type === 23) return tick('checkbox', name, { ...part, default: input.default }, 'true');
  if (input.type === 21 || input.type === 22) {
    const ticks = input.options.map((option) => tick(input.type === 21 ? 'radio' : 'checkbox', name, option));
    return h('fieldset', { ariaLabel: part.label }, caption(part), ticks);
  }
  const upload = () => h('input', { ...shared, type: 'file', multiple: input.max_values > 1 });
  return h(
    'label',
    {},
    caption(part),
    input.type === 19 ? upload() : (input.type === 4 ? textInput : select)(input, shared),
  );
}

/** What is filled in, as `act` takes it. */
export function readFields(modal, form) {
  const data = new FormData(form);
  const fields = {};
  const files = {};
  for (const { type, custom_id: id } of modal.components.flatMap(({ component }) => component ?? [])) {
    if (type === 4) fields[id] = form.elements.namedItem(id).value;
    else if (type === 23) fields[id] = data.has(id);
    else if (type !== 19) fields[id] = data.getAll(id).filter(Boolean);
    else for (const [index, file] of data.getAll(id).entries()) if (file.name) files[`${id}#${index}`] = file;
  }
  return { fields, files };
}
