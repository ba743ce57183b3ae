/** The pieces that the editor's panels are made of. */

import { make } from "../dom.js";

/** @import { View } from "./types.js" */

/** @param {string} label @param {() => unknown} press */
export function button(label, press, className = "") {
  return Object.assign(make("button", className, label), { type: "button", onclick: press });
}

/** @param {string} sign @param {string} name @param {() => unknown} press */
export function signButton(sign, name, press) {
  return Object.assign(button(sign, press, "sign"), { ariaLabel: name, title: name });
}

/** @param {string} title @param {string} detail @param {() => unknown} press */
export function entryButton(title, detail, press) {
  const made = button("", press, "entry");
  made.replaceChildren(make("span", "", title), " ", make("small", "", detail));
  return made;
}

/** @param {...(Node | string)} children */
export function row(...children) {
  return make("div", "row", ...children);
}

/** @param {string} text */
export function hint(text) {
  return make("p", "hint", text);
}

/** @param {...(View | Node | string)} parts @returns {View} */
export function stack(...parts) {
  const views = parts.filter((part) => typeof part === "object" && "refresh" in part);
  const nodes = parts.map((part) => (typeof part === "object" && "refresh" in part ?
    part.element : part));
  const refresh = () => views.forEach((view) => view.refresh());
  return { element: make("div", "stack", ...nodes), refresh };
}

/**
 * It is drawn again only when what it shows has changed, and the focus stays at its place.
 * @template Shown
 * @param {() => Shown} read @param {(shown: Shown) => (Node | string)[]} draw
 * @returns {View}
 */
export function live(read, draw) {
  const element = make("div", "stack");
  let last = "";
  const refresh = () => {
    const shown = read();
    if (JSON.stringify([shown]) === last) return;
    last = JSON.stringify([shown]);
    const buttons = () => [...element.querySelectorAll("button")];
    const focused = buttons().findIndex((each) => each === document.activeElement);
    element.replaceChildren(...draw(shown));
    if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus();
  };
  refresh();
  return { element, refresh };
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
