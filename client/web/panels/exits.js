/** The compass of exits. Its four buttons never move or vanish, so a finger can stay on one. */

import { DIRECTIONS } from "../directions.js";
import { capitalise, find } from "../dom.js";

/** @param {import("../link/session.js").Session} session */
export function showExits(session) {
  for (const { letter, word } of DIRECTIONS) {
    const button = find(`exit-${letter}`);
    button.addEventListener("click", () => {
      if (button.ariaDisabled !== "true") session.command(word);
    });
    session.on("Room.Info", ({ exits, locked = [] }) => {
      const isLocked = locked.includes(letter);
      button.ariaDisabled = String(!isLocked && !(letter in exits));
      button.ariaLabel = button.title = capitalise(isLocked ? `${word}, locked` : word);
      button.classList.toggle("locked", isLocked);
    });
  }
}
