/** The field where the player types. */

import { find, findAs } from "../dom.js";
import { isShowingBoard } from "../focus.js";
import { Completer } from "./completion.js";
import { History } from "./history.js";
import { Secrets } from "./secrets.js";

/** @import { Session } from "../link/session.js" */
/** @import { Transcript } from "./transcript.js" */

export class CommandLine {
  #input = findAs("command", HTMLInputElement);
  #history = new History();
  #session;
  #transcript;
  #completer;
  #secrets;
  /** Where the focus returns to after this line. @type {HTMLElement | null} */
  #lender = null;

  /** @param {Session} session @param {Transcript} transcript */
  constructor(session, transcript) {
    this.#session = session;
    this.#transcript = transcript;
    this.#completer = new Completer(session);
    this.#secrets = new Secrets(session);
    session.on("command", (line) => transcript.echo(this.#secrets.blank(line)));
    session.on("hideInput", (hidden) => this.#hide(hidden));
    session.on("phase", ({ phase }) => {
      this.#hide(false);
      if (phase === "outside") this.#forget();
    });
    find("command-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    find("cancel-prompt").addEventListener("click", () => {
      session.cancelPrompt();
      this.#input.focus();
    });
    find("game").addEventListener("keydown", (event) => this.#catchStrayLetter(event));
    this.#input.addEventListener("blur", () => (this.#lender = null));
    this.#input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#press(event)) event.preventDefault();
    });
  }

  /**
   * Starts a line for the player to finish.
   * @param {string} text
   * @param {HTMLElement | null} lender takes the focus back after Enter or Escape
   */
  begin(text, lender = null) {
    this.#session.cancelPrompt();
    this.#input.value = text;
    this.#input.focus();
    this.#lender = lender;
  }

  get #isHidden() {
    return this.#input.type === "password";
  }

  /** @param {boolean} hidden */
  #hide(hidden) {
    if (hidden === this.#isHidden) return;
    if (!hidden) this.#input.value = "";
    this.#input.type = hidden ? "password" : "text";
    this.#input.placeholder = hidden ? "Password" : "Type a command, or help";
    this.#input.ariaLabel = hidden ? "Password" : "Command";
    find("cancel-prompt").hidden = !hidden;
  }

  /** After a click on an exit, the player can just type. @param {KeyboardEvent} event */
  #catchStrayLetter({ key, ctrlKey, metaKey, altKey }) {
    const isLetter = /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey;
    if (isLetter && !isShowingBoard()) this.#input.focus();
  }

  #forget() {
    this.#history = new History();
    this.#input.value = "";
  }

  /** A line that cannot be sent stays in the field. */
  #submit() {
    const line = this.#input.value;
    if (!(this.#isHidden ? this.#session.answer(line) : this.#session.command(line))) return;
    if (!this.#isHidden && this.#secrets.blank(line) === line) this.#history.add(line);
    this.#input.value = "";
    this.#lender?.focus();
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was used */
  #press({ key, shiftKey }) {
    const line = this.#input.value;
    if (key === "PageUp" || key === "PageDown") {
      this.#transcript.turn(key === "PageUp" ? -1 : 1);
      return true;
    }
    if (key === "Escape") {
      this.#session.cancelPrompt();
      this.#input.value = "";
      this.#lender?.focus();
      return true;
    }
    if (this.#isHidden) return false;
    if (key === "ArrowUp" || key === "ArrowDown") {
      this.#input.value = this.#history.browse(key === "ArrowUp" ? -1 : 1, line);
      return true;
    }
    // With nothing to complete, Tab moves the focus as it does everywhere else.
    if (key === "Tab" && !shiftKey) this.#input.value = this.#completer.complete(line);
    return this.#input.value !== line;
  }
}
