/** One WebSocket to the server that served the page, watched for silence. */

import { Telnet } from "./telnet.js";

const SUBPROTOCOL = "telnet.mudstandards.org";
const PING_MS = 20_000;

/** @typedef {Omit<import("./telnet.js").TelnetHandlers, "write"> & {lost: () => void}} Handlers */

export class Connection {
  #socket;
  #pingTimer;
  #heard = false;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    const address = new URL("ws", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    const lose = () => {
      this.close();
      handlers.lost();
    };
    this.telnet = new Telnet({ ...handlers, write: (bytes) => this.#write(bytes) });
    this.#socket = new WebSocket(address, SUBPROTOCOL);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onclose = lose;
    this.#socket.onmessage = (message) => {
      this.#heard = true;
      this.telnet.receive(new Uint8Array(message.data));
    };
    // A phone that changes networks is never told that its socket is dead.
    this.#pingTimer = setInterval(() => (this.#heard ? this.#ping() : lose()), PING_MS);
  }

  /** Ends it without calling `lost`. */
  close() {
    clearInterval(this.#pingTimer);
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
  }

  #ping() {
    this.#heard = false;
    this.telnet.sendGmcp("Core.Ping");
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  #write(bytes) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }
}
