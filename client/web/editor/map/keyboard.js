/** The map by keyboard. */

import { find } from "../../dom.js";
import { focusFirst } from "../forms/controls.js";
import { addRoom, extend, moveRoom, removeRoom } from "./edits.js";

/** @import { Editor } from "../editor.js" */
/** @import { Cell } from "../types.js" */

/** @type {Map<string, [string, Cell]>} */
const STEPS = new Map([
  ["ArrowUp", ["north", [0, -1, 0]]], ["ArrowDown", ["south", [0, 1, 0]]],
  ["ArrowLeft", ["west", [-1, 0, 0]]], ["ArrowRight", ["east", [1, 0, 0]]],
  ["PageUp", ["up", [0, 0, 1]]], ["PageDown", ["down", [0, 0, -1]]],
]);

export const KEYS = [
  ["Click, or arrows", "choose a room or a place"],
  ["Double-click, or Enter", "add a room at an empty place"],
  ["Click a +, or Shift and an arrow", "dig that way, or join the room there"],
  ["Drag a +", "join any room"],
  ["Drag a room, or Alt and an arrow", "move it"],
  ["Click an exit", "give it a door or a lock"],
  ["Page Up, Page Down", "change floor; with Shift, dig; with Alt, move"],
  ["Drag, wheel; + − 0", "pan, zoom, and show the whole floor"],
  ["Delete; Ctrl+Z, Ctrl+Y; /", "remove; undo, redo; search"],
];

/** @param {Editor} editor @param {KeyboardEvent} event @returns {boolean} whether it was used */
export function pressKey(editor, event) {
  const { map } = editor;
  const cursor = map.cursorInView;
  const room = map.floor.roomAt(cursor);
  const step = STEPS.get(event.key);
  if (event.ctrlKey || event.metaKey) return pressWithControl(editor, event);
  if (step) {
    const next = /** @type {Cell} */ (cursor.map((at, axis) => at + step[1][axis]));
    if (room && event.shiftKey) extend(editor, room, step[0], next);
    else if (room && event.altKey) moveRoom(editor, room, next);
    else editor.choose(next);
    return true;
  }
  const remove = () => room && removeRoom(editor, room);
  const enter = async () => {
    if (!room) return addRoom(editor, { at: cursor });
    await editor.showRoom(room.key);
    focusFirst(find("editor-panel"));
  };
  const action = new Map(Object.entries({
    Enter: enter, Delete: remove, Backspace: remove, "/": () => find("editor-search").focus(),
    "+": () => map.zoom(1), "=": () => map.zoom(1), "-": () => map.zoom(-1), 0: () => map.fit(),
  })).get(event.key);
  action?.();
  return action !== undefined;
}

/** @param {Editor} editor @param {KeyboardEvent} event */
function pressWithControl(editor, { key, shiftKey }) {
  const letter = key.toLowerCase();
  if (letter !== "z" && letter !== "y") return false;
  editor.edit(letter === "y" || shiftKey ? "redo" : "undo");
  return true;
}
