/** Who changed what, with a way to take each change back. */

import { capitalise, make } from "../../dom.js";
import { button, hint, row, stack } from "../views.js";
import { heading } from "./parts.js";
import { reading } from "./reading.js";

/** @import { Editor } from "../editor.js" */

/** @typedef {{number: number, at: string, name: string, summary: string, undone: boolean}} Entry */

/** @param {Editor} editor */
export function historyPanel(editor) {
  return stack(heading("History"), reading(editor, "history", { count: 100 }, ({ history }) => {
    /** @type {Entry[]} */
    const entries = [...history].reverse();
    if (entries.length === 0) return [hint("Nothing has been built here yet.")];
    return entries.map((entry) => draw(editor, entry));
  }));
}

/** @param {Editor} editor @param {Entry} entry */
function draw(editor, { number, at, name, summary, undone }) {
  const op = undone ? "redo" : "undo";
  const step = button(capitalise(op), () => editor.edit(op, { number }));
  step.ariaLabel = `${capitalise(op)} change ${number}`;
  const isMine = editor.world.isAdmin || name === editor.player.name;
  step.hidden = !isMine || /^(un|re)did /.test(summary);
  const when = `${at.slice(0, 16).replace("T", " ")} UTC${undone ? ", undone" : ""}`;
  return row(make("p", undone ? "change undone" : "change", make("span", "", `${name} ${summary}`),
    make("small", "", `${number} · ${when}`)), step);
}
