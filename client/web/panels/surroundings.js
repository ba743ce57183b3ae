/** Who and what is here, and what the player carries: a button for each. */

import { capitalise, find, showButtons } from "../dom.js";
import { offerActions } from "./action_menu.js";

/** @import { ButtonPlan } from "../dom.js" */
/** @import { Here, Item } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */
/** @import { CommandLine } from "../text/command_line.js" */
/** @import { Action } from "./action_menu.js" */

export class Surroundings {
  #session;
  #commandLine;
  /** @type {Here} */
  #here = { players: [], more: 0, characters: [], cabinets: [] };

  /** @param {Session} session @param {CommandLine} commandLine */
  constructor(session, commandLine) {
    this.#session = session;
    this.#commandLine = commandLine;
    session.on("Rookery.Here", (here) => this.#showHere(here));
    session.on("Char.Items.List", ({ location, items }) => {
      const verbsFor = location === "inv" ? verbsWhenHeld : verbsInRoom;
      const buttons = items.map((item) => this.#itemButton(item, verbsFor(item), "thing"));
      showButtons(find(location === "inv" ? "carried" : "things"), buttons);
    });
  }

  /** @param {Here} here */
  #showHere(here) {
    this.#here = here;
    const crowd = { label: `and ${here.more} more`, press: () => this.#session.command("who") };
    showButtons(find("people"), [
      ...here.players.map((name) => this.#playerButton(name)),
      ...(here.more > 0 ? [crowd] : []),
      ...here.characters.map((each) => this.#itemButton(each, verbsInRoom(each), "character")),
    ]);
    showButtons(
      find("cabinets"),
      here.cabinets.map(({ name, title }) => ({
        label: title,
        className: "cabinet",
        press: () => this.#session.command(`play ${name}`),
      })),
    );
  }

  /** @param {string} name @returns {ButtonPlan} */
  #playerButton(name) {
    const actions = [
      { label: "Tell…", act: () => this.#commandLine.begin(`tell ${name} `) },
      ...["look", "join", "watch"].map((verb) => this.#action(verb, `${verb} ${name}`)),
    ];
    return { label: name, className: "player", press: (button) => offerActions(button, actions) };
  }

  /**
   * @param {Item} item
   * @param {string[]} verbs
   * @param {string} className
   * @returns {ButtonPlan}
   */
  #itemButton({ name, kind, count }, verbs, className) {
    /** @param {string} verb */
    const actionsFor = (verb) =>
      verb === "give" ? this.#gifts(kind) : [this.#action(verb, `${verb} ${kind}`)];
    return {
      label: count > 1 ? `${name.replace(/^(an?|some) /, "")} ×${count}` : name,
      className,
      press: (button) => offerActions(button, verbs.flatMap(actionsFor)),
    };
  }

  /** @param {string} kind */
  #gifts(kind) {
    const { players, characters } = this.#here;
    return [...players.map((name) => ({ name, kind: name })), ...characters].map((receiver) =>
      this.#action(`give to ${receiver.name}`, `give ${kind} to ${receiver.kind}`),
    );
  }

  /** @param {string} label @param {string} line @returns {Action} */
  #action(label, line) {
    return { label: capitalise(label), act: () => this.#session.command(line) };
  }
}

/** @param {Item} item */
function verbsInRoom({ verbs }) {
  return [...verbs, "look"];
}

/** @param {Item} item */
function verbsWhenHeld({ verbs }) {
  return [...verbs.filter((verb) => verb !== "take"), "look", "drop", "give"];
}
