/** The zone's rules. */

import { Form, NEW } from "../forms/form.js";
import { describe } from "../tree.js";
import { entryButton, hint, live, stack } from "../views.js";
import { backButton, editButton, fieldsOf, heading, removeButton } from "./parts.js";

/** @import { Editor } from "../editor.js" */
/** @import { Json } from "../types.js" */

/** @param {Editor} editor */
export function rulesPanel(editor) {
  return stack(heading("Rules", editButton(editor, "New rule", () => showRule(editor, {}))),
    hint("A rule makes something happen. Of those that fit what was typed, the first runs."),
    ruleList(editor, () => true));
}

/** @param {Json} rule */
function titleOf({ when, after, every }) {
  if (every) return `Every ${every} seconds`;
  return when ? `When ${describe(when)}` : `After ${describe(after)}`;
}

/** @param {Editor} editor @param {(rule: Json) => boolean} isWanted */
export function ruleList(editor, isWanted) {
  /** @returns {[number, Json][]} */
  const read = () => [...(editor.world.content.rules ?? []).entries()]
    .filter(([, rule]) => isWanted(rule));
  return live(read, (rules) => rules.map(([index, rule]) => {
    const parts = [rule.in && `in ${describe(rule.in)}`, rule.if && `if ${describe(rule.if)}`,
      describe(rule.then)];
    return entryButton(titleOf(rule), parts.filter(Boolean).join(" · "),
      () => showRule(editor, index));
  }));
}

/** @param {Editor} editor @param {number | object} which its index, or what a new one holds */
export function showRule(editor, which) {
  const { world } = editor;
  const isNew = typeof which !== "number";
  // The form keeps the index true as other rules come and go.
  const path = [world.file, "rules", isNew ? NEW : which];
  const fields = fieldsOf(editor, "rule").map((field) => ({
    ...field,
    type: field.type === "lines" ? "phrases" : field.type,
    isExpected: isNew && ["when", "then"].includes(field.name),
  }));
  const remove = removeButton(editor, "this rule", "Rules",
    () => ["set", { path: [...path], before: world.at(path) }]);
  const form = new Form(editor, isNew ?
    { path, fields, fresh: which, saved: () => editor.open("Rules") } :
    { path, fields, buttons: [remove] });
  editor.open("Rules", stack(heading(isNew ? "A new rule" : "Rule", backButton(editor, "Rules")),
    form));
}
