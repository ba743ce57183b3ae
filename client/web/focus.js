/** Where the keyboard belongs when nothing else has a claim to it. */

import { find } from "./dom.js";

export function isShowingBoard() {
  return find("game").dataset.mode === "board";
}

/** Not the command line on a touch screen, where a keyboard would cover half of the game. */
export function focusGame() {
  if (isShowingBoard()) find("stage").focus();
  else find(matchMedia("(pointer: coarse)").matches ? "log" : "command").focus();
}
