/** Finding and making elements. Text goes in only as text nodes, so it is never read as markup. */

/**
 * @template {Element} Type
 * @param {string} id
 * @param {new () => Type} type
 * @returns {Type}
 */
export function findAs(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export function find(id) {
  return findAs(id, HTMLElement);
}

/** @param {string} id */
export function findField(id) {
  return findAs(id, HTMLInputElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function makeShape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @typedef {object} ButtonPlan
 * @property {string} label
 * @property {string} [className]
 * @property {(button: HTMLButtonElement) => void} press
 */

/**
 * Makes `list` hold these buttons. Those that stay are not rebuilt, so they keep the focus and a
 * press that has begun; if the focused one goes, the list takes the focus.
 * @param {HTMLElement} list
 * @param {ButtonPlan[]} plans
 */
export function showButtons(list, plans) {
  const hadFocus = list.contains(document.activeElement);
  const labels = new Set(plans.map((plan) => plan.label));
  for (const button of list.querySelectorAll("button")) {
    if (!labels.has(button.textContent)) button.remove();
  }
  plans.forEach((plan, index) => {
    const present = list.children[index];
    const fits = present instanceof HTMLButtonElement && present.textContent === plan.label;
    const button = fits ? present : make("button", "", plan.label);
    button.className = plan.className ?? "";
    button.onclick = () => plan.press(button);
    if (!fits) list.insertBefore(button, present ?? null);
  });
  while (list.children.length > plans.length) list.lastElementChild?.remove();
  if (hadFocus && !list.contains(document.activeElement)) list.focus();
}

/**
 * Options that have not changed are left alone, so that an open list stays open.
 * @param {HTMLSelectElement} select @param {string[][]} options each a value and its label
 */
export function setOptions(select, options) {
  const present = [...select.options].map(({ value, textContent }) => [value, textContent]);
  if (JSON.stringify(present) === JSON.stringify(options)) return;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
}

/** @param {string} text */
export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
