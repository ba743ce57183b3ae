/** The lines that the player has typed, for the arrow keys. Never stored, and never a password. */

import { withoutSecrets } from "./secrets.js";

const MOST_LINES = 200;

export class History {
  /** @type {string[]} */
  #lines = [];
  #position = 0;
  #draft = "";

  /** @param {string} line */
  add(line) {
    if (line.trim() && line !== this.#lines.at(-1) && withoutSecrets(line) === line) {
      this.#lines = [...this.#lines, line].slice(-MOST_LINES);
    }
    this.#position = this.#lines.length;
  }

  /**
   * @param {-1 | 1} step
   * @param {string} current what is in the input now
   * @returns {string} what to put there
   */
  browse(step, current) {
    if (this.#position === this.#lines.length) this.#draft = current;
    this.#position = Math.max(0, Math.min(this.#position + step, this.#lines.length));
    return this.#lines[this.#position] ?? this.#draft;
  }
}
