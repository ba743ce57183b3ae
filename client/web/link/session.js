/** A player's stay on the server, across connections: logging in, and coming back after a loss. */

import { Emitter } from "../emitter.js";
import { withoutEscapes } from "../text/ansi.js";
import { Connection } from "./connection.js";
import { TicketHolder } from "./ticket.js";

/** @import { Messages, Offer } from "./protocol.js" */

/**
 * @typedef {"outside" | "entering" | "playing" | "resuming" | "ended"} Phase
 * @typedef {string | {account: string, password: string}} Credentials A line, or GMCP's form.
 * @typedef {(offer: Offer) => Credentials} Login
 *
 * @typedef {object} SessionEvents
 * @property {{phase: Phase, reason: string}} phase
 * @property {string} text
 * @property {boolean} hideInput
 * @property {string} command A line that the player typed or clicked, once it is sent.
 */

const PACKAGES = ["Char 1", "Char.Login 1", "Room 1", "Rookery 1", "Rookery.Text 1"];
const BOARD_PACKAGE = "Rookery.Board";
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 15_000;

/** @extends {Emitter<Messages & SessionEvents>} */
export class Session extends Emitter {
  /** @type {Phase} */
  phase = "outside";
  #tickets = new TicketHolder();
  /** @type {Connection | null} */
  #connection = null;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  /** Null until it has been on, which leaves the choice to the account. @type {boolean | null} */
  #screenReader = null;
  /** @type {Login | null} */
  #login = null;
  /** The last sentence before login, which is the reason if the server then hangs up. */
  #lastWords = "";

  constructor() {
    super();
    this.on("Rookery.Session", (ticket) => this.#tickets.keep(ticket));
    this.on("Char.Login.Default", (offer) => this.#logIn(offer));
    this.on("Char.Login.Result", ({ success, message, retry }) => {
      if (success) this.#setPhase("playing");
      else if (retry && this.phase === "resuming") this.#retryLater();
      else this.#leave(message || "The server refused the login.");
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
    if (!ticket) return this.#setPhase("outside");
    if (this.phase !== "resuming") this.#setPhase("resuming");
    this.#connect(() => `resume ${ticket.name} ${ticket.token}`);
  }

  logOut() {
    this.send("quit");
    this.#leave("");
  }

  /** Sends a line that the player need not see. @param {string} line @returns {boolean} sent? */
  send(line) {
    if (this.phase !== "playing") return false;
    this.#connection?.telnet.sendLine(line);
    return true;
  }

  /** @param {string} line @returns {boolean} sent? */
  command(line) {
    const sent = this.send(line);
    if (sent) this.emit("command", line);
    return sent;
  }

  /** With it on, tile games come as text. @param {boolean} on */
  setScreenReader(on) {
    if (!on && this.#screenReader === null) return;
    this.#screenReader = on;
    if (this.phase !== "playing") return;
    if (on) this.#connection?.telnet.sendGmcp("Core.Supports.Remove", [BOARD_PACKAGE]);
    else this.#connection?.telnet.sendGmcp("Core.Supports.Add", [`${BOARD_PACKAGE} 1`]);
    this.#sendScreenReader();
    if (on) this.emit("Rookery.Board.Close", undefined);
  }

  /** @param {Login | null} login */
  #connect(login) {
    this.#disconnect();
    this.#login = login;
    this.#lastWords = "";
    this.#connection = new Connection({
      gmcpAgreed: () => this.#introduce(),
      gmcp: (name, data) =>
        this.emit(/** @type {keyof Messages} */ (name), /** @type {never} */ (data)),
      hideInput: (hidden) => this.emit("hideInput", hidden),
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

  /** @param {Offer} offer */
  #logIn(offer) {
    if (!this.#login) return this.#disconnect();
    const credentials = this.#login(offer);
    this.#sendScreenReader();
    if (typeof credentials === "string") this.#connection?.telnet.sendLine(credentials);
    else this.#connection?.telnet.sendGmcp("Char.Login.Credentials", credentials);
  }

  #sendScreenReader() {
    if (this.#screenReader === null) return;
    this.#connection?.telnet.sendLine(`screenreader ${this.#screenReader ? "on" : "off"}`);
  }

  #lost() {
    if (this.phase === "entering") {
      this.#leave(this.#lastWords || "The server does not answer. Try again in a moment.");
    } else if (this.phase === "playing") {
      this.#retryMs = FIRST_RETRY_MS;
      this.#setPhase("resuming");
    }
    if (this.phase === "resuming") this.#retryLater();
  }

  #retryLater() {
    this.#disconnect();
    // The jitter keeps a restarted server from being met by every player at once.
    this.#retryTimer = setTimeout(() => this.resume(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  /** @param {string} reason */
  #leave(reason) {
    this.#disconnect();
    if (this.phase !== "entering") this.#tickets.keep(null);
    this.#setPhase("outside", reason);
  }

  #disconnect() {
    clearTimeout(this.#retryTimer);
    this.#connection?.close();
    this.#connection = null;
  }

  /** @param {Phase} phase */
  #setPhase(phase, reason = "") {
    this.phase = phase;
    this.emit("phase", { phase, reason });
  }
}
