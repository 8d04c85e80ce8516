/** Builds an element. Strings become text nodes, so nothing on the page is ever parsed as HTML. */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split('.');
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(props)) if (value !== undefined) element[key] = value;
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const byId = (id) => document.getElementById(id);

/** Shows a dialog, which Escape or a click outside it closes. */
export function openDialog(kind, name, ...children) {
  const dialog = h(`dialog.${kind}`, { ariaLabel: name, onclose: () => dialog.remove() }, children);
  dialog.onclick = (event) => {
    // A form is not closed by a stray click: what was typed would be lost.
    if (kind === 'picture' || (kind === 'picker' && event.target === dialog)) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function notify(text = '') {
  Object.assign(byId('notice'), { textContent: text, hidden: !text });
}

/** Replaces only the children that differ, so that news does not steal the focus or swallow a click. */
export function redraw(parent, ...children) {
  for (const [index, child] of children.entries()) {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
  for (const extra of [...parent.children].slice(children.length)) extra.remove();
}
