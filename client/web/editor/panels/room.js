/** A room, and each of its exits. */

import { make } from "../../dom.js";
import { askFor } from "../forms/ask.js";
import { Form } from "../forms/form.js";
import { addRoom, removeRoom } from "../map/edits.js";
import { KEYS } from "../map/keyboard.js";
import { button, entryButton, hint, live, row, stack } from "../views.js";
import { editButton, fieldsOf, heading, removeButton } from "./parts.js";
import { ruleList, showRule } from "./rules.js";

/** @import { Editor } from "../editor.js" */

const BARRIERS = { door: "a door", lock: "locked", condition: "on a condition" };

export function welcomePanel() {
  const keys = KEYS.flatMap(([how, what]) => [make("dt", "", how), make("dd", "", what)]);
  return stack(heading("Choose a room"),
    hint("Each change is checked, saved and in play at once. You can play below the map."),
    make("dl", "keys", ...keys));
}

/** @param {Editor} editor @param {string} key */
export function roomPanel(editor, key) {
  const { world, session } = editor;
  const room = () => world.rooms.get(key);
  const remove = editButton(editor, "Remove", () => {
    const present = room();
    if (present) removeRoom(editor, present);
  }, "danger");
  const go = () => session.command(`@goto ${key}`, `goto ${key}`);
  const tryHere = () => session.command(`@try from ${key}`, `try from ${key}`);
  const exits = () => Object.entries(room()?.exits ?? {}).map(([exit, { to, barrier }]) =>
    [exit, [world.rooms.get(to)?.name ?? to, barrier && BARRIERS[barrier]].filter(Boolean)
      .join(", ")]);
  return stack(
    live(() => room()?.name, (name) => [heading(name ?? "Removed", make("code", "", key))]),
    row(button("Go here", go), button("Try from here", tryHere), remove),
    new Form(editor, { path: [world.file, "rooms", key], fields: fieldsOf(editor, "room") }),
    row(make("h3", "", "Exits"), editButton(editor, "Add exit", () => addExit(editor, key))),
    live(exits, (all) => all.map(([exit, to]) =>
      entryButton(exit, to, () => editor.showExit(key, exit)))),
    row(make("h3", "", "Rules here"),
      editButton(editor, "Add rule", () => showRule(editor, { in: [key] }))),
    ruleList(editor, (rule) => rule.in?.includes(key)));
}

/** @param {Editor} editor @param {string} room */
async function addExit(editor, room) {
  const asked = await askFor(editor.world, {
    title: "A new exit",
    verb: "Add the exit",
    fields: [
      { name: "exit", type: "direction", label: "Direction, or a name", example: "up, or ladder" },
      { name: "to", type: "room", label: "Leads to", example: "Leave it empty for a new room" },
      { name: "back", type: "direction", label: "The way back", example: "The opposite" },
      { name: "one_way", type: "boolean", label: "One way" },
    ],
    send: async (values) => (values.to ?
      editor.edit("link", { room, ...values }, { isQuiet: true }) : { ok: true, text: "" }),
  });
  if (asked && !asked.to) addRoom(editor, { room, ...asked });
}

/** @param {Editor} editor @param {string} room @param {string} exit */
export function exitPanel(editor, room, exit) {
  const { world } = editor;
  const path = [world.file, "rooms", room, "exits", exit];
  const name = world.rooms.get(room)?.name ?? room;
  // Where it leads is changed by removing it and adding another, which sees to both sides.
  const fields = fieldsOf(editor, "exit").filter((each) => !["to", "one_way"].includes(each.name));
  const to = world.at([...path, "to"]);
  const remove = removeButton(editor, "this exit, and the way back", "Room",
    () => ["unlink", { room, exit }]);
  return stack(heading(`${name}: ${exit}`),
    row(button(`Back to ${name}`, () => editor.showRoom(room)),
      button(`On to ${world.rooms.get(to)?.name ?? to}`, () => editor.showRoom(to))),
    new Form(editor, { path, fields, buttons: [remove] }));
}
