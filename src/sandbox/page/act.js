import { h, notify, openDialog } from './dom.js';
import { fieldElement, readFields } from './fields.js';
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

function showModal(modal) {
  const error = h('p.error', { role: 'alert' });
  const submit = h('button.button.style-1', { type: 'submit' }, 'Submit');
  const parts = modal.components.map((part) =>
    part.type === 10 ? h('div.text', {}, markdown(part.content)) : fieldElement(part),
  );
  const cancel = h('button.button.style-2', { type: 'button', onclick: () => dialog.close() }, 'Cancel');
  const form = h('form', {}, h('h2', {}, modal.title), parts, error, h('footer', {}, cancel, submit));
  const dialog = openDialog('modal', modal.title, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const { fields, files } = readFields(modal, form);
    submit.disabled = true;
    try {
      await busyWith(request({ kind: 'submit', channelId: modal.channelId, modal, fields }, files));
      dialog.close();
    } catch (failure) {
      error.textContent = failure.message;
      submit.disabled = false;
    }
  };
}
