/** The on/off settings, which the device remembers. */

import { recall, remember } from "./storage.js";

/**
 * Ties together every checkbox with this name, and calls `apply` now and at each change.
 * @param {string} name
 * @param {(on: boolean) => void} apply
 * @returns {(on: boolean) => void} takes a change that was made elsewhere, and does not apply it
 */
export function wireSwitch(name, apply) {
  const boxes = [...document.querySelectorAll("input")].filter((box) => box.name === name);
  let isOn = Boolean(recall("localStorage", name) ?? boxes[0].defaultChecked);
  /** @param {boolean} on */
  const show = (on) => {
    if (on !== isOn) remember("localStorage", name, on);
    isOn = on;
    for (const box of boxes) box.checked = on;
  };
  for (const box of boxes) {
    box.addEventListener("change", () => {
      show(box.checked);
      apply(box.checked);
    });
  }
  show(isOn);
  apply(isOn);
  return show;
}
