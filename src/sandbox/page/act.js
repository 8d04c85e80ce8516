import { h, notify, openDialog } from './dom.js';
import { markdown } from './markdown.js';
import { request } from './state.js';

let pending = 0;

async function busyWith(work) {
  const main = document.querySelector('main');
  main.ariaBusy = String(++pending > 0);
  try {
    return await work;
  } finally {
    main.ariaBusy = String(--pending > 0);
  }
}

/** Sends an action, and shows the modal or the error that comes back. True if the bot took it. */
export async function act(action, files) {
  notify();
  try {
    const { modal, message } = await busyWith(request(action, files));
    if (modal) showModal(modal);
    if (message && message.id !== action.messageId)
      document.getElementById(message.id)?.scrollIntoView({ block: 'nearest' });
    return true;
  } catch (error) {
    notify(error.message);
    return false;
  }
}

function inputFor(input) {
  const shared = { name: input.custom_id, required: input.required !== false };
  if (input.type === 4) {
    const { value, placeholder, min_length: minLength, max_length: maxLength = 4000 } = input;
    return h(input.style === 2 ? 'textarea' : 'input', {
      ...shared,
      value,
      placeholder,
      minLength,
      maxLength,
      spellcheck: false,
    });
  }
  const multiple = input.max_values > 1;
  return h(
    'select',
    { ...shared, multiple },
    !multiple && h('option', { value: '' }, input.placeholder ?? 'Make a selection'),
    input.options.map((option) => h('option', { value: option.value, defaultSelected: option.default }, option.label)),
  );
}

function showModal(modal) {
  const error = h('p.error', { role: 'alert' });
  const submit = h('button.button.style-1', { type: 'submit' }, 'Submit');
  const parts = modal.components.map(({ type, content, label, description, component }) =>
    type === 10
      ? h('div.text', {}, markdown(content))
      : h('label', {}, h('b', {}, label), description && h('small', {}, description), inputFor(component)),
  );
  const cancel = h('button.button.style-2', { type: 'button', onclick: () => dialog.close() }, 'Cancel');
  const form = h('form', {}, h('h2', {}, modal.title), parts, error, h('footer', {}, cancel, submit));
  const dialog = openDialog('modal', modal.title, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const fields = [...form.querySelectorAll('[name]')].map((input) => [
      input.name,
      input.selectedOptions ? [...input.selectedOptions].map((option) => option.value).filter(Boolean) : input.value,
    ]);
    submit.disabled = true;
    try {
      await busyWith(
        request({ kind: 'submit', channelId: modal.channelId, modal, fields: Object.fromEntries(fields) }),
      );
      dialog.close();
    } catch (failure) {
      error.textContent = failure.message;
      submit.disabled = false;
    }
  };
}
