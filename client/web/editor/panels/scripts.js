/** The zone's Lua scripts, and whether each runs or waits for an admin. */

import { find, make } from "../../dom.js";
import { askFor } from "../forms/ask.js";
import { conflictNotice, faultNotice } from "../forms/conflict.js";
import { checkKeyName, keyFor } from "../tree.js";
import { button, entryButton, hint, row, stack } from "../views.js";
import { backButton, editButton, heading, removeButton } from "./parts.js";
import { reading } from "./reading.js";

/** @import { Editor } from "../editor.js" */
/** @import { Fault, Reply } from "../types.js" */

/** @param {Editor} editor */
export function scriptsPanel(editor) {
  const add = editButton(editor, "New script", async () => {
    const asked = await askFor(editor.world, {
      title: "A new script",
      verb: "Write it",
      fields: [{ name: "name", type: "line", label: "Name", example: "bell" }],
      send: async ({ name }) => checkKeyName(name.replace(/\.lua$/, "")),
    });
    if (!asked) return;
    showScript(editor, `${keyFor(asked.name.replace(/\.lua$/, ""))}.lua`);
    find("editor-script").focus();
  });
  const show = async (/** @type {string} */ file, /** @type {string} */ zone) => {
    await editor.world.showZone(zone);
    showScript(editor, file);
  };
  return stack(heading("Scripts", add), hint("Lua, for what rules cannot say."),
    reading(editor, "review", {}, ({ scripts }) => scripts.map(
      (/** @type {{file: string, zone: string, waiting: boolean}} */ { file, zone, waiting }) =>
        entryButton(file, `${zone}: ${waiting ? "waits for approval" : "runs"}`,
          () => show(file, zone)))));
}

/** Of the zone that is shown. @param {Editor} editor @param {string} file */
export function showScript(editor, file) {
  editor.open("Scripts", new ScriptView(editor, file));
}

class ScriptView {
  #editor;
  #file;
  #zone;
  #remove;
  #area = Object.assign(make("textarea", ""), { id: "editor-script", spellcheck: false });
  #gutter = Object.assign(make("div", "gutter"), { ariaHidden: "true" });
  #notices = make("div", "stack");
  #state = Object.assign(make("p", "hint"), { role: "status" });
  #approve = button("Approve", () => this.#send("approve", { code: this.#code }));
  /** The server's text, on which the builder's is based. @type {string | null} */
  #base = null;
  /** For approving that very text, if it waits. */
  #code = "";
  /** The fault in play that is marked. @type {Fault | undefined} */
  #marked;

  /** @param {Editor} editor @param {string} file */
  constructor(editor, file) {
    this.#editor = editor;
    this.#file = file;
    this.#zone = editor.world.zone?.name;
    const draft = editor.drafts.get([file]);
    this.#base = draft?.base ?? null;
    Object.assign(this.#area, { value: draft?.text ?? "", ariaLabel: file, wrap: "off" });
    this.#area.dataset.draft = JSON.stringify([file]);
    this.#area.setAttribute("autocapitalize", "off");
    this.#area.oninput = () => this.#changed();
    this.#area.onblur = () => this.refresh();
    this.#area.onscroll = () => (this.#gutter.scrollTop = this.#area.scrollTop);
    this.#area.onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#save();
    };
    this.#remove = removeButton(editor, file, "Scripts",
      () => ["script", { zone: this.#zone, file, before: this.#base }]);
    const save = editButton(editor, "Save", () => this.#save(), "primary");
    this.element = stack(heading(file, backButton(editor, "Scripts")), this.#state,
      make("div", "code", this.#gutter, this.#area), this.#notices,
      row(save, this.#approve, this.#remove)).element;
    this.#changed();
    this.refresh();
  }

  get #isChanged() {
    return this.#area.value !== (this.#base ?? "").replaceAll("\r\n", "\n");
  }

  async refresh() {
    const { requests } = this.#editor;
    const { ok, source, code = "" } = await requests.ask("review", { file: this.#file });
    if (!ok) return;
    const isInUse = this.#isChanged || (this.#base && document.activeElement === this.#area);
    if (source !== this.#base && source !== this.#area.value) {
      if (isInUse) return;
      this.#area.value = source;
    }
    this.#base = source;
    this.#code = code;
    this.#changed();
    this.#markFaultInPlay();
  }

  /** Its line is one of the running text, and the builder may be typing at the game. */
  #markFaultInPlay() {
    const fault = this.#editor.scriptFaults.get(this.#file);
    if (fault === this.#marked || this.#isChanged || this.#code) return;
    this.#marked = fault;
    this.#clearFaults();
    if (!fault) return;
    if (fault.line) this.#markLine(fault.line);
    this.#notices.append(faultNotice(`It failed in play. ${fault.text ?? ""}`));
  }

  #clearFaults() {
    for (const number of this.#gutter.children) number.className = "";
    this.#notices.replaceChildren();
  }

  /** @param {number} line */
  #markLine(line) {
    const number = this.#gutter.children[line - 1];
    number?.classList.add("wrong");
    this.#area.scrollTop = (line - 4) * (number?.clientHeight ?? 0);
  }

  #changed() {
    const draft = { base: this.#base, text: this.#area.value, zone: this.#zone };
    this.#editor.drafts.set([this.#file], this.#isChanged ? draft : null);
    this.#approve.hidden = !this.#code || this.#isChanged || !this.#editor.world.isAdmin;
    this.#remove.hidden = this.#base === null;
    let state = this.#code ? "It waits for an admin's approval." : "It is running.";
    if (this.#isChanged || this.#base === null) state = "Not saved yet.";
    if (this.#state.textContent !== state) this.#state.textContent = state;
    const lines = this.#area.value.split("\n").length;
    const gutter = this.#gutter;
    while (gutter.childElementCount > lines) gutter.lastElementChild?.remove();
    for (let line = gutter.childElementCount; line < lines; line++) {
      gutter.append(make("div", "", String(line + 1)));
    }
  }

  async #save() {
    const source = this.#area.value;
    if (!source.trim()) return this.#notices.replaceChildren(faultNotice("It is empty."));
    const fields = { zone: this.#zone, source, before: this.#base };
    await this.#send("script", fields, () => (this.#base = source));
  }

  /** @param {string} op @param {object} fields @param {() => unknown} [done] */
  async #send(op, fields, done) {
    const reply = await this.#editor.edit(op, { file: this.#file, ...fields }, { isQuiet: true });
    this.#clearFaults();
    if (reply.ok) done?.();
    else this.#notices.append(...this.#refusal(reply));
    await this.refresh();
  }

  /** @param {Reply} reply */
  #refusal({ text, faults, conflicts }) {
    if (!conflicts) return faults?.map((fault) => this.#fault(fault)) ?? [faultNotice(text)];
    const theirs = conflicts[0].found ?? null;
    const keepMine = () => {
      this.#base = theirs;
      this.#save();
    };
    const takeTheirs = () => {
      this.#base = theirs;
      this.#area.value = theirs ?? "";
      this.#notices.replaceChildren();
      this.refresh();
    };
    return [conflictNotice({ theirs, mine: this.#area.value, keepMine, takeTheirs })];
  }

  /** Marks its line, and puts the caret there. @param {Fault} fault */
  #fault({ path, line, text }) {
    if (!line || path[0] !== this.#file) return faultNotice(text);
    const lines = this.#area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.#area.focus();
    this.#area.setSelectionRange(start, start);
    this.#markLine(line);
    return faultNotice(`Line ${line}: ${text}`);
  }
}
