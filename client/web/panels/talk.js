/** Menus for chat, channels, mail and reports. What needs words starts a line to be finished. */

import { showText } from "../board/text.js";

/** @import { Action } from "../dialogs.js" */
/** @import { Session } from "../link/session.js" */
/** @import { CommandLine } from "../text/command_line.js" */

/** @typedef {{label: string, line: string, advice?: string}} Entry Unfinished, if advised. */

/** @type {Entry[]} */
const CHAT = [
  { label: "Chat to everyone…", line: "chat ", advice: "Type what you want to say." },
  { label: "Recent chat", line: "chat" },
  { label: "List the channels", line: "channels" },
  { label: "Speak on a channel…", line: "channel ", advice: "Type its name, and then your words." },
  { label: "Join a channel…", line: "channel join ", advice: "Type its name." },
  { label: "Leave a channel…", line: "channel leave ", advice: "Type its name." },
];
/** @type {Entry[]} */
const MAIL = [
  { label: "Read new mail", line: "mail" },
  { label: "Mailbox", line: "mailbox" },
  { label: "Write mail…", line: "mail ", advice: "Type a player's name, and then your message." },
];
const REPORT = {
  label: "Report a player…",
  line: "report ",
  advice: "Type their name, and then what happened. Only the moderators will read it.",
};

export class Talk {
  #session;
  #commandLine;
  #hasMail = false;

  /** @param {Session} session @param {CommandLine} commandLine */
  constructor(session, commandLine) {
    this.#session = session;
    this.#commandLine = commandLine;
    session.on("Rookery.Session", ({ guest }) => (this.#hasMail = !guest));
  }

  get actions() {
    return [...CHAT, ...(this.#hasMail ? MAIL : []), REPORT].map((entry) => this.#action(entry));
  }

  /** For the menu of one player. @param {string} name */
  reportAction(name) {
    const advice = "Type what happened. Only the moderators will read it.";
    return this.#action({ label: "Report…", line: `report ${name} `, advice });
  }

  /** @param {Entry} entry @returns {Action} */
  #action({ label, line, advice }) {
    const act = () => {
      showText(true);
      if (advice) this.#commandLine.beginWithAdvice(line, advice);
      else this.#session.command(line);
    };
    return { label, act };
  }
}
