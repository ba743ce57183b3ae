/**
 * The compass, and a row of buttons for the other exits. The compass's buttons never move, so a
 * finger can stay on one.
 */

import { COMPASS, describeExit, exitsOf } from "../directions.js";
import { capitalise, find, showButtons } from "../dom.js";

/** @param {import("../link/session.js").Session} session */
export function showExits(session) {
  for (const { letter, word } of COMPASS) {
    const button = find(`exit-${letter}`);
    button.addEventListener("click", () => {
      if (button.ariaDisabled !== "true") session.command(word);
    });
  }
  session.on("Room.Info", (room) => {
    const exits = exitsOf(room);
    for (const point of COMPASS) {
      const button = find(`exit-${point.letter}`);
      const exit = exits.find((each) => each.point === point);
      button.ariaDisabled = String(!exit);
      button.ariaLabel = button.title = capitalise(exit ? describeExit(exit) : point.word);
      button.classList.toggle("locked", exit?.state === "locked");
      button.classList.toggle("closed", exit?.state === "closed");
    }
    showButtons(
      find("other-exits"),
      exits
        .filter((exit) => !exit.point)
        .map((exit) => ({
          label: capitalise(describeExit(exit)),
          className: `${exit.state} ${exit.key === "u" || exit.key === "d" ? exit.word : ""}`,
          press: () => session.command(exit.word),
        })),
    );
  });
}
