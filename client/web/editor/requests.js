/** A builder's requests, each matched with its reply. */

/** @import { Session } from "../link/session.js" */
/** @import { Reply } from "./types.js" */

/** At four bytes each, so many characters fit in one message. */
const PIECES = /.{1,1800}/gsu;
const NOT_SENT = "The link is down, so that was not sent. Try again when it is back.";
const NOT_ANSWERED = "The link went down before the server answered. History will show whether " +
  "that was done.";

export class Requests {
  #session;
  #lastId = 0;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("Rookery.Build.Reply", (reply) => {
      this.#waiting.get(reply.id)?.(reply);
      this.#waiting.delete(reply.id);
    });
    session.on("phase", ({ phase }) => {
      if (phase === "playing") return;
      for (const answer of this.#waiting.values()) answer({ ok: false, text: NOT_ANSWERED });
      this.#waiting.clear();
    });
  }

  /** @param {string} op @param {object} [fields] @returns {Promise<Reply>} */
  async ask(op, fields) {
    if (this.#session.phase !== "playing") return { ok: false, text: NOT_SENT };
    const id = ++this.#lastId;
    const request = { id, op, ...fields };
    const pieces = JSON.stringify(request).match(PIECES) ?? [];
    if (pieces.length === 1) {
      this.#session.sendGmcp("Rookery.Build.Request", request);
    } else {
      for (const piece of pieces) this.#session.sendGmcp("Rookery.Build.Part", piece);
      this.#session.sendGmcp("Rookery.Build.Request", { id, parts: true });
    }
    return new Promise((answer) => this.#waiting.set(id, answer));
  }

  /**
   * Every page of a reading, all of one version. It throws a Refusal if one is refused.
   * @param {string} op @param {object} [fields]
   */
  async read(op, fields) {
    /** @type {Reply[]} */
    let pages = [];
    do {
      const page = await this.ask(op, { ...fields, from: pages.at(-1)?.next });
      if (!page.ok) throw new Refusal(page.text);
      if (pages.length && page.version !== pages[0].version) pages = [];
      else pages.push(page);
    } while (pages.length === 0 || pages.at(-1)?.next);
    return pages;
  }
}

export class Refusal extends Error {}
