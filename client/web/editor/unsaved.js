/** A way back to each form that was left unsaved, which a builder might think was in play. */

import { NEW } from "./forms/form.js";
import { SORTS, showEntry } from "./panels/entries.js";
import { exitPanel, roomPanel } from "./panels/room.js";
import { showRule } from "./panels/rules.js";
import { showScript } from "./panels/scripts.js";
import { zoneTitle } from "./panels/zones.js";
import { isSame } from "./tree.js";
import { button, live } from "./views.js";

/** @import { Editor } from "./editor.js" */
/** @import { Json, Zone } from "./types.js" */

/**
 * The form that a draft belongs to. `open` expects its zone to be shown.
 * @param {Editor} editor @param {Json[]} path @param {Zone} zone
 * @returns {{title: string, open: () => unknown}}
 */
function formFor(editor, path, zone) {
  const { world } = editor;
  const [file, section, key, , exit] = path;
  if (file.endsWith(".lua")) return { title: file, open: () => showScript(editor, file) };
  if (section in SORTS) return { title: key, open: () => showEntry(editor, SORTS[section], key) };
  if (section === "rules") {
    return { title: key === NEW ? "A new rule" : "Rule", open: () => reopenRule(editor, path) };
  }
  if (section === "rooms") {
    const name = world.rooms.get(key)?.name ?? key;
    const open = async () => {
      // The form of a room that has been removed still opens, to be copied from or discarded.
      if (world.rooms.has(key)) await editor.showRoom(key, false);
      editor.open("Room", exit ? exitPanel(editor, key, exit) : roomPanel(editor, key));
    };
    return { title: exit ? `${name}: ${exit}` : name, open };
  }
  return { title: zoneTitle(zone), open: () => editor.open("Zone") };
}

/** Others may have moved it in the list. @param {Editor} editor @param {Json[]} path */
function reopenRule(editor, path) {
  const { seen, fresh = {} } = editor.drafts.get(path) ?? {};
  /** @type {Json[]} */
  const rules = editor.world.content.rules ?? [];
  const index = rules.findIndex((rule) => isSame(rule, seen));
  if (path[2] === NEW) showRule(editor, fresh);
  else showRule(editor, index < 0 ? path[2] : index);
}

/** Those in zones that the builder can still see. A script's draft names its zone.
 * @param {Editor} editor */
function listDrafts(editor) {
  return editor.drafts.paths.flatMap((path) => {
    const named = editor.drafts.get(path)?.zone;
    const zone = editor.world.zones.find(({ file, name }) => file === path[0] || name === named);
    return zone ? [{ path, zone: zone.name, ...formFor(editor, path, zone) }] : [];
  });
}

/** The form in `panel` is left out. @param {Editor} editor @param {HTMLElement} panel */
export function unsavedList(editor, panel) {
  const read = () => {
    const shown = panel.querySelector("[data-draft]")?.getAttribute("data-draft");
    return listDrafts(editor).filter(({ path }) => JSON.stringify(path) !== shown);
  };
  const list = live(read, (drafts) => {
    const buttons = drafts.map(({ zone, title, open }) =>
      button(title, () => editor.world.showZone(zone).then(open)));
    return buttons.length ? ["Not saved yet:", ...buttons] : [];
  });
  Object.assign(list.element, { id: "editor-unsaved", className: "row" });
  return list;
}
