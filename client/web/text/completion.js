/** Completes the last word of a line from the commands, names and exits that it has been sent. */

import { exitsOf } from "../directions.js";

/** @import { Session } from "../link/session.js" */

export class Completer {
  /** @type {string[]} */
  #commands = [];
  /** @type {string[]} */
  #exits = [];
  /** Names, by the list that they came in. @type {Map<string, string[]>} */
  #names = new Map();

  /** @param {Session} session */
  constructor(session) {
    session.on("Rookery.Commands", (commands) => (this.#commands = commands));
    session.on("Room.Info", (room) => (this.#exits = exitsOf(room).map((exit) => exit.word)));
    session.on("Char.Items.List", ({ location, items }) => {
      const kinds = items.map((item) => item.kind);
      this.#names.set(location, kinds);
    });
    session.on("Rookery.Here", ({ players, characters, scenery, cabinets }) => {
      const kinds = characters.map((character) => character.kind);
      const games = cabinets.map((cabinet) => cabinet.name);
      this.#names.set("here", [...players, ...kinds, ...scenery, ...games]);
    });
  }

  /** @param {string} line @returns {string} the line, extended as far as all matches agree */
  complete(line) {
    const start = line.lastIndexOf(" ") + 1;
    const typed = line.slice(start).toLowerCase();
    const known = start === 0 ? this.#commands : [...this.#names.values()].flat();
    const words = new Set([...known, ...this.#exits]);
    const matches = [...words].filter((word) => word.toLowerCase().startsWith(typed));
    if (!typed || matches.length === 0) return line;
    if (matches.length === 1) return `${line.slice(0, start)}${matches[0]} `;
    const shared = matches.reduce(sharedStart);
    return shared.length > typed.length ? line.slice(0, start) + shared : line;
  }
}

/** @param {string} first @param {string} second */
function sharedStart(first, second) {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return first.slice(0, length);
}
