/** Saves: making, comparing, restoring, and carrying them to and from another machine. */

import { make } from "../../dom.js";
import { Refusal, fetchFile, list, operateOnFile } from "../api.js";
import { ask, askToOperate, offer } from "../ask.js";
import { Table, rowButton } from "../table.js";
import { button, counted, download, hint, panel, row, tell, when } from "../widgets.js";

/** @import { Row } from "../api.js" */

const LIVE = "live";
const NAME = { name: "argument", label: "Name", hint: "Such as week-3." };

/** @param {string} name */
const describe = (name) => (name === LIVE ? "the game as it is now" : name);

function importSave() {
  ask({
    title: "Import a save", verb: "Import",
    text: "It joins the list. The game does not change until you restore it.",
    fields: [{ name: "file", label: "A file that was exported", type: "file" }, NAME],
  }, async ({ argument }, form) => {
    const file = form.get("file");
    if (!(file instanceof File)) throw new Refusal("Choose a file.");
    return (await operateOnFile("import", file, { argument })).reply;
  });
}

/** @param {string} name */
async function exportSave(name) {
  download(`${name}.rookery`, await fetchFile("export", { argument: name }));
  tell("The file is in your downloads.");
}

/** @param {string} name @param {Row[]} all @param {HTMLElement} place */
function compare(name, all, place) {
  const choices = all.filter((save) => save.name !== name)
    .map((save) => [save.name, describe(save.name)]);
  ask({
    title: `Compare ${name}`, verb: "Compare", fields: [{ name: "value", label: "With", choices }],
  }, async ({ value }) => {
    const changes = await list("diff", { argument: name, value });
    const table = new Table([
      ["Who or what", (each) => each.who], ["Change", (each) => each.change],
      ["From", (each) => each.from], ["To", (each) => each.to],
    ], "They are the same.").show(changes);
    place.replaceChildren(panel(`From ${name} to ${describe(value)}`, table.element));
    // Closing the dialog scrolls back to the button that opened it.
    setTimeout(() => place.scrollIntoView());
    return `${counted(changes.length, "difference")}.`;
  });
}

/** @param {string} name @param {Row[]} all @param {HTMLElement} comparison */
function manage(name, all, comparison) {
  const given = { argument: name };
  offer(name, [
    ["Compare…", () => compare(name, all, comparison)],
    ["Restore…", () => askToOperate({
      title: `Restore ${name}?`, verb: "Restore", destroys: true,
      text: "Everyone goes back to where they were then. The game as it is now is kept as a " +
        "save first. Accounts, scores and mail do not change." }, "restore", given)],
    ["Export", () => exportSave(name)],
    ["Rename…", () => askToOperate({
      title: `Rename ${name}`, verb: "Rename",
      fields: [{ name: "value", label: "New name", value: name }] }, "rename", given)],
    ["Delete…", () => askToOperate({
      title: `Delete ${name}?`, verb: "Delete", destroys: true,
      text: "This cannot be undone." }, "delete", given)],
  ]);
}

/** @type {import("../main.js").Screen} */
export const saves = {
  title: "Saves",
  needs: "saves",
  open() {
    /** @type {Row[]} */
    let all = [];
    const comparison = make("div", "");
    const table = new Table([
      ["Save", ({ name }) => (name === LIVE ? "The game as it is now" : name)],
      ["Saved", (save) => when(save.saved_at)],
      ["By", (save) => save.owner],
      ["Players", (save) => save.players],
      ["", ({ name }) => (name === LIVE
        ? rowButton("Export", describe(name), () => exportSave(name))
        : rowButton("Manage", name, () => manage(name, all, comparison)))],
    ], "There are no saves.");
    const save = () => askToOperate({
      title: "Save the game", verb: "Save", fields: [NAME],
      text: "If you already have a save of that name, this replaces it." }, "save");
    return {
      parts: [
        hint("Every move is kept as it is made. A save is a moment that you can go back to."),
        row(button("Save the game now…", save, "primary"), button("Import a save…", importSave)),
        panel("All saves", table.element), comparison,
      ],
      refresh: async () => table.show((all = await list("saves"))),
    };
  },
};
