/** Which typed lines hold a password, going by the commands that the server names. */

/** A slip such as "pasword" is followed by a password too. */
const LETTERS_OF_A_SLIP = 3;

export class Secrets {
  /** @type {string[]} */
  #secret = [];
  /** @type {string[]} */
  #commands = [];

  /** @param {import("../link/session.js").Session} session */
  constructor(session) {
    session.on("Rookery.Secrets", (words) => (this.#secret = words));
    session.on("Rookery.Commands", (words) => (this.#commands = words));
  }

  /** The line as it may be shown, with any password blanked. @param {string} line */
  blank(line) {
    const command = /^\s*(\S+)\s+\S/.exec(line)?.[1];
    return command && this.#isSecret(command.toLowerCase()) ? `${command} ••••••••` : line;
  }

  /** @param {string} word */
  #isSecret(word) {
    if (this.#secret.includes(word)) return true;
    const others = this.#commands.filter((command) => !this.#secret.includes(command));
    if (others.some((command) => command.startsWith(word))) return false;
    return this.#secret.some((command) => word.startsWith(command.slice(0, LETTERS_OF_A_SLIP)));
  }
}
