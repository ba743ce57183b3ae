/** The questions that stand, each with its own answers, and the actions that apply just now. */

import { carryOut } from "../dialogs.js";
import { find, make, showButtons } from "../dom.js";
import { focusGame } from "../focus.js";
import { guardMoves } from "../touch.js";

/** @import { ButtonPlan } from "../dom.js" */
/** @import { Choice, Question } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */
/** @import { CommandLine } from "../text/command_line.js" */

export class Questions {
  #panel = find("choices");
  #session;
  #commandLine;
  /** By the question's id. A row that stays keeps the focus. @type {Map<number, HTMLElement>} */
  #rows = new Map();

  /** @param {Session} session @param {CommandLine} commandLine */
  constructor(session, commandLine) {
    this.#session = session;
    this.#commandLine = commandLine;
    session.on("Rookery.Questions", (questions) => this.#change(() => this.#ask(questions)));
    session.on("Rookery.Actions", (actions) => this.#change(() => this.#offer(actions)));
    session.on("phase", () => {
      this.#change(() => this.#ask([]));
      this.#change(() => this.#offer([]));
    });
  }

  /** @param {() => void} update */
  #change(update) {
    const hadFocus = this.#panel.contains(document.activeElement);
    guardMoves(this.#panel, () => {
      update();
      this.#panel.hidden = !this.#panel.querySelector("button");
    });
    if (hadFocus && !document.activeElement?.matches("#choices button")) focusGame();
  }

  /** @param {Question[]} questions */
  #ask(questions) {
    for (const [id, row] of this.#rows) {
      if (questions.some((question) => question.id === id)) continue;
      row.remove();
      this.#rows.delete(id);
    }
    for (const { id, text, answers, typed } of questions) {
      const row = this.#rows.get(id) ?? this.#addRow(id);
      const buttons = answers.map((answer) => this.#button(answer));
      const type = () => this.#commandLine.begin(`${typed} `);
      if (typed) buttons.push({ label: "Answer…", press: type });
      row.ariaLabel = row.children[0].textContent = text;
      showButtons(/** @type {HTMLElement} */ (row.children[1]), buttons);
    }
  }

  /** @param {number} id */
  #addRow(id) {
    const row = make("div", "question", make("p", ""), make("div", "answers"));
    row.role = "group";
    this.#rows.set(id, row);
    return find("questions").appendChild(row);
  }

  /** @param {Choice[]} actions */
  #offer(actions) {
    const primary = actions.filter((action) => action.primary && !action.key);
    showButtons(find("primary-actions"), primary.map((action) => (
      { ...this.#button(action), className: "primary" }
    )));
  }

  /** @param {Choice} choice @returns {ButtonPlan} */
  #button(choice) {
    const { label, command } = choice;
    const send = () => this.#session.command(command, command.replace(/ #\d+$/, ""));
    return { label, press: () => carryOut(choice, send) };
  }
}
