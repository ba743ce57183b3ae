/**
 * Which typed lines hold a password or a code. The server need not understand a line for it to be
 * one: a slip of the finger, or another game's word, has the real password after it.
 */

/** Each command, and the length of the shortest start that can be taken for it. */
const COMMANDS = Object.entries({
  password: 3, passwd: 3, pwd: 2, connect: 2, create: 2, resume: 4, login: 5, register: 3,
});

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

/** @param {string} word */
function couldHaveSecret(word) {
  return COMMANDS.some(([command, shortest]) =>
    (word.length >= shortest && command.startsWith(word)) ||
    (word.length > 3 && isNear(word, command, word.length > 6 ? 2 : 1)));
}

/** The line as it may be shown, with any password blanked. @param {string} line */
export function withoutSecrets(line) {
  const word = /^\s*(\S+)\s+\S/.exec(line)?.[1];
  return word && couldHaveSecret(word.toLowerCase()) ? `${word} ••••••••` : line;
}
