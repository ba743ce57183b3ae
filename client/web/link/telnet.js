/** The client's side of a telnet stream: text, GMCP and the few options that the page takes. */

const [SE, SB, WILL, WONT, DO, DONT, IAC] = [240, 250, 251, 252, 253, 254, 255];
const [ECHO, TERMINAL_TYPE, GMCP] = [1, 24, 201];
const TERMINAL_TYPE_IS = 0;
/** Colour and UTF-8. Given as the first answer, not the third, so it comes before the login. */
const OUR_TYPE = "MTTS 5";

const encoder = new TextEncoder();

/**
 * @typedef {object} TelnetHandlers
 * @property {(bytes: Uint8Array<ArrayBuffer>) => void} write
 * @property {(text: string) => void} text
 * @property {(name: string, data: unknown) => void} gmcp
 * @property {(hidden: boolean) => void} hideInput
 * @property {() => void} gmcpAgreed
 */

export class Telnet {
  #handlers;
  #decoder = new TextDecoder();
  /** @type {"data" | "command" | "option"} */
  #expecting = "data";
  #verb = 0;
  /** @type {number[]} */
  #text = [];
  /** @type {number[] | null} */
  #subnegotiation = null;
  /** @type {Set<number>} */
  #enabled = new Set();

  /** @param {TelnetHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /** Takes the next piece of the stream, which may end anywhere. @param {Uint8Array} bytes */
  receive(bytes) {
    for (const byte of bytes) {
      const expecting = this.#expecting;
      this.#expecting = "data";
      if (expecting === "option") this.#negotiate(this.#verb, byte);
      else if (expecting === "command") this.#command(byte);
      else if (byte === IAC) this.#expecting = "command";
      else this.#keep(byte);
    }
    this.#flushText();
  }

  /** UTF-8 never holds the byte IAC, so nothing needs escaping. @param {string} line */
  sendLine(line) {
    this.#handlers.write(encoder.encode(`${line}\r\n`));
  }

  /** @param {string} name @param {unknown} [data] */
  sendGmcp(name, data) {
    this.#sendSubnegotiation([GMCP], data === undefined ? name : `${name} ${JSON.stringify(data)}`);
  }

  /** @param {number} byte */
  #keep(byte) {
    (this.#subnegotiation ?? this.#text).push(byte);
  }

  #flushText() {
    const text = this.#decoder.decode(Uint8Array.from(this.#text), { stream: true });
    this.#text = [];
    if (text) this.#handlers.text(text);
  }

  /** @param {number} byte */
  #command(byte) {
    if (byte === IAC) return this.#keep(byte);
    this.#flushText();
    if (byte >= WILL) {
      this.#verb = byte;
      this.#expecting = "option";
    } else if (byte === SB) {
      this.#subnegotiation = [];
    } else if (byte === SE && this.#subnegotiation) {
      const bytes = Uint8Array.from(this.#subnegotiation);
      this.#subnegotiation = null;
      if (bytes[0] === GMCP) this.#readGmcp(new TextDecoder().decode(bytes.subarray(1)));
      if (bytes[0] === TERMINAL_TYPE) this.#sendTerminalType();
    }
  }

  /** Agrees only to changes, so nothing can loop. @param {number} verb @param {number} option */
  #negotiate(verb, option) {
    const theirs = verb === WILL || verb === WONT;
    const wanted = verb === WILL || verb === DO;
    const [agree, refuse] = theirs ? [DO, DONT] : [WILL, WONT];
    const supported = theirs ? option === ECHO || option === GMCP : option === TERMINAL_TYPE;
    if (!supported) {
      if (wanted) this.#handlers.write(Uint8Array.of(IAC, refuse, option));
      return;
    }
    if (wanted === this.#enabled.has(option)) return;
    if (wanted) this.#enabled.add(option);
    else this.#enabled.delete(option);
    this.#handlers.write(Uint8Array.of(IAC, wanted ? agree : refuse, option));
    if (option === ECHO) this.#handlers.hideInput(wanted);
    if (option === GMCP && wanted) this.#handlers.gmcpAgreed();
  }

  /** @param {string} message */
  #readGmcp(message) {
    const [name] = message.split(" ", 1);
    const json = message.slice(name.length).trim();
    this.#handlers.gmcp(name, json ? JSON.parse(json) : undefined);
  }

  #sendTerminalType() {
    this.#sendSubnegotiation([TERMINAL_TYPE, TERMINAL_TYPE_IS], OUR_TYPE);
  }

  /** @param {number[]} head @param {string} text */
  #sendSubnegotiation(head, text) {
    this.#handlers.write(Uint8Array.from([IAC, SB, ...head, ...encoder.encode(text), IAC, SE]));
  }
}
