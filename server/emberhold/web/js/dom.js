// Every element is built here, from nodes and strings. No string is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

function dress(element, { style = {}, ...attributes }, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) element.setAttribute(name, value);
  }
  // The page's policy forbids style attributes, but not this.
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  element.append(...present(children));
  return element;
}

export const el = (tag, attributes = {}, ...children) =>
  dress(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A button that types a command. */
export const order = (command, attributes = {}, ...label) =>
  el("button", { type: "button", "data-command": command, ...attributes }, label.length ? label : command);

/** Words for a screen reader alone. */
export const spoken = (words) => el("span", { class: "spoken" }, words);

/** Draw a panel afresh, without dropping the keyboard's focus on the floor. */
export function redraw(panel, ...children) {
  const focused = panel.contains(document.activeElement) && document.activeElement;
  panel.replaceChildren(...present(children));
  if (!focused || focused.isConnected) return;
  const same = [...panel.querySelectorAll("button")].find(
    (button) => button.dataset.command === focused.dataset.command,
  );
  if (same) same.focus({ preventScroll: true });
  else document.dispatchEvent(new Event("focuslost"));
}
