/**
 * Named events, each with its own type of data.
 * @template Events
 */
export class Emitter {
  /** @type {Map<keyof Events, ((data: never) => void)[]>} */
  #listeners = new Map();

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(data: Events[Name]) => void} listener
   */
  on(name, listener) {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} data
   */
  emit(name, data) {
    for (const listener of this.#listeners.get(name) ?? []) listener(/** @type {never} */ (data));
  }
}
