/** A player's stay on the server, across connections: logging in, and coming back after a loss. */

import { Emitter } from "../emitter.js";
import { Connection } from "./connection.js";
import { TicketHolder } from "./ticket.js";

/** @import { Messages } from "./protocol.js" */

/**
 * @typedef {"outside" | "entering" | "playing" | "resuming" | "ended"} Phase
 * @typedef {{line: string} | {account: string, password: string}} Login
 *
 * @typedef {object} SessionEvents
 * @property {{phase: Phase, reason: string}} phase
 * @property {string} text
 * @property {boolean} hideInput
 * @property {string} command A line that the player typed or clicked, once it is sent.
 */

const PACKAGES = ["Char 1", "Char.Login 1", "Room 1", "Rookery 1"];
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
  #screenReader = false;
  /** The last thing said before login, which is the reason if the server then hangs up. */
  #lastWords = "";

  constructor() {
    super();
    this.on("Rookery.Session", (ticket) => this.#tickets.keep(ticket));
    this.on("Char.Login.Result", ({ success, message }) => {
      if (success) this.#setPhase("playing");
      else this.#leave(message || "The server refused the login.");
    });
    this.on("Core.Goodbye", (reason) => {
      const words = reason || "The server has ended this session.";
      if (this.phase === "entering") this.#leave(words);
      else this.#setPhase("ended", words);
    });
  }

  /** @param {Login} login @param {boolean} lasting whether to stay logged in on this device */
  enter(login, lasting) {
    this.#tickets.lasting = lasting;
    this.#setPhase("entering");
    this.#connect(login);
  }

  /** Returns to the game that this browser was playing, if there is one. */
  resume() {
    const { ticket } = this.#tickets;
    if (!ticket) return this.#setPhase("outside");
    if (this.phase !== "resuming") this.#setPhase("resuming");
    this.#connect({ line: `resume ${ticket.name} ${ticket.token}` });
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
    this.#screenReader = on;
    if (this.phase !== "playing") return;
    if (on) this.#connection?.telnet.sendGmcp("Core.Supports.Remove", [BOARD_PACKAGE]);
    else this.#connection?.telnet.sendGmcp("Core.Supports.Add", [`${BOARD_PACKAGE} 1`]);
    this.send(`screenreader ${on ? "on" : "off"}`);
    if (on) this.emit("Rookery.Board.Close", undefined);
  }

  /** @param {Login} login */
  #connect(login) {
    this.#disconnect();
    this.#lastWords = "";
    this.#connection = new Connection({
      gmcpAgreed: () => this.#logIn(login),
      gmcp: (name, data) =>
        this.emit(/** @type {keyof Messages} */ (name), /** @type {never} */ (data)),
      hideInput: (hidden) => this.emit("hideInput", hidden),
      text: (text) => {
        if (this.phase === "playing" || this.phase === "ended") this.emit("text", text);
        else this.#lastWords = text.trim().split("\n").at(-1) ?? "";
      },
      lost: () => this.#lost(),
    });
  }

  /** @param {Login} login */
  #logIn(login) {
    const telnet = this.#connection?.telnet;
    const packages = this.#screenReader ? PACKAGES : [...PACKAGES, `${BOARD_PACKAGE} 1`];
    telnet?.sendGmcp("Core.Hello", { client: "Rookery web", version: "1" });
    telnet?.sendGmcp("Core.Supports.Set", packages);
    if (this.#screenReader) telnet?.sendLine("screenreader on");
    if ("line" in login) telnet?.sendLine(login.line);
    else telnet?.sendGmcp("Char.Login.Credentials", login);
  }

  #lost() {
    if (this.phase === "ended") return;
    if (this.phase === "entering") {
      return this.#leave(this.#lastWords || "The server does not answer. Try again in a moment.");
    }
    if (this.phase === "playing") {
      this.#retryMs = FIRST_RETRY_MS;
      this.#setPhase("resuming");
    }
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
