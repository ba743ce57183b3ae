/** What a builder has typed and not saved. The tab keeps it through a lost link or a reload. */

import { namesAfter, recall, remember } from "../../storage.js";
import { isSame } from "../tree.js";

/** @import { Json, Path } from "../types.js" */

/** How far past the end of a list that has shrunk a draft is looked for. */
const MOST_REMOVED = 100;

export class Drafts {
  /** Whose they are: another builder may log in at this tab. */
  owner = "";

  /** Of every draft. @returns {Path[]} */
  get paths() {
    return namesAfter("sessionStorage", this.#prefix).map((name) => JSON.parse(name));
  }

  /** @param {Path} path @returns {Json} null if there is none */
  get(path) {
    return recall("sessionStorage", this.#name(path));
  }

  /** @param {Path} path @param {Json} draft null forgets it */
  set(path, draft) {
    remember("sessionStorage", this.#name(path), draft);
  }

  /** Moves each draft of an item to where that item now is.
   * @param {Path} path @param {Json[]} list */
  follow(path, list) {
    const moved = [...Array(list.length + MOST_REMOVED).keys()].flatMap((index) => {
      const draft = this.get([...path, index]);
      if (!draft || isSame(list[index], draft.seen)) return [];
      const now = list.findIndex((item) => isSame(item, draft.seen));
      if (now >= 0) this.set([...path, index], null);
      return now >= 0 ? [{ now, draft }] : [];
    });
    for (const { now, draft } of moved) this.set([...path, now], draft);
  }

  get #prefix() {
    return `draft:${this.owner}:`;
  }

  /** @param {Path} path */
  #name(path) {
    return this.#prefix + JSON.stringify(path);
  }
}
