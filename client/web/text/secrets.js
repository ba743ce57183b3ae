/**
 * Which typed lines hold a password or a code. The server need not understand a line for it to be
 * one: a slip of the finger, or another game's word, has the real password after it.
 */

export const BLANK = "••••••••";

/**
 * Whether at most `slips` letters added, lost, changed or swapped turn `a` into `b`.
 * @param {string} a @param {string} b @param {number} slips @returns {boolean}
 */
function isNear(a, b, slips) {
  if (a === b) return true;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), slips);
  if (slips === 0) return false;
  const skips = [[1, 0], [0, 1], [1, 1]];
  if (a[0] === b[1] && a[1] === b[0]) skips.push([2, 2]);
  return skips.some(([ofA, ofB]) => isNear(a.slice(ofA), b.slice(ofB), slips - 1));
}

export class Secrets {
  /** Each command, and the length of the shortest start that can be taken for it. */
  #commands = /** @type {[string, number][]} */ ([]);

  /** @param {import("../link/session.js").Session} session */
  constructor(session) {
    session.on("Rookery.Secrets", (commands) => (this.#commands = Object.entries(commands)));
  }

  /** The line as it may be shown, with any password blanked. @param {string} line */
  blank(line) {
    // Any of the commands on a line may be the one.
    for (const found of line.matchAll(/(?:^|;|\sthen(?=\s))\s*(?=(?<word>[^\s;]+)\s+\S)/gi)) {
      const word = found.groups?.word ?? "";
      const start = line.slice(0, (found.index ?? 0) + found[0].length).trimStart();
      if (this.#couldHaveSecret(word.toLowerCase())) return `${start}${word} ${BLANK}`;
    }
    return line;
  }

  /** Whether the server may answer by asking for a password. @param {string} line */
  mayPrompt(line) {
    return this.blank(`${line} answer`) !== `${line} answer`;
  }

  /** @param {string} word */
  #couldHaveSecret(word) {
    return this.#commands.some(([command, shortest]) =>
      (word.length >= shortest && command.startsWith(word)) ||
      (word.length > 3 && isNear(word, command, word.length > 6 ? 2 : 1)));
  }
}
