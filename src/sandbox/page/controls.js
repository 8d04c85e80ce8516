import { act } from './act.js';
import { h, openDialog } from './dom.js';
import { linkTo } from './markdown.js';
import { tables } from './state.js';

const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(' ');

async function use(element, message, control, values) {
  element.ariaBusy = 'true';
  await act({
    kind: 'control',
    messageId: message.id,
    customId: control.custom_id,
    componentType: control.type,
    values,
  });
  element.ariaBusy = null;
}

function button(message, control) {
  if (control.url) return h('a.button.style-2', linkTo(control.url), caption(control), ' ↗');
  const element = h(
    `button.button.style-${control.style}`,
    { type: 'button', disabled: control.disabled },
    caption(control),
  );
  element.onclick = () => use(element, message, control);
  return element;
}

function pick(name, options, { min_values: min = 1, max_values: max = 1 }, send) {
  const chosen = new Set(options.filter((option) => option.default).map((option) => option.value));
  const finish = (values) => {
    dialog.close();
    send(values);
  };
  const done = h('button.button.style-1', { type: 'button', onclick: () => finish([...chosen]) }, 'Done');
  const rows = options.map((option) => {
    const props = { type: 'button', role: 'option', ariaLabel: option.label };
    const row = h(
      'button.choice',
      props,
      h('span', {}, caption(option)),
      option.description && h('small', {}, option.description),
    );
    row.onclick = () => {
      if (max === 1) return finish(min === 0 && chosen.has(option.value) ? [] : [option.value]);
      if (!chosen.delete(option.value)) chosen.add(option.value);
      refresh();
    };
    return row;
  });
  const refresh = () => {
    for (const [index, row] of rows.entries()) row.ariaSelected = String(chosen.has(options[index].value));
    done.disabled = chosen.size < min || chosen.size > max;
  };
  refresh();
  const list = h('div.choices', { role: 'listbox', ariaLabel: name, ariaMultiSelectable: String(max > 1) }, rows);
  list.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    rows[rows.indexOf(event.target) + step]?.focus();
  };
  const footer =
    max > 1 && h('footer', {}, h('small', {}, min === max ? `Choose ${max}` : `Choose ${min} to ${max}`), done);
  const dialog = openDialog('picker', name, h('h2', {}, name), list, footer);
}

function select(message, control) {
  const name = control.placeholder ?? 'Make a selection';
  const options = control.options ?? [...tables.seats.values()].map((seat) => ({ label: seat.name, value: seat.id }));
  const current = options
    .filter((option) => option.default)
    .map(caption)
    .join(', ');
  const props = { type: 'button', ariaLabel: name, ariaHasPopup: 'listbox', disabled: control.disabled };
  const element = h(`button.select${current ? '.filled' : ''}`, props, h('span', {}, current || name));
  element.onclick = () => pick(name, options, control, (values) => use(element, message, control, values));
  return element;
}

export const controlElement = (message, control) => (control.type === 2 ? button : select)(message, control);
