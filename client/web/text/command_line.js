/** The field where the player types. */

import { carryOut } from "../dialogs.js";
import { find, findAs } from "../dom.js";
import { isShowingBoard } from "../focus.js";
import { Completer } from "./completion.js";
import { Hazards } from "./hazards.js";
import { History } from "./history.js";
import { BLANK, Secrets } from "./secrets.js";

/** @import { Account } from "../account.js" */
/** @import { Session } from "../link/session.js" */
/** @import { Transcript } from "./transcript.js" */

const MOST_LINES_PASTED = 100;

export class CommandLine {
  #input = findAs("command", HTMLInputElement);
  #history = new History();
  #session;
  #transcript;
  #completer;
  #secrets;
  #hazards;
  #account;
  /** Where the focus returns to after this line. @type {HTMLElement | null} */
  #returnTo = null;

  /** @param {Session} session @param {Transcript} transcript @param {Account} account */
  constructor(session, transcript, account) {
    this.#account = account;
    this.#session = session;
    this.#transcript = transcript;
    this.#completer = new Completer(session);
    this.#secrets = new Secrets(session);
    this.#hazards = new Hazards(session);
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
    // If Send took the focus, a phone's keyboard would hide, and everything would move.
    find("send").addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("keydown", (event) => this.#catchStrayLetter(event));
    this.#input.addEventListener("paste", (event) => this.#paste(event));
    this.#input.addEventListener("blur", () => (this.#returnTo = null));
    this.#input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#press(event)) event.preventDefault();
    });
  }

  /**
   * Starts a line for the player to finish.
   * @param {string} text
   * @param {HTMLElement | null} returnTo takes the focus back after Enter or Escape
   */
  begin(text, returnTo = null) {
    this.#session.cancelPrompt();
    this.#input.value = text;
    this.#input.focus();
    this.#returnTo = returnTo;
  }

  /** The same, and says how to finish it. @param {string} text @param {string} advice */
  beginWithAdvice(text, advice) {
    this.#transcript.note(advice);
    this.begin(text);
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
    const isBusy = isShowingBoard() ||
      document.activeElement?.matches("select, dialog *, .editor *");
    if (isLetter && !isBusy && !find("game").hidden) this.#input.focus();
  }

  #forget() {
    this.#history = new History();
    this.#input.value = "";
  }

  /** A line that cannot be sent stays in the field. */
  #submit() {
    if (!this.#send(this.#input.value)) return;
    this.#input.value = "";
    this.#returnTo?.focus();
  }

  /** @param {string} line @returns {boolean} whether it was dealt with */
  #send(line) {
    if (this.#isHidden) return this.#session.answer(line);
    if (this.#session.phase !== "playing") return false;
    const send = () => this.#session.command(line);
    const warning = this.#hazards.warningFor(line);
    if (warning) this.#returnTo?.focus(); // A dialog gives the focus back to where it found it.
    if (/^\s*(quit|logout)\s*$/i.test(line)) this.#account.leave(send);
    else carryOut({ label: "New game", command: line, warning }, send);
    if (this.#secrets.blank(line) === line) this.#history.add(line);
    return true;
  }

  /** The field would join several lines into one. @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (this.#isHidden || !/[\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#input;
    const text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
    if (lines.length > MOST_LINES_PASTED) {
      this.#transcript.note(`Nothing was sent: paste at most ${MOST_LINES_PASTED} lines at once.`);
    } else if (this.#sendAll(lines)) {
      this.#input.value = "";
    }
  }

  /**
   * The lines go before any prompt can come, so all that follow one which may ask for a password
   * are kept off the screen and out of the history.
   * @param {string[]} lines @returns {boolean} whether they were dealt with
   */
  #sendAll(lines) {
    const shown = lines.findIndex((line) => this.#secrets.mayPrompt(line)) + 1 || lines.length;
    return lines.every((line, index) =>
      index < shown ? this.#send(line) : this.#session.command(line, BLANK));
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
      this.#returnTo?.focus();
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
