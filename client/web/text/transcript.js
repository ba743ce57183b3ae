/** The scrolling text of the game. It follows new text unless the player has scrolled back. */

import { find, make } from "../dom.js";
import { isShowingBoard } from "../focus.js";
import { AnsiReader } from "./ansi.js";

const MOST_LINES = 2000;
const NEAR_END_PIXELS = 24;
const NOTICE_MS = 300;
/** It is not read out sign by sign, and a keyboard can scroll it. */
const DRAWING = {
  role: "img",
  ariaLabel: "A drawing. Turn on Screen reader in the settings to get words instead.",
  tabIndex: 0,
};

export class Transcript {
  #log = find("log");
  #newText = find("new-text");
  #reader = new AnsiReader();
  /** The line that has not had its line end yet. @type {HTMLElement | null} */
  #openLine = null;
  #kind = "";
  #lastScrollTop = 0;
  #lastSize = "";
  #scrollIsDue = false;
  /** It ends with the first room. @type {"coming" | "whole" | "past"} */
  #welcome = "past";
  /** Where lines go while the log waits to be noticed. @type {DocumentFragment | null} */
  #waiting = null;

  constructor() {
    this.#log.addEventListener("scroll", () => this.#scrolled());
    this.#newText.addEventListener("click", () => {
      this.#log.focus();
      this.#follow();
    });
    new ResizeObserver(() => this.#keepUp()).observe(this.#log);
  }

  /** The welcome tells the story. If it does not fit, it shows from its start. */
  beginWelcome() {
    this.#welcome = "coming";
  }

  /**
   * A screen reader speaks what is added to a log that it knows, not what a new one holds. A page
   * cannot tell whether one is listening.
   */
  waitToBeNoticed() {
    this.#waiting ??= new DocumentFragment();
    setTimeout(() => this.#stopWaiting(), NOTICE_MS);
  }

  #stopWaiting() {
    if (this.#waiting) this.#log.append(this.#waiting);
    this.#waiting = null;
    this.#keepUp();
  }

  /** The text that comes next is of this kind. @param {string} kind */
  begin(kind) {
    if (kind === "room" && this.#welcome === "coming") this.#welcome = "whole";
    this.#kind = kind;
    this.#openLine = null;
  }

  /** A drawing's rows stay in one block, which scrolls sideways. @param {string} text */
  write(text) {
    for (const run of this.#reader.read(text)) {
      for (const piece of run.text.split(/(\n)/).filter(Boolean)) {
        this.#openLine ??= this.#addLine(this.#kind === "drawing" ? "drawing" : "");
        if (piece === "\n" && this.#kind !== "drawing") this.#openLine = null;
        else this.#openLine.append(run.className ? make("span", run.className, piece) : piece);
      }
    }
    this.#newText.hidden = this.#following;
  }

  /** Shows what the player sent. @param {string} line */
  echo(line) {
    this.#stopWaiting();
    this.#welcome = "past";
    this.#addOwnLine("echo", line);
    this.#follow();
  }

  /** Shows a remark of the page's own. @param {string} line */
  note(line) {
    this.#addOwnLine("note", line);
  }

  /** @param {number} pages negative for back */
  turn(pages) {
    this.#log.scrollBy(0, pages * this.#log.clientHeight * 0.85);
  }

  clear() {
    this.#log.replaceChildren();
    this.#waiting = null;
    this.#openLine = null;
    this.#follow();
  }

  /** @param {string} className @param {string} line */
  #addOwnLine(className, line) {
    this.#openLine = null;
    this.#addLine(className).append(line);
  }

  /** @param {string} className */
  #addLine(className) {
    const line = make("div", className);
    if (className === "drawing") Object.assign(line, DRAWING);
    (this.#waiting ?? this.#log).append(line);
    if (this.#log.childElementCount > MOST_LINES) this.#log.firstElementChild?.remove();
    this.#keepUp();
    return line;
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#log;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS) this.#follow(false);
    else if (scrollTop < this.#lastScrollTop && !this.#isResized) this.#log.classList.add("held");
    this.#notePlace();
  }

  /** That scrolls it too, and is no wish to read back. */
  get #isResized() {
    return this.#lastSize !== this.#size;
  }

  get #size() {
    return `${this.#log.clientWidth},${this.#log.clientHeight}`;
  }

  #notePlace() {
    this.#lastScrollTop = this.#log.scrollTop;
    this.#lastSize = this.#size;
  }

  get #following() {
    return !this.#log.classList.contains("held");
  }

  #follow(jump = true) {
    this.#log.classList.remove("held");
    this.#newText.hidden = true;
    if (jump) this.#keepUp();
  }

  #holdWelcome() {
    const { scrollHeight, clientHeight } = this.#log;
    const fits = scrollHeight - clientHeight < NEAR_END_PIXELS;
    if (!fits || this.#welcome === "whole" || isShowingBoard()) this.#welcome = "past";
    if (fits || isShowingBoard()) return;
    this.#log.classList.add("held");
    this.#newText.hidden = false;
  }

  /** Scrolls at most once a frame, since each time lays the text out. */
  #keepUp() {
    if (!this.#following || this.#scrollIsDue) return;
    this.#scrollIsDue = true;
    requestAnimationFrame(() => {
      this.#scrollIsDue = false;
      if (this.#waiting) return;
      if (this.#welcome !== "past") this.#holdWelcome();
      if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
      this.#notePlace();
    });
  }
}
