/** Finds a room in any zone, by its name or its key. */

import { make } from "../dom.js";
import { counted, entryButton, hint } from "./views.js";

/** @import { Editor } from "./editor.js" */

const MOST_FOUND = 30;

/** @param {Editor} editor */
export function searchBox(editor) {
  const input = Object.assign(make("input", ""), { id: "editor-search", type: "search",
    placeholder: "Find a room", ariaLabel: "Find a room", autocomplete: "off" });
  const results = make("div", "results");
  const form = Object.assign(make("form", "search", input, results), { role: "search" });
  const close = () => {
    input.value = "";
    results.replaceChildren();
    editor.map.canvas.focus();
  };
  input.oninput = () => {
    const typed = input.value.trim().toLowerCase();
    if (!typed) return results.replaceChildren();
    const found = find(editor, typed);
    results.replaceChildren(...found.slice(0, MOST_FOUND).map(({ name, key, zone }) =>
      entryButton(name, `${key}, in ${zone}`, () => {
        close();
        editor.showRoom(key);
      })), hint(counted(found.length, "room")));
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    results.querySelector("button")?.click();
  };
  form.onkeydown = ({ key }) => {
    const stops = [input, ...results.querySelectorAll("button")];
    const at = stops.findIndex((each) => each === document.activeElement);
    if (key === "Escape") close();
    else if (key === "ArrowDown") stops[at + 1]?.focus();
    else if (key === "ArrowUp") stops[at - 1]?.focus();
  };
  return form;
}

/** Exact matches come first. @param {Editor} editor @param {string} typed */
function find({ world }, typed) {
  const words = typed.split(/\s+/);
  const [exact, partial] = /** @type {import("./types.js").MapRoom[][]} */ ([[], []]);
  for (const room of world.rooms.values()) {
    const names = [room.key.toLowerCase(), room.name.toLowerCase()];
    if (names.includes(typed)) exact.push(room);
    else if (words.every((word) => names.some((name) => name.includes(word)))) partial.push(room);
  }
  return [...exact, ...partial];
}
