/** A player's stay on the server, across connections: logging in, and coming back after a loss. */

import { Emitter } from "../emitter.js";
import { withoutEscapes } from "../text/ansi.js";
import { Connection } from "./connection.js";
import { endSession } from "./log_out.js";
import { Retry } from "./retry.js";
import { TicketHolder } from "./ticket.js";

/** @import { Messages, Result } from "./protocol.js" */

/**
 * @typedef {"outside" | "entering" | "playing" | "resuming" | "ended"} Phase
 * @typedef {string | [string, object]} Login A line, or a GMCP message's name and data.
 *
 * @typedef {object} SessionEvents
 * @property {{phase: Phase, reason: string, field: Result["field"]}} phase
 * @property {string} text
 * @property {boolean} hideInput
 * @property {string} logOutNews Why the session may not have ended everywhere.
 * @property {string} command A line that the player typed or clicked, once it is sent.
 */

const PACKAGES = ["Char 1", "Char.Login 1", "Room 1", "Rookery 1", "Rookery.Text 1"];
const BOARD_PACKAGE = "Rookery.Board";
const COULD_NOT_LOG_OUT = "This page has forgotten your login, but could not reach the server " +
  "to end your session. Logging in again ends it, and so does a day away.";
const LOGGED_OUT_ALREADY = "This page's login had ended already. If you have logged in " +
  "somewhere else since, log out there too.";

/** @extends {Emitter<Messages & SessionEvents>} */
export class Session extends Emitter {
  /** @type {Phase} */
  phase = "outside";
  #tickets = new TicketHolder();
  /** @type {Connection | null} */
  #connection = null;
  #retry = new Retry();
  #wasGuest = false;
  /** Null until it has been on, which leaves the choice to the account. @type {boolean | null} */
  #screenReader = null;
  /** @type {Login | null} */
  #login = null;
  /** The last sentence before login, which is the reason if the server then hangs up. */
  #lastWords = "";
  /** Whether the server will take the next line for a password. */
  #atPrompt = false;

  constructor() {
    super();
    this.on("Rookery.Session", (account) => {
      this.#tickets.keep(account);
      this.#wasGuest = account.guest;
      const isSpoken = account.screen_reader;
      if (isSpoken !== this.hasScreenReader) this.#askForBoards(!isSpoken);
    });
    this.on("Rookery.Session.End", () => this.#tickets.forget());
    this.on("Char.Login.Default", () => this.#logIn());
    this.on("Char.Login.Result", ({ success, message, retry, field }) => {
      const isResuming = this.phase === "resuming";
      if (success) this.#setPhase("playing");
      else if (isResuming && retry) this.#retryLater();
      else if (isResuming && this.#tickets.renew()) this.resume();
      else this.#leave(message || "The server refused the login.", field);
    });
    this.on("Core.Goodbye", (reason) => {
      const words = reason || "The server has ended this session.";
      if (this.phase === "playing") this.#setPhase("ended", words);
      else this.#leave(words);
    });
  }

  /** @param {Login} login @param {boolean} lasting whether to stay logged in on this device */
  enter(login, lasting) {
    this.#tickets.lasting = lasting;
    this.#setPhase("entering");
    this.#connect(login);
  }

  /** Asks what ways in the server offers, and hangs up. */
  enquire() {
    this.#connect(null);
  }

  /** Returns to the game that this browser was playing, if there is one. */
  resume() {
    const { ticket } = this.#tickets;
    if (!ticket) return this.#leave("");
    if (this.phase !== "resuming") this.#setPhase("resuming");
    this.#connect(`resume ${ticket.name} ${ticket.token}`);
  }

  /** After the server has ended the session. A guest who has quit starts afresh. */
  playAgain() {
    if (!this.#tickets.ticket && this.#wasGuest) this.enter("guest", false);
    else this.resume();
  }

  /** For a guest. @param {object} form @returns {boolean} sent? */
  signUp(form) {
    if (this.phase !== "playing") return false;
    this.sendGmcp("Rookery.SignUp", form);
    return true;
  }

  async logOut() {
    const tickets = this.#tickets.surrender();
    this.#leave("");
    if (tickets.length === 0) return;
    const outcomes = await Promise.all(tickets.map(endSession));
    if (outcomes.includes("unreachable")) this.emit("logOutNews", COULD_NOT_LOG_OUT);
    else if (!outcomes.includes("ended")) this.emit("logOutNews", LOGGED_OUT_ALREADY);
  }

  /** Answers a prompt for a password. @param {string} line @returns {boolean} sent? */
  answer(line) {
    if (this.phase !== "playing") return false;
    this.#connection?.telnet.sendLine(line);
    return true;
  }

  /** An empty answer ends any prompt for a password, and changes nothing. */
  cancelPrompt() {
    if (!this.#atPrompt) return;
    this.answer("");
    this.#setAtPrompt(false);
  }

  /** Sends a line that the player need not see. @param {string} line @returns {boolean} sent? */
  send(line) {
    this.cancelPrompt();
    return this.answer(line);
  }

  /** @param {string} line @param {string} shown as it is echoed @returns {boolean} sent? */
  command(line, shown = line) {
    const sent = this.send(line);
    if (sent) this.emit("command", shown);
    return sent;
  }

  /** @param {string} name @param {object | string} data */
  sendGmcp(name, data) {
    this.cancelPrompt();
    this.#connection?.telnet.sendGmcp(name, data);
  }

  get isAtPrompt() {
    return this.#atPrompt;
  }

  get hasScreenReader() {
    return this.#screenReader ?? false;
  }

  /** With it on, tile games come as text. @param {boolean} on */
  setScreenReader(on) {
    if (!on && this.#screenReader === null) return;
    this.#screenReader = on;
    if (this.phase !== "playing") return;
    this.cancelPrompt();
    this.#askForBoards(!on);
    this.#sendScreenReader();
  }

  /** @param {boolean} wanted */
  #askForBoards(wanted) {
    this.#screenReader = !wanted;
    const change = `Core.Supports.${wanted ? "Add" : "Remove"}`;
    this.#connection?.telnet.sendGmcp(change, [wanted ? `${BOARD_PACKAGE} 1` : BOARD_PACKAGE]);
  }

  /** @param {Login | null} login */
  #connect(login) {
    this.#disconnect();
    this.#login = login;
    this.#lastWords = "";
    this.#atPrompt = false;
    this.#connection = new Connection({
      gmcpAgreed: () => this.#introduce(),
      gmcp: (name, data) =>
        this.emit(/** @type {keyof Messages} */ (name), /** @type {never} */ (data)),
      hideInput: (hidden) => this.#setAtPrompt(hidden),
      text: (text) => {
        if (this.phase === "playing" || this.phase === "ended") this.emit("text", text);
        else this.#lastWords = /.*\.(?=\s*$)/.exec(withoutEscapes(text))?.[0] ?? "";
      },
      lost: () => this.#lost(),
    });
  }

  #introduce() {
    const packages = this.#screenReader ? PACKAGES : [...PACKAGES, `${BOARD_PACKAGE} 1`];
    this.#connection?.telnet.sendGmcp("Core.Hello", { client: "Rookery web", version: "1" });
    this.#connection?.telnet.sendGmcp("Core.Supports.Set", packages);
  }

  #logIn() {
    const login = this.#login;
    if (!login) return this.#disconnect();
    this.#login = null; // It may hold a password.
    this.#sendScreenReader();
    if (typeof login === "string") this.#connection?.telnet.sendLine(login);
    else this.#connection?.telnet.sendGmcp(...login);
  }

  /** @param {boolean} atPrompt */
  #setAtPrompt(atPrompt) {
    this.#atPrompt = atPrompt;
    this.emit("hideInput", atPrompt);
  }

  #sendScreenReader() {
    if (this.#screenReader === null) return;
    this.#connection?.telnet.sendLine(`screenreader ${this.#screenReader ? "on" : "off"}`);
  }

  #lost() {
    if (this.phase === "entering") {
      this.#leave(this.#lastWords || "The server does not answer. Try again in a moment.");
    } else if (this.phase === "playing") {
      this.#retry.reset();
      this.#setPhase("resuming");
    }
    if (this.phase === "resuming") this.#retryLater();
  }

  #retryLater() {
    this.#disconnect();
    this.#retry.whenServerIsUp(() => this.resume());
  }

  /** @param {string} reason @param {Result["field"]} [field] */
  #leave(reason, field) {
    this.#disconnect();
    if (this.phase !== "entering") this.#tickets.forget();
    this.#setPhase("outside", reason, field);
  }

  #disconnect() {
    this.#retry.cancel();
    this.#connection?.close();
    this.#connection = null;
  }

  /** @param {Phase} phase @param {Result["field"]} [field] */
  #setPhase(phase, reason = "", field = undefined) {
    this.phase = phase;
    this.emit("phase", { phase, reason, field });
  }
}
