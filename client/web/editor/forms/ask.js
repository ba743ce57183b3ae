/** A dialog that asks for a few values, and stays open until the server has taken them. */

import { openDialog } from "../../dialogs.js";
import { find, make } from "../../dom.js";
import { button } from "../views.js";
import { faultNotice } from "./conflict.js";
import { focusFirst, recordOf } from "./controls.js";

/** @import { Field, Json, Outcome } from "../types.js" */
/** @import { World } from "../world.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} verb
 * @property {Field[]} fields the first must be filled in
 * @property {Json} [values] to start with
 * @property {(values: Json) => Promise<Outcome>} send
 */

/** @param {World} world @param {Question} question @returns {Promise<Json>} null if cancelled */
export function askFor(world, { title, verb, fields, values = {}, send }) {
  const notice = make("div", "");
  const record = recordOf(fields)(world, fields[0], values, (next) => (values = next ?? {}));
  const answers = make("div", "answers", button("Cancel", () => dialog.close()),
    make("button", "primary", verb));
  const form = make("form", "card", make("h2", "", title), record, notice, answers);
  record.querySelector("input")?.setAttribute("required", "");
  find("editor-dialog").replaceChildren(form);
  find("editor-dialog").ariaLabel = title;
  const dialog = openDialog("editor-dialog");
  focusFirst(record);
  return new Promise((resolve) => {
    dialog.onclose = () => dialog.open || resolve(null);
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (form.ariaBusy === "true" || values[fields[0].name] === undefined) return;
      form.ariaBusy = "true";
      const { ok, text } = await send(values);
      form.ariaBusy = "false";
      if (!ok) return notice.replaceChildren(faultNotice(text));
      resolve(values);
      if (form.isConnected) dialog.close();
    };
  });
}
