/** The control for each of the schema's types, with the lists and records that hold others. */

import { make } from "../../dom.js";
import { isCollection, putAt } from "../tree.js";
import { button, hint, row, signButton } from "../views.js";
import { checkbox, choice, lineInput, menu, nameInput, numberInput, textInput } from "./inputs.js";
import { conditionLabels, effectLabel, labelled } from "./labels.js";

/** @import { Field, Json } from "../types.js" */
/** @import { World } from "../world.js" */
/** @import { Control } from "./inputs.js" */

let captions = 0;

/** @type {Control} */
function controlFor(world, field, value, report) {
  if (field.choices || field.type in world.schema.choices) {
    return choice(world, field, value, report);
  }
  const type = field.type === "text" && Array.isArray(value) ? "lines" : field.type;
  return (CONTROLS[type] ?? lineInput)(world, field, value, report);
}

/** A control with its label and hint. @type {Control} */
export function captioned(world, field, value, report) {
  const control = controlFor(world, field, value, report);
  const box = make("div", `field type-${field.type}`);
  box.dataset.field = field.name;
  if (field.type === "boolean") {
    box.append(control);
    return box;
  }
  const isSingle = control.matches("input, textarea, select");
  const caption = make(isSingle ? "label" : "span", "caption", field.label ?? "");
  control.id = `editor-control-${++captions}`;
  if (isSingle) caption.setAttribute("for", control.id);
  else Object.assign(control, { role: "group", ariaLabel: field.label });
  box.append(caption, field.hint ? hint(field.hint) : "", control);
  return box;
}

/** @param {World} world @param {{confined?: boolean}} thing */
export function isAllowed(world, { confined }) {
  return confined !== false || !world.zone?.confined;
}

/**
 * Rows that can be added, moved up and removed. Empty ones are not reported.
 * @param {string} noun @param {string} type @param {Control} [item] by default that type's
 * @param {Json} [fresh] what a new row holds
 * @returns {Control}
 */
function listOf(noun, type, item = controlFor, fresh = undefined) {
  return (world, field, value, report) => {
    const rows = make("div", "rows");
    /** @type {Map<Element, Json>} */
    const values = new Map();
    const tell = () => {
      const all = [...rows.children].map((each) => values.get(each));
      const filled = all.filter((each) => each !== undefined);
      report(filled.length ? filled : undefined);
    };
    const add = (/** @type {Json} */ start, isFilled = true) => {
      const line = make("div", "item");
      const up = signButton("↑", `Move this ${noun} up`, () => {
        line.previousElementSibling?.before(line);
        (line.previousElementSibling ? up : more).focus();
        tell();
      });
      const remove = signButton("×", `Remove this ${noun}`, () => {
        line.remove();
        more.focus();
        tell();
      });
      line.append(item(world, { ...field, type }, start, (next) => {
        values.set(line, next);
        tell();
      }), make("div", "handles", up, remove));
      values.set(line, isFilled ? start : undefined);
      return rows.appendChild(line);
    };
    const more = button(`Add ${noun}`, () => focusFirst(add(fresh, false)), "more");
    for (const each of [value ?? []].flat()) add(each);
    if (field.isExpected && !rows.firstChild) add(fresh, false);
    return make("div", "list", rows, more);
  };
}

/** @param {Element} within */
export function focusFirst(within) {
  const first = within.querySelector("input, textarea, select");
  if (first instanceof HTMLElement) first.focus();
}

/** Keys that it has no field for are kept. @param {string | Field[]} form @returns {Control} */
export function recordOf(form) {
  return (world, _, value, report) => {
    const record = { ...value };
    const fields = typeof form === "string" ?
      world.schema.forms[form].map((field) => labelled(form, field)) : form;
    return make("div", "record", ...fields.map((field) =>
      captioned(world, field, record[field.name], (next) => {
        putAt(record, [field.name], next);
        report(Object.keys(record).length ? { ...record } : undefined);
      })));
  };
}

/** @param {string} noun @param {Field} key @param {Field} content @returns {Control} */
function mappingOf(noun, key, content) {
  const list = listOf(noun, "", recordOf([key, content]));
  return (world, field, value, report) => {
    const entries = Object.entries(value ?? {}).map(([words, text]) => ({ words, text }));
    const element = list(world, field, entries, (/** @type {Json[] | undefined} */ next) => {
      refuseRepeats(element);
      report(next && Object.fromEntries(next.map(({ words, text }) => [words ?? "", text ?? ""])));
    });
    return element;
  };
}

/** A mapping has each key once, so the server would never see the other. @param {Element} list */
function refuseRepeats(list) {
  const seen = new Set();
  for (const key of list.querySelectorAll("[data-field=words] > :is(input, select)")) {
    if (!(key instanceof HTMLInputElement || key instanceof HTMLSelectElement)) continue;
    const words = key.value.trim();
    key.setCustomValidity(words && seen.has(words) ? "Another has just these words." : "");
    seen.add(words);
  }
}

/**
 * A menu, and beside it a control whose field depends on the choice.
 * @param {World} world @param {string} name @param {Field[]} options
 * @param {[string, Json]} start @param {(chosen: string, value: Json) => void} report
 */
function menuAndValue(world, name, options, [chosen, value], report) {
  const draw = () => {
    const field = options.find((each) => each.name === chosen) ??
      { name: chosen, type: "line", label: chosen };
    return controlFor(world, field, value, (next) => report(chosen, (value = next)));
  };
  let control = draw();
  const labels = options.map((each) => [each.name, each.label ?? ""]);
  return make("div", "pair", menu(name, labels, chosen, (next) => {
    chosen = next;
    control.replaceWith((control = draw()));
    report(chosen, value);
  }), control);
}

/** @type {Control} */
function effect(world, _, value, report) {
  const options = world.schema.effects.filter((each) => isAllowed(world, each))
    .map((each) => ({ ...each, label: effectLabel(each.name) }));
  const start = Object.entries(value ?? {})[0] ?? ["tell", undefined];
  return menuAndValue(world, "Effect", options, start, (name, next) =>
    report({ [name]: next ?? "" }));
}

/** The schema has patterns, such as "FLAG" and "has KIND". @type {Control} */
function condition(world, _, value, report) {
  const options = world.schema.conditions.flatMap((pattern) => {
    const [word, blank = word] = pattern.split(" ");
    const type = word === "COUNTER" ? "flag" : blank.toLowerCase();
    const example = word === "COUNTER" ? "rings >= 3" : "";
    const [holds, fails] = conditionLabels(word);
    return [{ name: word, label: holds }, { name: `not ${word}`, label: fails }]
      .map((each) => ({ ...each, type, example }));
  });
  const [, not = "", rest = ""] = /^(not )?(.*)$/s.exec(value ?? "") ?? [];
  const keyword = options.find(({ name }) => rest.startsWith(`${name} `))?.name;
  const word = keyword ?? (/[<>=]/.test(rest) ? "COUNTER" : "FLAG");
  const subject = keyword ? rest.slice(keyword.length + 1) : rest;
  return menuAndValue(world, "Condition", options, [not + word, subject], (name, next) => {
    if (next === undefined || next === "") report(undefined);
    else report(`${name.replace(/FLAG|COUNTER/, "")} ${next}`.replace("  ", " ").trim());
  });
}

/** "lamp" or "3 apple". @param {string} text @returns {Json} */
function parseCounted(text) {
  const [, count, kind] = /^(?:(\d+) )?(.*)$/s.exec(text) ?? [];
  return count ? { kind, count: Number(count) } : { kind };
}

/** A kind, and how many. @type {Control} */
function countedKind(world, _, value, report) {
  const entry = parseCounted(value ?? "");
  const part = (/** @type {Field} */ field) =>
    controlFor(world, field, entry[field.name], (next) => {
      putAt(entry, [field.name], next);
      report(entry.kind ? `${entry.count ?? ""} ${entry.kind}`.trim() : undefined);
    });
  return row(part({ name: "kind", type: "kind", label: "Kind" }),
    part({ name: "count", type: "number", label: "How many", example: "1" }));
}

/** An entry of a room's contents, which is a mapping if it has things of its own.
 * @type {Control} */
function content(world, field, value, report) {
  const { kind = "", count = "", ...given } = isCollection(value) ? value : { kind: value };
  let counted = `${count} ${kind}`.trim();
  /** @type {Json} */
  let outfit = isCollection(value) ? given : undefined;
  const tell = () => {
    if (counted && outfit) report({ ...parseCounted(counted), ...outfit });
    else report(counted || undefined);
  };
  const own = Object.assign(make("details", "outfit"), { open: outfit !== undefined });
  const drawOutfit = () => {
    const model = world.modelOf(parseCounted(counted).kind);
    const fields = world.schema.forms.outfit.filter(({ name }) =>
      outfit?.[name] || model?.fields.some((each) => each.name === name && isAllowed(world, each)));
    own.hidden = fields.length === 0 || !world.schema.fights;
    own.replaceChildren(make("summary", "", "Its own things"),
      recordOf(fields.map((each) => labelled("outfit", each)))(world, field, outfit, (next) => {
        outfit = next;
        tell();
      }));
  };
  drawOutfit();
  return make("div", "list", countedKind(world, field, counted, (next) => {
    counted = next ?? "";
    drawOutfit();
    tell();
  }), own);
}

/** The usual text comes first here, though the manifest has it last. @type {Control} */
function variants(world, field, value, report) {
  const all = [value ?? []].flat();
  let usual = all.find((each) => !isCollection(each));
  let others = all.filter(isCollection);
  const tell = () => report(others.length ? [...others, ...(usual ? [usual] : [])] : usual);
  const variant = recordOf([
    { name: "if", type: "conditions", label: "If" },
    { name: "text", type: "text", label: "Show instead" },
  ]);
  const text = textInput(world, field, usual, (next) => {
    usual = next;
    tell();
  });
  return make("div", "list", text, listOf("variant", "", variant)(world, field, others, (next) => {
    others = next ?? [];
    tell();
  }));
}

/** A new topic starts with an answer to fill in. @type {Control} */
function answers(world, field, value, report) {
  const fresh = { then: [{ tell: "" }] };
  const rare = ["in", "else", "secret"];
  /** @type {Control} */
  const answer = (...given) => {
    const record = recordOf("topic")(...given);
    const unused = rare.filter((name) => given[2]?.[name] === undefined)
      .flatMap((name) => record.querySelector(`:scope > [data-field="${name}"]`) ?? []);
    record.append(make("details", "", make("summary", "", "More"), ...unused));
    return record;
  };
  return listOf("answer", "", answer, fresh)(world, field, value || [fresh], report);
}

/** @param {string} label @param {string} example */
const wordsField = (label, example) => ({ name: "words", type: "line", label, example });

/** @type {Record<string, Control>} */
const CONTROLS = {
  line: lineInput,
  text: textInput,
  wording: textInput,
  number: numberInput,
  boolean: checkbox,
  room: nameInput,
  kind: nameInput,
  flag: nameInput,
  quest: nameInput,
  direction: nameInput,
  variants,
  answers,
  lines: listOf("line", "line"),
  phrases: listOf("phrase", "line"),
  rooms: listOf("room", "room"),
  contents: listOf("thing or character", "", content),
  kinds: listOf("thing", "", countedKind),
  needs: listOf("need", "need"),
  conditions: listOf("condition", "", condition),
  effects: listOf("effect", "", effect),
  steps: listOf("step", "", recordOf("step")),
  placements: listOf("placement", "", recordOf("placement")),
  scenery: mappingOf("scenery", wordsField("Answers to", "lever handle"),
    { name: "text", type: "variants", label: "Looks like" }),
  topics: mappingOf("topic", wordsField("Asked about", "lamp light"),
    { name: "text", type: "answers", label: "Answers" }),
  words: (world, field, ...rest) => mappingOf("wording",
    { name: "words", type: "line", label: "For", choices: Object.keys(field.default) },
    { name: "text", type: "wording", label: "Say" })(world, { ...field, default: "" }, ...rest),
};
