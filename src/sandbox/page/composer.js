import { act } from './act.js';
import { parseLine } from './command-line.js';
import { byId, h, notify } from './dom.js';
import { view } from './state.js';
import { advanced, FILE_OPTION, suggest, valuesOf } from './suggestions.js';

const input = byId('command');
const list = byId('suggestions');
const upload = byId('upload');

let commands = [];
let loading;
let files = {};
let items = [];
let active = -1;
/** Counts edits, so that suggestions for older text are dropped. */
let edition = 0;
let lastSent = '';

export function loadCommands() {
  const asked = fetch(`commands?seat=${view.seatId}&channel=${view.channelId}`)
    .then((response) => (response.ok ? response.json() : []))
    .catch(() => commands)
    .then((offered) => {
      if (loading !== asked) return;
      commands = offered;
      if (document.activeElement === input) refresh({ eager: false });
    });
  loading = asked;
}

function showItems(next, index = -1) {
  items = next;
  active = index;
  list.hidden = items.length === 0;
  input.ariaExpanded = String(!list.hidden);
  list.replaceChildren(
    ...items.map(({ label, detail, line }, n) => {
      const props = {
        id: `suggestion-${n}`,
        role: 'option',
        ariaSelected: String(n === active),
        onclick: () => setLine(line),
      };
      return h('div.choice', props, h('span', {}, label), detail && h('small', {}, detail));
    }),
  );
  input.setAttribute('aria-activedescendant', list.children[active]?.id ?? '');
  list.children[active]?.scrollIntoView({ block: 'nearest' });
}

function closeItems() {
  edition++;
  showItems([]);
}

function goToOption(option) {
  const part = parseLine(input.value, commands).parts.find((p) => p.option === option);
  if (!part) return setLine(`${input.value.trimEnd()} ${option.name}:`);
  if (option.type === FILE_OPTION) return chooseFile(option);
  input.focus();
  input.setSelectionRange(part.start, part.end);
  refresh({ eager: false });
}

function chooseFile(option) {
  upload.onchange = () => {
    files[option.name] = upload.files[0];
    upload.value = '';
    const part = parseLine(input.value, commands).parts.find((p) => p.option === option);
    if (part)
      setLine(
        advanced(input.value.slice(0, part.start) + files[option.name].name + input.value.slice(part.end), commands),
      );
  };
  upload.click();
}

function showOptions() {
  const { command, parts } = parseLine(input.value, commands);
  byId('options').hidden = !command;
  if (!command) return;
  const caret = input.selectionStart;
  const current = parts.find(({ start, end }) => caret >= start && caret <= end)?.option;
  const chips = command.options.map((option) => {
    const filled = parts.some((part) => part.option === option && part.value);
    const state = option === current ? 'current' : filled ? 'filled' : option.required ? 'required' : 'optional';
    const props = {
      type: 'button',
      ariaLabel: `Option ${option.name}`,
      title: option.description,
      onclick: () => goToOption(option),
    };
    return h(`button.chip.${state}`, props, option.name, option.type === FILE_OPTION && ' (choose a file)');
  });
  byId('options').replaceChildren(
    h('div', {}, h('b', {}, `/${command.name}`), chips),
    h('small', {}, (current ?? command).description),
  );
}

async function refresh({ eager = true } = {}) {
  closeItems();
  showOptions();
  const mine = edition;
  const found = await suggest(input.value, input.selectionStart, commands).catch((error) => {
    if (mine === edition) notify(`No suggestions: ${error.message}`);
  });
  if (found && mine === edition) showItems(found.items, eager && found.eager ? 0 : -1);
}

function setLine(line) {
  input.value = line;
  input.focus();
  input.setSelectionRange(line.length, line.length);
  input.scrollLeft = input.scrollWidth;
  refresh();
  const last = parseLine(line, commands).parts.at(-1);
  if (last?.option.type === FILE_OPTION && !last.value) chooseFile(last.option);
}

async function send() {
  await loading;
  const text = input.value;
  if (!text.trim()) return;
  const { command, parts, stray } = parseLine(text, commands);
  closeItems();
  if (!command) return notify('That is not a command here. Type / to see them all: this table has no chat.');
  if (stray) return notify(`/${command.name} has no option for “${stray}”.`);
  const named = parts.filter(({ option, value }) => value && files[option.name]);
  const attached = Object.fromEntries(named.map(({ option }) => [option.name, files[option.name]]));
  lastSent = text;
  input.value = '';
  showOptions();
  byId('scroller').scrollTop = 0;
  if (await act({ kind: 'command', name: command.name, options: valuesOf(parts) }, attached)) files = {};
  else input.value ||= text;
  showOptions();
}

input.oninput = (event) => {
  notify();
  refresh({ eager: event.inputType !== 'insertFromPaste' });
};
input.onclick = () => refresh({ eager: false });
input.onblur = closeItems;
input.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const taken =
    event.key === 'Enter' ? items[active] : event.key === 'Tab' && !event.shiftKey && items[Math.max(active, 0)];
  if (taken) setLine(taken.line);
  else if (step && items.length) showItems(items, (Math.max(active + step, -1) + items.length) % items.length);
  else if (step === -1 && !input.value) setLine(lastSent);
  else if (event.key === 'Escape') closeItems();
  else return;
  event.preventDefault();
};
byId('slash').onclick = () => (input.value.trim() ? setLine(input.value) : setLine('/'));
// A tap on a suggestion or an option keeps the focus, and so a phone's keyboard, in the line.
byId('composer').onmousedown = (event) => {
  if (event.target !== input) event.preventDefault();
};
byId('composer').onsubmit = (event) => {
  event.preventDefault();
  send();
};
document.addEventListener('keydown', (event) => {
  if (event.key === '/' && !document.querySelector('dialog')) input.focus();
});
document.addEventListener('pickcommand', ({ detail }) => setLine(advanced(`/${detail}`, commands)));
