/** The pieces that screens are made of, and the messages at the foot of the page. */

import { find, make } from "../dom.js";
import { Refusal, hasToken } from "./api.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} [value]
 * @property {string} [hint]
 * @property {string} [type]
 * @property {boolean} [optional]
 * @property {string[][]} [choices] the value and the label of each
 */

/** @param {string} done @param {string} [refused] */
export function tell(done, refused = "") {
  find("done").textContent = done;
  find("refused").textContent = refused;
}

/** @param {unknown} error */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return "Something went wrong in this page. Reload it, and try again.";
}

/** Whatever goes wrong is shown. @param {() => unknown} act */
export async function attempt(act) {
  try {
    await act();
  } catch (error) {
    if (hasToken()) tell("", reasonFor(error));
  }
}

/**
 * A second press does nothing until the first is over.
 * @param {string} label @param {() => unknown} act @param {string} [className]
 */
export function button(label, act, className = "") {
  const made = make("button", className, label);
  made.type = "button";
  made.onclick = async () => {
    if (made.ariaBusy === "true") return;
    made.ariaBusy = "true";
    await attempt(act);
    made.ariaBusy = "false";
  };
  return made;
}

/** @param {...(Node | string | false)} children */
export function row(...children) {
  return make("div", "row", ...children.filter((child) => child !== false));
}

/** @param {string} text */
export const hint = (text) => make("p", "hint", text);

/** @param {string} title @param {...(Node | string)} children */
export function panel(title, ...children) {
  return make("section", "panel", make("h2", "", title), ...children);
}

/** @param {Field} plan */
export function field({ name, label, value, hint: advice, type = "text", optional, choices }) {
  const input = choices
    ? make("select", "", ...choices.map(([each, words]) => new Option(words, each)))
    : Object.assign(make("input", ""), { type, required: !optional, autocomplete: "off" });
  input.name = name;
  if (value !== undefined) input.value = value;
  const element = make("label", "field", make("span", "", label), input);
  if (advice) element.append(make("small", "hint", advice));
  return { element, input };
}

/** The database's times are in UTC. @param {string | null} time */
export function when(time) {
  if (!time) return "";
  const date = new Date(`${time.replace(" ", "T")}Z`);
  if (Number.isNaN(date.getTime())) return time;
  return date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} count @param {string} one @param {string} [many] */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
