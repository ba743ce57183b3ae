/**
 * The form for one entry of the tree. A field that is being typed in is left alone; the others
 * follow the world. A save says what each changed field held, so the server refuses a stale one.
 */

import { make } from "../../dom.js";
import { isSame, putAt, valueAt } from "../tree.js";
import { button, row } from "../views.js";
import { conflictNotice, faultNotice } from "./conflict.js";
import { captioned, focusFirst } from "./controls.js";

/** @import { Editor } from "../editor.js" */
/** @import { Field, Json, Path, Reply } from "../types.js" */

/**
 * @typedef {object} Plan
 * @property {Path} path for a new item of a list, it ends with NEW
 * @property {Field[]} fields
 * @property {Json} [fresh] what it starts with, if the entry is yet to be made
 * @property {() => void} [saved]
 * @property {HTMLElement[]} [buttons]
 *
 * @typedef {Record<string, {before?: Json, after?: Json}>} Draft
 */

export const NEW = -1;

export class Form {
  element = make("form", "stack");
  #editor;
  #plan;
  /** @type {Draft} */
  #draft = {};
  /** The entry as last seen, by which an item of a list is found if it moves. @type {Json} */
  #seen;
  /** Each field's box, and the world's value on which it was drawn. */
  #shown = /** @type {Map<string, {box: HTMLElement, base: Json}>} */ (new Map());
  #state = make("span", "hint");
  #discard = button("Discard", () => this.#drop(Object.keys(this.#draft)));
  #footer;
  #isSaving = false;

  /** @param {Editor} editor @param {Plan} plan */
  constructor(editor, plan) {
    this.#editor = editor;
    this.#plan = plan;
    if (this.#isItem && !this.#isNew) editor.drafts.follow(plan.path.slice(0, -1), this.#list);
    const kept = editor.drafts.get(plan.path);
    this.#draft = kept?.draft ?? {};
    this.#seen = kept?.seen ?? this.#entry;
    const rare = make("details", "", make("summary", "", "More"));
    const all = make("fieldset", "record");
    for (const field of plan.fields) {
      const isUsed = field.name in this.#draft || this.#entry?.[field.name] !== undefined;
      (field.isRare && !isUsed ? rare : all).append(this.#draw(field));
    }
    if (rare.children.length > 1) all.append(rare);
    this.#footer = row(make("button", "primary", "Save"), this.#discard, this.#state,
      ...(plan.buttons ?? []));
    this.#footer.classList.add("footer");
    all.disabled = this.#footer.hidden = !editor.world.zone?.editable;
    this.element.append(all, this.#footer);
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#save();
    };
    this.element.onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.element.requestSubmit();
    };
    this.element.addEventListener("focusout", () => setTimeout(() => this.refresh()));
    this.#showState();
  }

  /** @returns {Json} */
  get #entry() {
    return this.#editor.world.at(this.#plan.path);
  }

  /** That an item is in. @returns {Json[]} */
  get #list() {
    return this.#editor.world.at(this.#plan.path.slice(0, -1)) ?? [];
  }

  get #isItem() {
    return typeof this.#plan.path.at(-1) === "number";
  }

  get #isNew() {
    return this.#plan.fresh !== undefined;
  }

  refresh() {
    if (this.#isSaving || !this.element.isConnected) return;
    if (this.#isItem && !this.#isNew) this.#followItem();
    for (const field of this.#plan.fields) {
      const { box, base } = this.#boxOf(field.name);
      const now = this.#entry?.[field.name];
      const change = this.#draft[field.name];
      // It was saved, and only the reply was lost.
      if (change && !this.#isNew && isSame(change.after, now)) this.#drop([field.name]);
      else if (change || this.#isNew || box.contains(document.activeElement)) continue;
      else if (!isSame(base, now)) box.replaceWith(this.#draw(field));
    }
    this.#showState();
  }

  #followItem() {
    const { path } = this.#plan;
    const index = this.#list.findIndex((item) => isSame(item, this.#seen));
    if (index >= 0 && !isSame(this.#entry, this.#seen)) {
      this.#editor.drafts.set(path, null);
      path[path.length - 1] = index;
      this.#keep();
    }
    if (Object.keys(this.#draft).length === 0) this.#seen = this.#entry;
  }

  /** @param {string} name */
  #boxOf(name) {
    return /** @type {{box: HTMLElement, base: Json}} */ (this.#shown.get(name));
  }

  /** @param {Field} field */
  #draw(field) {
    const { name } = field;
    const change = this.#draft[name];
    const base = change ? change.before : structuredClone(this.#entry?.[name]);
    const value = change ? change.after : base ?? this.#plan.fresh?.[name];
    const box = captioned(this.#editor.world, field, value, (after) => {
      const before = this.#boxOf(name).base;
      const isUndone = isSame(before, after) && !this.#isNew;
      putAt(this.#draft, [name], isUndone ? undefined : { before, after });
      this.#keep();
    });
    this.#shown.set(name, { box, base });
    return box;
  }

  #keep() {
    const kept = { draft: this.#draft, seen: this.#seen, fresh: this.#plan.fresh };
    this.#editor.drafts.set(this.#plan.path, Object.keys(this.#draft).length ? kept : null);
    this.#showState();
  }

  #showState() {
    const isChanged = Object.keys(this.#draft).length > 0;
    this.element.dataset.draft = JSON.stringify(this.#plan.path);
    this.#discard.hidden = !isChanged;
    this.#state.textContent = isChanged ? "Not saved yet" : "";
    if (!this.#isNew && this.#entry === undefined) this.#state.textContent = "It has been removed";
  }

  /** Shows the world's value in these fields again. @param {string[]} names */
  #drop(names) {
    for (const field of this.#plan.fields.filter(({ name }) => names.includes(name))) {
      delete this.#draft[field.name];
      const { box } = this.#boxOf(field.name);
      const hadFocus = box.contains(document.activeElement);
      const next = this.#draw(field);
      box.replaceWith(next);
      if (hadFocus) focusFirst(next);
    }
    this.#clearNotices();
    this.#keep();
  }

  /** @param {Json} entry @param {"before" | "after"} side */
  #withDraft(entry, side) {
    const whole = { ...entry };
    for (const [name, change] of Object.entries(this.#draft)) putAt(whole, [name], change[side]);
    return whole;
  }

  /** The smallest edit that makes the draft's changes as one step. @returns {[string, object]} */
  #edit() {
    const { path, fresh } = this.#plan;
    const changes = Object.entries(this.#draft)
      .map(([name, change]) => ({ path: [...path, name], ...change }));
    const entry = this.#isItem ? this.#seen : this.#entry;
    const value = this.#withDraft(fresh ?? entry, "after");
    if (this.#isNew && this.#isItem) return ["add", { path: path.slice(0, -1), value }];
    if (this.#isNew) return ["set", { path, value, new: true }];
    if (changes.length === 1 && this.#entry && !this.#isItem) {
      const [{ path: field, before = null, after }] = changes;
      return ["set", { path: field, before, value: after }];
    }
    if (path.length === 1) return ["patch", { changes }];
    return ["set", { path, value, before: this.#withDraft(entry, "before") }];
  }

  async #save() {
    await this.#editor.world.settled;
    if (this.#isSaving || (!this.#isNew && Object.keys(this.#draft).length === 0)) return;
    this.#isSaving = true;
    this.#clearNotices();
    this.#state.textContent = "Saving…";
    const sent = { ...this.#draft };
    const reply = await this.#editor.edit(...this.#edit(), { isQuiet: true });
    this.#isSaving = false;
    if (reply.ok) this.#accept(sent);
    else this.#refuse(reply);
    this.refresh();
  }

  /** What has been typed since it was sent stays, as a change to what was saved.
   * @param {Draft} sent */
  #accept(sent) {
    this.#seen = this.#entry;
    for (const name of Object.keys(sent)) {
      const now = structuredClone(this.#entry?.[name]);
      if (this.#draft[name] === sent[name] || this.#isNew) this.#drop([name]);
      else if (this.#draft[name]) this.#boxOf(name).base = this.#draft[name].before = now;
    }
    this.#keep();
    if (this.element.isConnected) this.#plan.saved?.();
  }

  /** @param {Reply} reply */
  #refuse({ text, faults, conflicts }) {
    if (conflicts && this.#entry) this.#showConflicts();
    for (const fault of faults ?? []) this.#showFault(fault.path, fault.text);
    if (!this.element.querySelector(".notice")) this.#footer.before(faultNotice(text));
    this.element.querySelector(".notice")?.scrollIntoView({ block: "center" });
  }

  /** @param {Path} at @param {string} text */
  #showFault(at, text) {
    const { path } = this.#plan;
    const isHere = path.every((step, index) => step === NEW || step === at[index]);
    const box = isHere ? this.#shown.get(String(at[path.length]))?.box : undefined;
    const notice = faultNotice(isHere ? text : `${at.slice(1).join(" › ")}: ${text}`);
    if (!box) return this.#footer.before(notice);
    notice.id = `editor-fault-${this.element.querySelectorAll(".notice").length}`;
    box.append(notice);
    box.closest("details")?.setAttribute("open", "");
    const item = valueAt(box.querySelector(".rows")?.children, [at[path.length + 1]]);
    for (const input of (item ?? box).querySelectorAll("input, textarea")) {
      input.ariaInvalid = "true";
      input.setAttribute("aria-describedby", notice.id);
    }
  }

  #showConflicts() {
    const stale = Object.keys(this.#draft)
      .filter((name) => !isSame(this.#draft[name].before, this.#entry[name]));
    /** @param {string[]} names @param {Json} theirs @param {Json} mine */
    const notice = (names, theirs, mine) => conflictNotice({
      theirs,
      mine,
      takeTheirs: () => this.#drop(names),
      keepMine: () => {
        for (const name of names) this.#draft[name].before = structuredClone(this.#entry[name]);
        this.#seen = this.#entry;
        this.#save();
      },
    });
    if (this.#isItem) {
      const mine = this.#withDraft(this.#seen, "after");
      this.#footer.before(notice(Object.keys(this.#draft), this.#entry, mine));
      return;
    }
    for (const name of stale) {
      this.#boxOf(name).box.append(notice([name], this.#entry[name], this.#draft[name].after));
    }
  }

  #clearNotices() {
    for (const notice of this.element.querySelectorAll(".notice")) notice.remove();
    for (const input of this.element.querySelectorAll("[aria-invalid]")) {
      input.removeAttribute("aria-invalid");
      input.removeAttribute("aria-describedby");
    }
  }
}
