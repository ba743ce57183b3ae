/**
 * The compass, and a row of buttons for the other exits. The compass's buttons never move, so a
 * finger can stay on one.
 */

import { COMPASS, describeExit, exitsOf } from "../directions.js";
import { capitalise, find, showButtons } from "../dom.js";

/** @import { Exit } from "../directions.js" */
/** @import { Session } from "../link/session.js" */

/** @type {Exit[]} */
const BOARD_MOVES = COMPASS.slice(0, 4).map((point) => (
  { key: point.letter, word: point.word, to: 0, state: "open", point }
));

/** @param {Session} session */
export function showExits(session) {
  for (const { letter, word } of COMPASS) {
    const button = find(`exit-${letter}`);
    button.addEventListener("click", () => {
      if (button.ariaDisabled !== "true") session.command(word);
    });
  }
  /** @type {Exit[]} */
  let exits = [];
  let isAtBoard = false;
  const show = () => {
    showCompass(isAtBoard ? BOARD_MOVES : exits);
    showOthers(session, isAtBoard ? [] : exits);
  };
  session.on("Room.Info", (room) => {
    exits = exitsOf(room);
    show();
  });
  session.on("Rookery.Playing", ({ game }) => {
    isAtBoard = game !== undefined;
    show();
  });
}

/** @param {Exit[]} exits */
function showCompass(exits) {
  for (const point of COMPASS) {
    const button = find(`exit-${point.letter}`);
    const exit = exits.find((each) => each.point === point);
    button.ariaDisabled = String(!exit);
    button.ariaLabel = button.title = capitalise(exit ? describeExit(exit) : point.word);
    button.classList.toggle("locked", exit?.state === "locked");
    button.classList.toggle("closed", exit?.state === "closed");
  }
}

/**
 * Once the row has been needed it stays, so as not to move what is above it.
 * @param {Session} session @param {Exit[]} exits
 */
function showOthers(session, exits) {
  const others = exits.filter((exit) => !exit.point);
  if (others.length > 0) find("other-exits").hidden = false;
  showButtons(
    find("other-exits"),
    others.map((exit) => ({
      label: capitalise(describeExit(exit)),
      className: `${exit.state} ${exit.key === "u" || exit.key === "d" ? exit.word : ""}`,
      press: () => session.command(exit.word),
    })),
  );
}
