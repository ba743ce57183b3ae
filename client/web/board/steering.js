/** Directions from a finger or a mouse: arrows that repeat, swipes and the wheel. */

import { find } from "../dom.js";

/** @typedef {(name: string) => void} Press */

/** Slower than the server's default rate, so that a held key never builds a queue. */
export const REPEAT_MS = 110;
const FIRST_REPEAT_MS = 300;
const SWIPE_PIXELS = 28;

/**
 * Acts as the finger lands, and repeats while it stays.
 * @param {HTMLButtonElement} button @param {Press} press
 */
export function wireArrow(button, press) {
  let timer = 0;
  /** @param {number} wait */
  const hold = (wait) => {
    press(button.value);
    clearTimeout(timer);
    timer = setTimeout(() => hold(REPEAT_MS), wait);
  };
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    hold(FIRST_REPEAT_MS);
  });
  for (const end of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(end, () => clearTimeout(timer));
  }
  // A click with no count comes from a keyboard or a screen reader.
  button.addEventListener("click", (event) => event.detail === 0 && press(button.value));
}

/**
 * A swipe is one press, however long, and a finger can turn without lifting. On a page of the menu,
 * it drags the text.
 * @param {Press} press
 */
export function wireSwipes(press) {
  let from = { x: 0, y: 0, way: "" };
  find("stage").addEventListener("pointerdown", ({ x, y }) => (from = { x, y, way: "" }));
  find("stage").addEventListener("pointermove", ({ x, y, pointerType, target }) => {
    const [across, down] = [x - from.x, y - from.y];
    if (pointerType !== "touch" || Math.hypot(across, down) < SWIPE_PIXELS) return;
    const way = wayOf(across, down);
    if (target === find("board") && way !== from.way) press(way);
    if (isOnScrollingPage(target)) press(down < 0 ? "down" : "up");
    from = { x, y, way };
  });
}

/** @param {Press} press */
export function wireWheel(press) {
  let turnedAt = 0;
  find("menu").addEventListener("wheel", ({ deltaY, timeStamp, target }) => {
    if (!deltaY || !isOnScrollingPage(target) || timeStamp - turnedAt < REPEAT_MS) return;
    turnedAt = timeStamp;
    press(deltaY < 0 ? "up" : "down");
  }, { passive: true });
}

/** @param {number} across @param {number} down */
function wayOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}

/** @param {EventTarget | null} target */
function isOnScrollingPage(target) {
  return target instanceof Element && target.matches("#menu.scrolls, #menu.scrolls :not(button)");
}
