/** What the checker finds, in a list and on the map. */

import { make } from "../../dom.js";
import { counted, entryButton, hint, stack } from "../views.js";
import { heading } from "./parts.js";
import { reading } from "./reading.js";

/** @import { Editor } from "../editor.js" */
/** @import { Reply } from "../types.js" */

/** @param {Editor} editor */
export function checkPanel(editor) {
  const fields = { zone: editor.world.zone?.name };
  return stack(heading("Check"), reading(editor, "check", fields, (reply) => draw(editor, reply)));
}

/** @param {Reply} reply */
function verdictOf({ winnable, walkthrough }) {
  if (winnable) return `Winnable in ${counted(walkthrough.length, "command")}.`;
  if (winnable === false) return "There is nothing to win yet. A rule can win, or a goal.";
  return winnable === null ? "Whether it can be won is not proved." : "Only this zone is checked.";
}

/** @param {Editor} editor @param {Reply} reply */
function draw(editor, reply) {
  const { warnings = [] } = reply;
  /** @type {{command: string, room: string}[]} */
  const steps = reply.walkthrough ?? [];
  const ends = steps.slice(-1).map(({ command, room }) =>
    editor.world.rooms.get(room)?.exits[command]?.to ?? room);
  editor.map.showFindings(warnings, [...steps.map(({ room }) => room), ...ends]);
  /** @param {string} text @param {string} room */
  const pointer = (text, room) => entryButton(text, editor.world.rooms.get(room)?.name ?? room,
    () => editor.showRoom(room, false));
  return [
    Object.assign(make("p", reply.winnable ? "verdict" : "", verdictOf(reply)), { role: "status" }),
    warnings.length ? make("h3", "", counted(warnings.length, "warning")) : hint("No warnings."),
    make("div", "stack warnings", ...warnings.map(({ text, rooms: [room] = [] }) =>
      (room ? pointer(text, room) : make("p", "entry", text)))),
    steps.length ? make("h3", "", "Walkthrough") : "",
    make("ol", "steps",
      ...steps.map(({ command, room }) => make("li", "", pointer(command, room)))),
  ];
}
