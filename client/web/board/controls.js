/** Keys, buttons and swipes on a board. Each only names a key; the server decides what it does. */

import { find } from "../dom.js";
import { isShowingBoard } from "../focus.js";

/** @import { Session } from "../link/session.js" */
/** @import { CommandLine } from "../text/command_line.js" */

const KEYS = new Map(
  Object.entries({
    up: ["arrowup", "w", "8"],
    down: ["arrowdown", "s", "2"],
    left: ["arrowleft", "a", "4"],
    right: ["arrowright", "d", "6"],
    enter: ["enter", " "],
    pause: ["p"],
    restart: ["r"],
    next: ["g"],
    escape: ["escape"],
  }).flatMap(([name, keys]) => keys.map((key) => [key, name])),
);
const STEERING = ["up", "down", "left", "right"];
/** The text that these keys start the command line with. */
const TYPING = new Map([["t", "say "], ["/", ""]]);
/** Slower than the server's default rate, so that a held key never builds a queue. */
const REPEAT_MS = 110;
const FIRST_REPEAT_MS = 300;
const SWIPE_PIXELS = 28;

/** @param {Session} session @param {CommandLine} commandLine */
export function wireControls(session, commandLine) {
  /** A held button must not end the pause that hiding began. @param {string} name */
  const press = (name) => {
    if (!document.hidden) session.send(`key ${name}`);
  };
  wireHiding(session);
  wireKeyboard(press, commandLine);
  wireSwipes(press);
  for (const button of find("board-controls").querySelectorAll("button")) wireButton(button, press);
}

/** A prompt for a password is left standing: the other tab may hold it. @param {Session} session */
function wireHiding(session) {
  let atPrompt = false;
  session.on("hideInput", (hidden) => (atPrompt = hidden));
  session.on("phase", () => (atPrompt = false));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && isShowingBoard() && !atPrompt) session.send("key hidden");
  });
}

/** @param {(name: string) => void} press @param {CommandLine} commandLine */
function wireKeyboard(press, commandLine) {
  const stage = find("stage");
  let pressedAt = 0;
  find("game").addEventListener("keydown", (event) => {
    if (!isForBoard(event)) return;
    const name = KEYS.get(event.key.toLowerCase());
    const typing = TYPING.get(event.key.toLowerCase());
    if (name || typing !== undefined) event.preventDefault();
    if (typing !== undefined) commandLine.begin(typing, stage);
    if (!name) return;
    const mayRepeat = STEERING.includes(name) && event.timeStamp - pressedAt >= REPEAT_MS;
    if (event.repeat && !mayRepeat) return;
    pressedAt = event.timeStamp;
    press(name);
  });
}

/** A click on a button or the text does not stop the steering. @param {KeyboardEvent} event */
function isForBoard({ key, target, ctrlKey, metaKey, altKey }) {
  if (!isShowingBoard() || ctrlKey || metaKey || altKey || target === find("command")) return false;
  return target === find("stage") || !["Enter", " ", "Escape"].includes(key);
}

/**
 * Acts as the finger lands, and a held arrow repeats. The board keeps the focus.
 * @param {HTMLButtonElement} button
 * @param {(name: string) => void} press
 */
function wireButton(button, press) {
  let timer = 0;
  /** @param {number} wait */
  const hold = (wait) => {
    press(button.value);
    clearTimeout(timer);
    if (STEERING.includes(button.value)) timer = setTimeout(() => hold(REPEAT_MS), wait);
  };
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    find("stage").focus();
    hold(FIRST_REPEAT_MS);
  });
  addEventListener("pointerup", () => clearTimeout(timer));
  addEventListener("pointercancel", () => clearTimeout(timer));
  // A click with no count comes from a keyboard or a screen reader.
  button.addEventListener("click", (event) => event.detail === 0 && press(button.value));
}

/** A finger can steer without lifting. @param {(name: string) => void} press */
function wireSwipes(press) {
  const canvas = find("board");
  let from = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", ({ x, y }) => (from = { x, y }));
  canvas.addEventListener("pointermove", ({ x, y, pointerType }) => {
    const [across, down] = [x - from.x, y - from.y];
    if (pointerType !== "touch" || Math.hypot(across, down) < SWIPE_PIXELS) return;
    from = { x, y };
    if (Math.abs(across) > Math.abs(down)) press(across < 0 ? "left" : "right");
    else press(down < 0 ? "up" : "down");
  });
}
