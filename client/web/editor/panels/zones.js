/** The zone that is shown: its settings, its builders, and the links that wait. */

import { askFirst } from "../../dialogs.js";
import { make } from "../../dom.js";
import { askFor } from "../forms/ask.js";
import { Form } from "../forms/form.js";
import { keyFor } from "../tree.js";
import { button, counted, hint, live, row, stack } from "../views.js";
import { fieldsOf, heading } from "./parts.js";

/** @import { Editor } from "../editor.js" */
/** @import { Field, Zone } from "../types.js" */

const BUILDER = { name: "builder", type: "line", label: "Builder's name" };

/** @param {Zone | undefined} zone */
export const zoneTitle = (zone) =>
  (zone?.file === "world.yaml" ? "The world" : `The zone ${zone?.name}`);

/** @param {Editor} editor */
export function zonesPanel(editor) {
  const { world } = editor;
  const isFirst = world.file === "world.yaml";
  const add = button("New zone", () => addZone(editor));
  add.hidden = !world.isAdmin;
  world.reloadZones();
  return stack(heading(zoneTitle(world.zone), add),
    live(() => world.zone, (zone) => (zone ? zoneSummary(editor, zone, isFirst) : [])),
    live(() => world.links, (links) => links.flatMap(({ number, text }) => [
      make("p", "", text),
      row(...["Accept", "Decline"].map((verb) => button(verb, async () => {
        await editor.edit(verb.toLowerCase(), { number });
        world.reloadZones();
      }))),
    ])),
    new Form(editor, { path: [world.file], fields: fieldsOf(editor, isFirst ? "world" : "zone") }));
}

/** @param {Editor} editor @param {Zone} zone @param {boolean} isFirst */
function zoneSummary(editor, zone, isFirst) {
  const send = (/** @type {string} */ op, fields = {}) =>
    editor.edit(`zone-${op}`, { zone: zone.name, ...fields });
  /** @param {string} title @param {string} op @param {Field} field */
  const asking = (title, op, field) => button(title, () => askFor(editor.world,
    { title, verb: "Save", fields: [field], send: (values) => send(op, values) }));
  /** @param {string} label @param {string} warning @param {string} op */
  const risky = (label, warning, op) =>
    button(label, () => askFirst(`${label}?`, warning, [{ label, act: () => send(op) }]));
  const buttons = [];
  if (!isFirst && zone.editable) {
    buttons.push(zone.private ? button("Open to players", () => send("open")) :
      risky("Close to players", "Its visitors will be sent back.", "close"));
  }
  if (editor.world.isAdmin) {
    buttons.push(asking("Add a builder", "give", BUILDER),
      asking("Set the quota", "quota", { name: "rooms", type: "number", label: "Rooms" }),
      ...zone.builders.map((builder) =>
        button(`Take from ${builder}`, () => send("take", { builder }))));
  }
  if (editor.world.isAdmin && !isFirst) {
    buttons.push(zone.confined ?
      risky("Trust the zone", "Its builders will be able to affect the whole game.", "trust") :
      button("Confine the zone", () => send("confine")),
    risky("Remove the zone", "Undo brings it back, without its builders.", "remove"));
  }
  const facts = `${zone.private ? "Private" : "Open"}${zone.confined ? " and confined" : ""}, ` +
    `with ${counted(zone.rooms, "room")} and a quota of ${zone.quota.toLocaleString("en")}. ` +
    `Built by ${zone.builders.join(", ") || "admins"}.`;
  return [hint(facts), row(...buttons)];
}

/** @param {Editor} editor */
async function addZone(editor) {
  const asked = await askFor(editor.world, {
    title: "A new zone",
    verb: "Make the zone",
    fields: [{ name: "zone", type: "line", label: "Name" }, { ...BUILDER, example: "Optional" }],
    send: ({ zone, builder }) =>
      editor.edit("zone-new", { zone: keyFor(zone), builder }, { isQuiet: true }),
  });
  if (asked) await editor.world.showZone(keyFor(asked.zone));
}
