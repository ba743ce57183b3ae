/** What every dialog does alike, and the one that asks before something is destroyed. */

import { find, findAs, showButtons } from "./dom.js";

/** @import { Choice } from "./link/protocol.js" */

/** @typedef {{label: string, act: () => void}} Action */

/** A click outside closes it. The document gets a "dialog" event. @param {string} id */
export function openDialog(id) {
  const dialog = findAs(id, HTMLDialogElement);
  let beganOutside = false;
  // A drag that selects text in a field may end outside.
  dialog.onpointerdown = (event) => {
    beganOutside = event.target === dialog;
  };
  dialog.onclick = (event) => {
    if (beganOutside && event.target === dialog) dialog.close();
  };
  closeDialogs();
  dialog.showModal();
  document.dispatchEvent(new Event("dialog"));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Each button closes the dialog, and then acts. @param {string} id @param {Action[]} actions */
export function showActions(id, actions) {
  const press = (/** @type {Action} */ { act }) => {
    closeDialogs();
    act();
  };
  const plans = actions.map((action) => ({ label: action.label, press: () => press(action) }));
  showButtons(find(id), plans);
}

/**
 * Cancel comes first, and has the focus.
 * @param {string} title @param {string} warning @param {Action[]} actions
 * @param {string} key the board's key for the last of them
 */
export function askFirst(title, warning, actions, key = "") {
  find("warning").dataset.key = key;
  find("warning-title").textContent = title;
  find("warning-text").textContent = warning;
  showActions("warning-answers", [{ label: "Cancel", act: () => {} }, ...actions]);
  openDialog("warning").querySelector("button")?.focus();
}

/**
 * Acts at once, unless the server warns of the choice.
 * @param {Choice} choice @param {() => void} act
 */
export function carryOut({ label, warning, key }, act) {
  if (warning) askFirst(`${label}?`, warning, [{ label, act }], key);
  else act();
}
