/** The on/off settings, which the device remembers. */

import { recall, remember } from "./storage.js";

/**
 * Ties together every checkbox with this name, and calls `apply` now and at each change.
 * @param {string} name
 * @param {(on: boolean) => void} apply
 */
export function wireSwitch(name, apply) {
  const boxes = [...document.querySelectorAll("input")].filter((box) => box.name === name);
  /** @param {boolean} on */
  const set = (on) => {
    for (const box of boxes) box.checked = on;
    apply(on);
  };
  for (const box of boxes) {
    box.addEventListener("change", () => {
      remember("localStorage", name, box.checked);
      set(box.checked);
    });
  }
  set(Boolean(recall("localStorage", name) ?? boxes[0].defaultChecked));
}
