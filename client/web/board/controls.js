/** Keys, buttons and swipes on a board. Each only names a key; the server decides what it does. */

import { carryOut } from "../dialogs.js";
import { find } from "../dom.js";
import { isShowingBoard } from "../focus.js";
import { wireKeyboard } from "./keyboard.js";
import { wireArrow, wireSwipes, wireWheel } from "./steering.js";
import { showText, wireText } from "./text.js";

/** @import { Choice } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */
/** @import { CommandLine } from "../text/command_line.js" */

/** @param {Session} session @param {CommandLine} commandLine */
export function wireControls(session, commandLine) {
  /** @type {Choice[]} */
  let actions = [];
  /** A held button must not end the pause that hiding began. @param {string} name */
  const press = (name) => {
    if (document.hidden) return;
    showText(false);
    session.send(`key ${name}`);
    find("stage").focus();
  };
  /** @param {string} name */
  const pressWithCare = (name) => {
    const action = actions.find(({ key }) => key === name);
    if (action) carryOut(action, () => press(name));
    else press(name);
  };
  session.on("Rookery.Actions", (list) => labelButtons((actions = list)));
  for (const button of find("board-buttons").querySelectorAll("button")) {
    button.addEventListener("click", () => pressWithCare(button.value));
  }
  wireKeyboard(pressWithCare, commandLine);
  for (const arrow of document.querySelectorAll("button")) {
    if (arrow.matches(".arrow")) wireArrow(arrow, press);
  }
  wireSwipes(press);
  wireWheel(press);
  wireHiding(session);
  wireText(session);
}

/** Each button keeps its place while it has nothing to do. @param {Choice[]} actions */
function labelButtons(actions) {
  for (const button of find("board-buttons").querySelectorAll("button")) {
    const action = actions.find(({ key }) => key === button.value);
    button.disabled = !action;
    if (action && button.lastElementChild) button.lastElementChild.textContent = action.label;
  }
}

/**
 * Another tab or a dialog hides the board. A prompt for a password is left standing, since the
 * other tab may hold the password.
 * @param {Session} session
 */
function wireHiding(session) {
  const lookAway = () => {
    if (isShowingBoard() && !session.isAtPrompt) session.send("key hidden");
  };
  document.addEventListener("visibilitychange", () => document.hidden && lookAway());
  document.addEventListener("dialog", lookAway);
  find("show-text").addEventListener("click", lookAway);
}
