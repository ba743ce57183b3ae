/** Beside a board, a phone has room for two lines of text, unless it takes the board's place. */

import { find } from "../dom.js";
import { isShowingBoard } from "../focus.js";

/** @param {import("../link/session.js").Session} session */
export function wireText(session) {
  const button = find("show-text");
  button.addEventListener("click", () => showText(button.ariaPressed !== "true"));
  session.on("Rookery.Board.Open", () => showText(false));
}

/** @param {boolean} wanted */
export function showText(wanted) {
  const on = wanted && isShowingBoard();
  find("show-text").ariaPressed = String(on);
  find("game").classList.toggle("reading", on);
}
