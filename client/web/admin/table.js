/** A list that can be searched, and shows only so many rows at a time. */

import { make } from "../dom.js";
import { button, counted, field, hint, row } from "./widgets.js";

/** @import { Row } from "./api.js" */

/** @typedef {[string, (row: Row) => string | number | null | Node]} Column its heading and cell */

const PAGE_ROWS = 50;
const SEARCH_FROM = 12;

/** Without case or accents. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A row's button, which a screen reader can tell from the other rows'.
 * @param {string} label @param {string} subject @param {() => unknown} act */
export function rowButton(label, subject, act) {
  const made = button(label, act, "small");
  made.ariaLabel = `${label} ${subject}`;
  return made;
}

export class Table {
  #search = field({ name: "search", label: "Search", type: "search", optional: true });
  #body = make("div", "");
  element = make("div", "list", this.#search.element, this.#body);
  /** @type {Row[]} */
  #rows = [];
  #shown = PAGE_ROWS;
  #drawn = "";
  #columns;
  #empty;

  /** @param {Column[]} columns @param {string} empty what to say if there are no rows */
  constructor(columns, empty) {
    this.#columns = columns;
    this.#empty = empty;
    this.#search.element.hidden = true;
    this.#search.input.oninput = () => {
      this.#shown = PAGE_ROWS;
      this.#draw();
    };
  }

  /** @param {Row[]} rows */
  show(rows) {
    this.#rows = rows;
    this.#search.element.hidden = rows.length < SEARCH_FROM && !this.#search.input.value;
    this.#drawWhenReleased();
    return this;
  }

  /** A button that is replaced while it is held down never gets its click. */
  #drawWhenReleased() {
    if (this.#body.matches(":active")) requestAnimationFrame(() => this.#drawWhenReleased());
    else this.#draw();
  }

  #draw() {
    const sought = plain(this.#search.input.value.trim());
    const found = this.#rows.filter(
      (each) => !sought || plain(Object.values(each).join(" ")).includes(sought),
    );
    const rows = found.slice(0, this.#shown);
    const state = JSON.stringify([rows, found.length, sought]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const active = document.activeElement;
    const focused = this.#body.contains(active) && active?.ariaLabel;
    if (rows.length) this.#body.replaceChildren(this.#makeTable(rows));
    else this.#body.replaceChildren(hint(sought ? "Nothing matches." : this.#empty));
    if (found.length > rows.length) {
      const more = rowButton("Show more", "rows", () => {
        this.#shown += 4 * PAGE_ROWS;
        this.#draw();
      });
      this.#body.append(row(hint(`${rows.length} of ${counted(found.length, "row")}`), more));
    }
    [...this.#body.querySelectorAll("button")]
      .find((each) => each.ariaLabel === focused)
      ?.focus({ preventScroll: true });
  }

  /** @param {Row[]} rows */
  #makeTable(rows) {
    const headings = this.#columns.map(([heading]) =>
      make("th", "", heading || make("span", "unseen", "Actions")));
    const lines = rows.map((each) => make("tr", "", ...this.#columns.map(([heading, read]) => {
      const value = read(each) ?? "";
      const cell = make("td", heading ? "" : "actions");
      if (value !== "") cell.append(value instanceof Node ? value : make("bdi", "", `${value}`));
      cell.dataset.heading = heading;
      return cell;
    })));
    return make("table", "", make("thead", "", make("tr", "", ...headings)),
      make("tbody", "", ...lines));
  }
}
