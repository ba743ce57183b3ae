/** Sounds and music. */

/** @import { Session } from "./link/session.js" */

const SOUNDS = ["start", "chomp", "cherry", "ghost", "death", "collect", "door", "win"];
const MUSIC = ["phantom"];
const GESTURES = ["click", "pointerup", "keyup"];
const VOLUME = 0.5;

export class Speaker {
  /** Browsers allow none until the player has pressed something. @type {GainNode | null} */
  #output = null;
  /** @type {Map<string, AudioBuffer>} */
  #recordings = new Map();
  /** @type {AudioBufferSourceNode | null} */
  #music = null;
  #volume = 0;

  /** @param {Session} session */
  constructor(session) {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.#wake());
    session.on("Rookery.Sound", ({ name }) => {
      if (this.#volume > 0 && SOUNDS.includes(name)) this.#play(name, false);
    });
    session.on("Rookery.Board.Frame", ({ music }) => music !== undefined && this.#loop(music));
    session.on("Rookery.Board.Close", () => this.#loop(""));
    session.on("phase", () => this.#loop(""));
  }

  /** @param {boolean} on */
  setAudible(on) {
    this.#volume = on ? VOLUME : 0;
    if (this.#output) this.#output.gain.value = this.#volume;
  }

  #wake() {
    if (this.#output) {
      /** @type {AudioContext} */ (this.#output.context).resume();
    } else if (this.#volume > 0) {
      const context = new AudioContext();
      this.#output = new GainNode(context, { gain: this.#volume });
      this.#output.connect(context.destination);
      // A sound that fails to load is left silent.
      Promise.allSettled([...SOUNDS, ...MUSIC].map((name) => this.#load(context, name)));
    }
  }

  /** @param {AudioContext} context @param {string} name */
  async #load(context, name) {
    const response = await fetch(`${name}.wav`);
    this.#recordings.set(name, await context.decodeAudioData(await response.arrayBuffer()));
  }

  /** @param {string} name "" for silence */
  #loop(name) {
    this.#music?.stop();
    this.#music = this.#play(name, true);
  }

  /** @param {string} name @param {boolean} loop */
  #play(name, loop) {
    const buffer = this.#recordings.get(name);
    if (!buffer || this.#output?.context.state !== "running") return null;
    const source = new AudioBufferSourceNode(this.#output.context, { buffer, loop });
    source.connect(this.#output);
    source.start();
    return source;
  }
}
