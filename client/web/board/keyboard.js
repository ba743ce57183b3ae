/** The keyboard, on a board. */

import { find } from "../dom.js";
import { isShowingBoard } from "../focus.js";
import { REPEAT_MS } from "./steering.js";

const KEYS = new Map(
  Object.entries({
    up: ["arrowup", "w", "8"],
    down: ["arrowdown", "s", "2"],
    left: ["arrowleft", "a", "4"],
    right: ["arrowright", "d", "6"],
    enter: ["enter"],
    pause: ["p", " "],
    restart: ["r"],
    next: ["g"],
    escape: ["escape"],
  }).flatMap(([name, keys]) => keys.map((key) => [key, name])),
);
const STEERING = ["up", "down", "left", "right"];
/** The text that these keys start the command line with. */
const TYPING = new Map([["t", "say "], ["/", ""]]);
/** Which answer of the oldest question each gives. */
const ANSWERS = new Map([["y", 0], ["n", 1]]);

/**
 * @param {(name: string) => void} press
 * @param {import("../text/command_line.js").CommandLine} commandLine
 */
export function wireKeyboard(press, commandLine) {
  let pressedAt = 0;
  // On the document, since a click on plain text leaves the focus with the body.
  document.addEventListener("keydown", (event) => {
    if (confirmRestart(event) || !isForBoard(event)) return;
    const key = latinKey(event);
    const [name, typing] = [KEYS.get(key), TYPING.get(key)];
    if (name || typing !== undefined) event.preventDefault();
    if (typing !== undefined) commandLine.begin(typing, find("stage"));
    if (!event.repeat) answer(key);
    if (!name) return;
    const mayRepeat = STEERING.includes(name) && event.timeStamp - pressedAt >= REPEAT_MS;
    if (event.repeat && !mayRepeat) return;
    pressedAt = event.timeStamp;
    press(name);
  });
}

/** A second R says yes, so that trying a map again stays quick. @param {KeyboardEvent} event */
function confirmRestart(event) {
  const button = document.querySelector("#warning[open][data-key=restart] button:last-child");
  if (!(button instanceof HTMLElement) || event.repeat || hasModifier(event)) return false;
  if (KEYS.get(latinKey(event)) !== "restart") return false;
  event.preventDefault();
  button.click();
  return true;
}

/** @param {KeyboardEvent} event */
function hasModifier({ ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey;
}

/** A letter of another alphabet counts as its key's Latin one. @param {KeyboardEvent} event */
function latinKey({ key, code }) {
  const isForeign = /^[^\x20-\x7e]$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {string} key */
function answer(key) {
  const index = ANSWERS.get(key);
  if (index === undefined) return;
  document.querySelector(".question")?.querySelectorAll("button")[index]?.click();
}

/** A button keeps the keys that press it. @param {KeyboardEvent} event */
function isForBoard(event) {
  const { key, target } = event;
  if (!isShowingBoard() || find("game").hidden || hasModifier(event)) return false;
  if (target === find("command") || document.querySelector("dialog[open]")) return false;
  return !(target instanceof HTMLButtonElement && (key === "Enter" || key === " "));
}
