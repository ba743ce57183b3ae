/** What several panels have alike. */

import { askFirst } from "../../dialogs.js";
import { make } from "../../dom.js";
import { isAllowed } from "../forms/controls.js";
import { labelled } from "../forms/labels.js";
import { button, row } from "../views.js";

/** @import { Editor } from "../editor.js" */
/** @import { Field } from "../types.js" */

const RARE_KEYS = ["peaceful", "no_wandering", "needs", "reset_seconds", "credits"];

/** @param {string} title @param {...(Node | string)} beside */
export function heading(title, ...beside) {
  return row(make("h2", "", title), ...beside);
}

/** @param {Editor} editor @param {string} form @param {Field[]} [fields] by default the form's */
export function fieldsOf({ world }, form, fields = world.schema.forms[form]) {
  return fields.filter((field) => isAllowed(world, field))
    .map((field) => ({ ...labelled(form, field), isRare: RARE_KEYS.includes(field.name) }));
}

/** A button that only those who may edit the zone see.
 * @param {Editor} editor @param {string} label @param {() => unknown} press */
export function editButton({ world }, label, press, className = "") {
  return Object.assign(button(label, press, className), { hidden: !world.zone?.editable });
}

/** @param {Editor} editor @param {string} tab */
export function backButton(editor, tab) {
  return button(`All ${tab.toLowerCase()}`, () => editor.open(tab));
}

/**
 * It asks first, and then goes back to the tab.
 * @param {Editor} editor @param {string} what @param {string} tab
 * @param {() => [string, object]} edit
 */
export function removeButton(editor, what, tab, edit) {
  return editButton(editor, "Remove", () => {
    const asked = edit();
    const act = async () => (await editor.edit(...asked)).ok && editor.open(tab);
    askFirst(`Remove ${what}?`, "Undo brings it back.", [{ label: "Remove it", act }]);
  }, "danger");
}
