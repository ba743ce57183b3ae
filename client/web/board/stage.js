/** Opens and closes the picture of a tile game as the server says. */

import { findAs } from "../dom.js";
import { Board } from "./board.js";
import { Painter } from "./painter.js";
import { Sheet } from "./sheet.js";

/** @import { Session } from "../link/session.js" */
/** @import { Transcript } from "../text/transcript.js" */

/** @param {Session} session @param {Transcript} transcript */
export function runStage(session, transcript) {
  /** @type {Sheet | null} */
  let sheet = null;
  /** @type {Board | null} */
  let board = null;
  /** @type {Painter | null} */
  let painter = null;

  /** @param {Board | null} next */
  const show = (next) => {
    painter?.stop();
    board = next;
    painter = board && sheet && new Painter(findAs("board", HTMLCanvasElement), sheet, board);
  };
  const loadSheet = async () => {
    try {
      sheet = await Sheet.load();
      show(board);
    } catch {
      transcript.note("The pictures did not load. Reload the page to try again.");
    }
  };
  session.on("Rookery.Board.Open", (opening) => {
    show(new Board(opening, board));
    if (!sheet) loadSheet();
  });
  session.on("Rookery.Board.Frame", (frame) => board?.apply(frame, performance.now()));
  session.on("Rookery.Board.Close", () => show(null));
  session.on("phase", () => show(null));
}
