/** Who and what is here, and what the player carries: a button for each. */

import { carryOut } from "../dialogs.js";
import { find, showButtons } from "../dom.js";
import { offerActions } from "./action_menu.js";

/** @import { ButtonPlan } from "../dom.js" */
/** @import { Choice, Here, Item } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */
/** @import { CommandLine } from "../text/command_line.js" */
/** @import { Action } from "../dialogs.js" */
/** @import { Talk } from "./talk.js" */

export class Surroundings {
  #session;
  #commandLine;
  #talk;
  /** @type {Here} */
  #here = { players: [], people: [], more: 0, characters: [], scenery: [], cabinets: [] };

  /** @param {Session} session @param {CommandLine} commandLine @param {Talk} talk */
  constructor(session, commandLine, talk) {
    this.#talk = talk;
    this.#session = session;
    this.#commandLine = commandLine;
    session.on("Rookery.Here", (here) => this.#showHere(here));
    session.on("Char.Items.List", ({ location, items }) => {
      const buttons = items.map((item) => this.#itemButton(item, "thing", location === "inv"));
      showButtons(find(location === "inv" ? "carried" : "things"), buttons);
      showCounts();
    });
  }

  /** @param {Here} here */
  #showHere(here) {
    this.#here = here;
    const crowd = { label: `and ${here.more} more`, press: () => this.#session.command("who") };
    showButtons(find("people"), [
      ...here.players.map((name) => this.#playerButton(name)),
      ...(here.more > 0 ? [crowd] : []),
      ...here.characters.map((each) => this.#itemButton(each, "character", false)),
    ]);
    showButtons(
      find("scenery"),
      here.scenery.map((word) => ({
        label: word,
        className: "scenery",
        press: () => this.#session.command(`look ${word}`),
      })),
    );
    showButtons(
      find("cabinets"),
      here.cabinets.flatMap(({ actions }) => actions).map((choice) => ({
        label: choice.label,
        className: "cabinet",
        press: () => carryOut(choice, () => this.#session.command(choice.command)),
      })),
    );
    showCounts();
  }

  /** @param {string} name @returns {ButtonPlan} */
  #playerButton(name) {
    const person = this.#here.people.find((each) => each.name === name);
    const { id = 0, note, actions = [{ label: "Look", command: `look ${name}` }] } = person ?? {};
    const menu = [
      { label: "Tell…", act: () => this.#commandLine.begin(`tell ${name} `) },
      ...actions.map((choice) => this.#action(choice, id, name)),
      this.#talk.reportAction(name),
    ];
    return {
      label: withNote(name, note),
      className: "player",
      press: (button) => offerActions(button, menu),
    };
  }

  /**
   * @param {Item} item
   * @param {string} className
   * @param {boolean} isHeld
   * @returns {ButtonPlan}
   */
  #itemButton({ id, name, kind, count, note, where, actions }, className, isHeld) {
    const counted = count > 1 ? `${name.replace(/^(an?|some) /, "")} ×${count}` : name;
    return {
      label: withNote(where ? `${counted} ${where}` : counted, note),
      className,
      press: (button) => {
        const choices = isHeld ? [...actions, ...this.#gifts(id)] : actions;
        offerActions(button, choices.map((choice) => this.#action(choice, id, kind)));
      },
    };
  }

  /** @param {number} gift its id @returns {Choice[]} */
  #gifts(gift) {
    const { players, characters } = this.#here;
    return [
      ...players.map((name) => [name, name]),
      ...characters.map(({ kind, name }) => [name, kind]),
    ].map(([name, word]) => ({ label: `Give to ${name}`, command: `give #${gift} to ${word}` }));
  }

  /**
   * The line is echoed as a player would type it, with `word` for the id.
   * @param {Choice} choice @param {number} id @param {string} word @returns {Action}
   */
  #action(choice, id, word) {
    const { label, command } = choice;
    const shown = command.split(" ").map((each) => (each === `#${id}` ? word : each));
    const send = () => this.#session.command(command, shown.join(" "));
    return { label, act: () => carryOut(choice, send) };
  }
}

/** @param {string} name @param {string | undefined} note */
function withNote(name, note) {
  return note ? `${name} (${note})` : name;
}

/** A phone shows one panel at a time, so each tab says how much is behind it. */
function showCounts() {
  /** @param {string} id @param {number} count */
  const show = (id, count) => (find(id).textContent = count > 0 ? String(count) : "");
  show("here-count", find("people").childElementCount + find("things").childElementCount);
  show("bag-count", find("carried").childElementCount);
}
