/** A question from the game, with a button for each answer. */

import { capitalise, find, showButtons } from "../dom.js";
import { focusGame } from "../focus.js";

/** @param {import("../link/session.js").Session} session */
export function showChoices(session) {
  const panel = find("choices");
  /** @type {string[]} */
  let answers = [];
  /** A room's number, or a board's title. @type {number | string} */
  let place = 0;

  const drop = () => {
    if (panel.contains(document.activeElement)) focusGame();
    panel.hidden = true;
  };
  session.on("Rookery.Choices", ({ text, commands }) => {
    if (commands.length === 0) return drop();
    answers = commands;
    find("question").textContent = text;
    showButtons(
      find("answers"),
      commands.map((line) => ({ label: capitalise(line), press: () => session.command(line) })),
    );
    panel.hidden = false;
  });
  session.on("command", (line) => {
    if (answers.includes(line.trim().toLowerCase())) drop();
  });
  /** @param {number | string} next */
  const arrive = (next) => {
    if (next !== place) drop();
    place = next;
  };
  session.on("Room.Info", ({ num }) => arrive(num));
  session.on("Rookery.Board.Open", ({ title }) => arrive(title));
  session.on("Rookery.Board.Close", () => typeof place === "string" && arrive(0));
  session.on("phase", drop);
}
