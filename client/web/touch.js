/** Keeps a tap from landing on something other than what the finger was aimed at. */

import { find } from "./dom.js";

/** About how long a finger takes to notice a change and stop. */
const REACTION_MS = 400;
const SHORT_PIXELS = 480;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

export function wireTouch() {
  /** @type {PointerEvent | null} */
  let landing = null;
  let wasTooSoon = false;
  addEventListener("pointerdown", (event) => {
    landing = event.pointerType === "touch" ? event : null;
    wasTooSoon = buttonOf(event)?.dataset.moved !== undefined;
  }, true);
  // A mouse's click is on what it pressed, but a finger's is on whatever is there when it lifts.
  addEventListener("click", (event) => {
    const aim = landing && buttonOf(landing);
    landing = null;
    if (!aim || event.detail === 0 || (aim === buttonOf(event) && !wasTooSoon)) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
  followKeyboard();
}

/**
 * Makes a change, after which any button that it put in a new place ignores taps for a moment.
 * @param {HTMLElement} panel @param {() => void} change
 */
export function guardMoves(panel, change) {
  const places = () => new Map([...panel.querySelectorAll("button")].map((button) => {
    const { x, y } = button.getBoundingClientRect();
    return [button, `${x},${y}`];
  }));
  const before = places();
  change();
  for (const [button, place] of places()) {
    if (place === before.get(button)) continue;
    clearTimeout(Number(button.dataset.moved));
    button.dataset.moved = String(setTimeout(() => delete button.dataset.moved, REACTION_MS));
  }
}

/** Safari lays its keyboard over the page, where others make the page shorter. */
function followKeyboard() {
  const view = visualViewport;
  if (!view) return;
  const fit = () => {
    const height = view.height * view.scale;
    const isCovered = height < innerHeight - 1 && matchMedia("(pointer: coarse)").matches;
    find("game").style.height = isCovered ? `${height}px` : "";
    find("game").classList.toggle("short", height <= SHORT_PIXELS);
    if (isCovered && view.scale === 1 && !find("game").hidden) scrollTo(0, 0);
  };
  view.addEventListener("resize", fit);
  fit();
}
