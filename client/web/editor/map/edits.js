/** What the map's gestures ask of the server. */

import { askFirst } from "../../dialogs.js";
import { askFor } from "../forms/ask.js";
import { keyFor } from "../tree.js";

/** @import { Editor } from "../editor.js" */
/** @import { Cell, Change, MapRoom } from "../types.js" */

const MOST_IN_PATCH = 1000;
const QUIET = { isQuiet: true };

/**
 * Rooms with no place of their own are laid out by their exits, and would shift around one that is
 * given a place. These changes hold them where they are.
 * @param {Editor} editor @returns {Change[]}
 */
function pins({ world }) {
  const loose = [...world.rooms.values()].filter((room) => room.zone === world.zone?.name &&
    !world.at([world.file, "rooms", room.key, "at"]));
  if (loose.length >= MOST_IN_PATCH) return [];
  return loose.map(({ key, at }) => ({ path: [world.file, "rooms", key, "at"], after: at }));
}

/** @param {Editor} editor @param {MapRoom} room @param {Cell} cell */
export async function moveRoom(editor, room, cell) {
  const { world, map } = editor;
  if (map.floor.roomAt(cell)) return editor.say("There is a room there already.");
  const path = [world.file, "rooms", room.key, "at"];
  const others = pins(editor).filter((change) => change.path[2] !== room.key);
  const changes = [{ path, before: world.at(path), after: cell }, ...others];
  if ((await editor.edit("patch", { changes })).ok) await editor.showRoom(room.key);
}

/**
 * Asks for a name. With no `at`, the server finds it a place.
 * @param {Editor} editor @param {{at?: Cell, room?: string, exit?: string}} where
 */
export async function addRoom(editor, where) {
  const { world } = editor;
  let key = "";
  const from = world.rooms.get(where.room ?? "");
  const isAdded = await askFor(world, {
    title: from ? `A new room, ${where.exit} from ${from.name}` : "A new room",
    verb: "Add the room",
    fields: [{ name: "name", type: "line", label: "Name", example: "Great Hall" }],
    send: async ({ name }) => {
      const changes = where.at ? pins(editor) : [];
      if (changes.length) await editor.edit("patch", { changes }, QUIET);
      const taken = new Set([...world.rooms.keys()].map((each) => each.toLowerCase()));
      key = keyFor(name, (each) => taken.has(each));
      const fields = { ...where, zone: world.zone?.name, key, name };
      return editor.edit(from ? "dig" : "add-room", fields, QUIET);
    },
  });
  if (isAdded) await editor.showRoom(key);
}

/** Joins it to the room at `cell`, or to a new one there.
 * @param {Editor} editor @param {MapRoom} room @param {string} exit @param {Cell} cell */
export async function extend(editor, room, exit, cell) {
  const other = editor.map.floor.roomAt(cell);
  if (exit in room.exits) editor.say(`${room.name} has an exit ${exit} already.`);
  else if (other) await editor.edit("link", { room: room.key, exit, to: other.key });
  else await addRoom(editor, { room: room.key, exit, at: cell });
}

/** @param {Editor} editor @param {MapRoom} room */
export function removeRoom(editor, { key, name }) {
  askFirst(`Remove ${name}?`, "Its exits, and the rules that are only for it, go with it. " +
    "Undo brings them back.", [
    { label: "Remove the room", act: () => editor.edit("remove-room", { room: key }) },
  ]);
}
