/** A way back to each form that was left unsaved, which a builder might think was in play. */

import { button, row } from "./views.js";

/** @import { Editor } from "./editor.js" */
/** @import { View } from "./types.js" */

/** The path of its draft, as JSON. @param {View} view */
function draftOf({ element }) {
  return element.querySelector("[data-draft]")?.getAttribute("data-draft");
}

export class Unsaved {
  element = Object.assign(row(), { id: "editor-unsaved" });
  #editor;
  /** By the path of each draft. @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @param {string} tab @param {View} view @param {string} [zone] */
  leave(tab, view, zone = "") {
    const draft = draftOf(view);
    if (!draft) return;
    const title = view.element.querySelector("h2")?.textContent ?? tab;
    this.#buttons.set(draft, button(title, async () => {
      await this.#editor.world.showZone(zone);
      this.#editor.open(tab, view);
      view.refresh();
    }));
  }

  /** @param {View} current */
  show(current) {
    for (const draft of this.#buttons.keys()) {
      const isLeft = draft !== draftOf(current) && this.#editor.drafts.get(JSON.parse(draft));
      if (!isLeft) this.#buttons.delete(draft);
    }
    this.element.replaceChildren(...this.#buttons.values());
    if (this.#buttons.size) this.element.prepend("Not saved yet:");
  }

  forget() {
    this.#buttons.clear();
    this.element.replaceChildren();
  }
}
