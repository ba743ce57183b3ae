/** The small menu of things to do with whatever was clicked. */

import { openDialog, showActions } from "../dialogs.js";
import { find } from "../dom.js";

const GAP_PIXELS = 6;

/** @param {HTMLElement} opener @param {import("../dialogs.js").Action[]} actions */
export function offerActions(opener, actions) {
  find("actions-title").textContent = opener.textContent;
  showActions("action-list", actions);
  const dialog = openDialog("actions");
  dialog.onkeydown = (event) => stepFocus(dialog, event);
  dialog.querySelector("button")?.focus();
  placeBeside(dialog, opener.getBoundingClientRect());
}

/** @param {HTMLElement} dialog @param {KeyboardEvent} event */
function stepFocus(dialog, event) {
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  event.preventDefault();
  const buttons = [...dialog.querySelectorAll("button")];
  const index = buttons.findIndex((button) => button === document.activeElement);
  buttons.at((index + (event.key === "ArrowUp" ? -1 : 1)) % buttons.length)?.focus();
}

/** Below if it fits, else above. @param {HTMLElement} dialog @param {DOMRect} anchor */
function placeBeside(dialog, anchor) {
  dialog.style.left = "0";
  const { offsetWidth, offsetHeight } = dialog;
  const below = anchor.bottom + GAP_PIXELS;
  const top = below + offsetHeight < innerHeight ? below : anchor.top - GAP_PIXELS - offsetHeight;
  const left = Math.min(anchor.left, innerWidth - offsetWidth - GAP_PIXELS);
  dialog.style.top = `${Math.max(top, GAP_PIXELS)}px`;
  dialog.style.left = `${Math.max(left, GAP_PIXELS)}px`;
}
