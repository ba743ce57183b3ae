/** The controls for a single value. Each reports what it holds, or undefined when it is empty. */

import { find, make, setOptions } from "../../dom.js";
import { spellAsKey } from "../tree.js";

/** @import { Field, Json } from "../types.js" */
/** @import { World } from "../world.js" */

/**
 * @typedef {(value: Json) => void} Report
 * @typedef {(world: World, field: Field, value: Json, report: Report) => HTMLElement} Control
 */

const MOST_SUGGESTED = 40;

/** @type {Control} */
export function lineInput(_, field, value, report) {
  const input = make("input", "");
  input.ariaLabel = field.label ?? "";
  input.autocomplete = "off";
  input.placeholder = field.example || String(field.default ?? "");
  // A door may be just `true`.
  input.value = value === true ? field.name : String(value ?? "");
  input.oninput = () => report(input.value.trim() || undefined);
  return input;
}

/** @type {Control} */
export function textInput(_, field, value, report) {
  const area = make("textarea", "");
  area.ariaLabel = field.label ?? "";
  area.placeholder = field.example ?? "";
  area.rows = field.type === "wording" ? 1 : 3;
  area.className = field.type === "wording" ? "wording" : "";
  area.value = typeof value === "string" ? value : "";
  area.oninput = () => report(area.value.trim() ? area.value : undefined);
  return area;
}

/** What is not a number is sent as typed, for the server to say why. @type {Control} */
export function numberInput(world, field, value, report) {
  const input = lineInput(world, field, value, (text) =>
    report(/^-?\d{1,15}$/.test(text) ? Number(text) : text));
  input.inputMode = "numeric";
  input.className = "number";
  return input;
}

/** @type {Control} */
export function checkbox(_, field, value, report) {
  const box = Object.assign(make("input", ""), { type: "checkbox" });
  const usual = Boolean(field.default);
  box.checked = value ?? usual;
  box.onchange = () => report(box.checked === usual ? undefined : box.checked);
  return make("label", "", box, field.label ?? "");
}

/**
 * @param {string} name @param {string[][]} options each a value and its label
 * @param {string} value @param {(value: string) => void} report
 */
export function menu(name, options, value, report) {
  const select = make("select", "");
  select.ariaLabel = name;
  const isListed = options.some(([each]) => each === value);
  setOptions(select, isListed ? options : [...options, [value, value || "Choose one"]]);
  select.value = value;
  select.onchange = () => report(select.value);
  return select;
}

/** @type {Control} */
export function choice(world, field, value, report) {
  const words = field.choices ?? ["", ...world.schema.choices[field.type]];
  const options = words.map((word) => [word, word || "As usual"]);
  return menu(field.label ?? "", options, value ?? "", (word) => report(word || undefined));
}

/** The names that a field of this type can hold, each with what it is. @param {World} world */
function namesOf(world, /** @type {string} */ type) {
  const isNear = (/** @type {{zone: string}} */ { zone }) => zone === world.zone?.name;
  /** @template {{zone: string}} Entry @param {Entry[]} all */
  const nearFirst = (all) => [...all.filter(isNear), ...all.filter((each) => !isNear(each))];
  if (type === "room") return nearFirst([...world.rooms.values()]).map((r) => [r.key, r.name]);
  if (type === "flag") return nearFirst(world.flags).map(({ name }) => [name, ""]);
  if (type === "quest") return Object.keys(world.content.quests ?? {}).map((name) => [name, ""]);
  if (type === "direction") return Object.keys(world.schema.directions).map((name) => [name, ""]);
  return [
    ...nearFirst(world.kinds).map(({ name, noun }) => [name, noun ?? ""]),
    ...world.schema.models.map(({ name }) => [name, "built in"]),
  ];
}

/** A beginner types "Great Hall" for great_hall. What fits none, or several, is left as it is.
 * @param {string[][]} names @param {string} typed */
function keyMeant(names, typed) {
  if (names.some(([key]) => key === typed) || /[<>=]/.test(typed)) return typed;
  const [spelt, lower] = [spellAsKey(typed), typed.toLowerCase()];
  const meant = names.filter(([key, name]) => key === spelt || name.toLowerCase() === lower);
  return meant.length === 1 ? meant[0][0] : typed;
}

/** A list of every room would be too slow to open, so it has those that fit. @type {Control} */
export function nameInput(world, field, value, report) {
  const example = field.example || field.default || `Choose a ${field.type}`;
  const input = /** @type {HTMLInputElement} */ (
    lineInput(world, { ...field, example }, value,
      (typed) => report(typed && keyMeant(namesOf(world, field.type), typed))));
  const suggest = () => {
    const typed = input.value.trim().toLowerCase();
    const fitting = namesOf(world, field.type)
      .filter((words) => words.join(" ").toLowerCase().includes(typed)).slice(0, MOST_SUGGESTED);
    find("editor-names").replaceChildren(...fitting.map(([key, name]) => new Option(name, key)));
  };
  input.setAttribute("list", "editor-names");
  input.spellcheck = false;
  input.addEventListener("focus", suggest);
  input.addEventListener("input", suggest);
  return input;
}
