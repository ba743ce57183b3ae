/** Which typed lines do what the server warns of in a button, without saying so themselves. */

/** @import { Choice } from "../link/protocol.js" */

export class Hazards {
  /** @type {Choice[]} */
  #choices = [];

  /** @param {import("../link/session.js").Session} session */
  constructor(session) {
    session.on("Rookery.Actions", (choices) => (this.#choices = choices));
  }

  /** What the line would destroy, if anything. @param {string} line */
  warningFor(line) {
    const play = /^\s*play(?:\s+(?<game>\S)|\s*$)/i.exec(line);
    if (!play) return undefined;
    // Beside a cabinet in a room, "play" alone only lists the games.
    const isInRoom = !this.#choices.some(({ key, primary, command }) =>
      key || (primary && command === "continue"));
    if (isInRoom && !play.groups?.game) return undefined;
    const newGames = this.#choices.filter(({ command }) => /^(play|restart)\b/.test(command));
    return newGames.find(({ warning }) => warning)?.warning;
  }
}
