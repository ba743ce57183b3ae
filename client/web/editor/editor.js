/** The world editor: a map and panels, around the game's own text and command line. */

import { find, make, setOptions } from "../dom.js";
import { Drafts } from "./forms/drafts.js";
import { addRoom } from "./map/edits.js";
import { MapView } from "./map/map.js";
import { checkPanel } from "./panels/check.js";
import { flagsPanel, kindsPanel, questsPanel } from "./panels/entries.js";
import { historyPanel } from "./panels/history.js";
import { exitPanel, roomPanel, welcomePanel } from "./panels/room.js";
import { rulesPanel } from "./panels/rules.js";
import { scriptsPanel } from "./panels/scripts.js";
import { zonesPanel } from "./panels/zones.js";
import { Requests } from "./requests.js";
import { searchBox } from "./search.js";
import { unsavedList } from "./unsaved.js";
import { button, hint, row, stack } from "./views.js";
import { World } from "./world.js";

/** @import { Session } from "../link/session.js" */
/** @import { Cell, Fault, Json, News, View } from "./types.js" */

/** @type {Record<string, (editor: Editor) => View>} */
const PANELS = {
  Room: (editor) => (editor.chosen ? roomPanel(editor, editor.chosen) : welcomePanel()),
  Kinds: kindsPanel,
  Rules: rulesPanel,
  Flags: flagsPanel,
  Quests: questsPanel,
  Scripts: scriptsPanel,
  Check: checkPanel,
  History: historyPanel,
  Zone: zonesPanel,
};

export class Editor {
  drafts = new Drafts();
  /** The key of the room that is chosen on the map. */
  chosen = "";
  /** How each script last failed in play, by its file. @type {Map<Json, Fault>} */
  scriptFaults = new Map();
  #tab = "Room";
  /** @type {View} */
  #view = stack();
  /** The zone that the view is of. @type {string | undefined} */
  #viewed;
  #unsaved;
  #panel = Object.assign(make("div", ""), { id: "editor-panel", tabIndex: -1 });
  #status = Object.assign(make("p", ""), { id: "editor-status", role: "status" });
  #zones = Object.assign(make("select", ""), { id: "editor-zone", ariaLabel: "Zone shown" });
  #tabs = Object.keys(PANELS).map((name) => button(name, () => this.open(name)));

  /** @param {Session} session @param {{name: string, here: number}} player kept up to date */
  constructor(session, player) {
    this.session = session;
    this.player = player;
    this.requests = new Requests(session);
    this.world = new World(this.requests);
    this.map = new MapView(this);
    this.#unsaved = unsavedList(this, this.#panel);
    this.#layOut();
    this.world.on("change", () => this.#refresh());
    this.world.on("refusal", (text) => {
      if (this.world.zone) this.say(text, true);
      else this.#close(text);
    });
    session.on("Rookery.Build.Changed", (news) => this.#hear(news));
    session.on("Rookery.Build.Fault", (fault) => this.#hearOfFault(fault));
    session.on("Room.Info", ({ num }) => {
      this.map.marks.here = num;
      this.map.redraw();
    });
    session.on("phase", ({ phase }) => {
      if (phase === "playing") this.load();
      else if (phase === "outside") this.#close("");
    });
    this.map.marks.here = player.here;
    this.#close("Loading the world…");
    if (session.phase === "playing") this.load();
  }

  load() {
    this.session.sendGmcp("Core.Supports.Add", ["Rookery.Build 1"]);
    this.world.load(this.player);
  }

  /**
   * Returns once the world shows the edit.
   * @param {string} op @param {object} [fields]
   * @param {{isQuiet?: boolean}} options whether the caller shows a refusal itself
   */
  async edit(op, fields, { isQuiet = false } = {}) {
    this.say("Saving…");
    const reply = await this.requests.ask(op, fields);
    await this.world.settled;
    if (reply.ok || !isQuiet) this.say(reply.text, !reply.ok);
    else this.say("");
    if (reply.warnings) this.map.showFindings(reply.warnings, []);
    return reply;
  }

  /** @param {string} text */
  say(text, isRefusal = false) {
    this.#status.textContent = text;
    this.#status.className = isRefusal ? "refused" : "";
  }

  /** @param {string} tab @param {View} [view] by default, the tab's first */
  open(tab, view) {
    if (!this.world.zone) return;
    const hadFocus = this.#panel.contains(document.activeElement);
    this.#viewed = this.world.zone.name;
    this.#tab = tab;
    this.#view = view ?? PANELS[tab](this);
    this.#panel.replaceChildren(this.#view.element);
    this.#panel.scrollTop = 0;
    this.#unsaved.refresh();
    for (const each of this.#tabs) each.ariaPressed = String(each.textContent === tab);
    if (hadFocus) this.#panel.focus();
  }

  /** Puts the cursor on a room, or on an empty place. @param {Cell} cell */
  choose(cell) {
    this.map.setCursor(cell, false);
    const room = this.map.floor.roomAt(cell);
    this.chosen = room?.key ?? "";
    this.open("Room");
    if (room) this.say(`${room.name}. Exits: ${Object.keys(room.exits).join(", ") || "none"}.`);
    else this.say(`Nothing at ${cell[0]}, ${cell[1]}. Double-click or press Enter to add a room.`);
  }

  /** In whichever zone it is. @param {string} key @param {boolean} withForm */
  async showRoom(key, withForm = true) {
    const room = this.world.rooms.get(key);
    if (!room) return this.say("That room is in a zone that you cannot see.");
    await this.world.showZone(room.zone);
    this.chosen = key;
    this.map.setCursor(room.at, true);
    if (withForm) this.open("Room");
  }

  /** @param {string} key @param {string} exit */
  async showExit(key, exit) {
    await this.showRoom(key, false);
    this.open("Room", exitPanel(this, key, exit));
  }

  /** @param {News} news */
  #hear(news) {
    this.world.hear(news);
    if (news.reset) this.scriptFaults.clear();
    for (const { path } of news.changes ?? []) this.scriptFaults.delete(path[0]);
    if (this.#tab !== "Check") this.map.forgetFindings();
    if (news.by && news.by !== this.player.name) this.say(`${news.by} ${news.text}.`);
  }

  /** @param {Fault} fault */
  #hearOfFault(fault) {
    this.scriptFaults.set(fault.path[0], fault);
    this.say(`${fault.path[0]} failed in play. Open it under Scripts to see where.`, true);
    if (this.#tab === "Scripts") this.#view.refresh();
  }

  #refresh() {
    const { zone, zones, rooms } = this.world;
    this.drafts.owner = this.player.name;
    find("game").classList.toggle("has-zone", zone !== undefined);
    setOptions(this.#zones, zones.map(({ name, title }) => [name, title || name]));
    this.#zones.value = zone?.name ?? "";
    this.map.refresh();
    const room = rooms.get(this.chosen);
    if (room && room.zone === zone?.name) this.map.marks.cursor = room.at;
    else this.chosen = "";
    if (this.#viewed === zone?.name) this.#view.refresh();
    else this.open(this.#tab);
    this.#unsaved.refresh();
  }

  /** @param {string} reason */
  #close(reason) {
    this.world.forget();
    this.scriptFaults.clear();
    this.#viewed = undefined;
    this.#view = stack(hint(reason));
    this.#panel.replaceChildren(this.#view.element);
    this.say("");
    this.#refresh();
  }

  #layOut() {
    this.#zones.onchange = () => this.world.showZone(this.#zones.value);
    const add = button("New room", () => {
      /** @type {Cell} */
      const at = [...this.map.cursorInView];
      while (this.map.floor.roomAt(at)) at[0]++;
      addRoom(this, { at });
    });
    const tools = row(this.#zones, searchBox(this), add, button("Undo", () => this.edit("undo")),
      button("Redo", () => this.edit("redo")));
    const main = make("section", "editor", tools, this.map.element, this.#status);
    const side = make("section", "editor", make("div", "tabs", ...this.#tabs),
      this.#unsaved.element, this.#panel);
    find("story").before(Object.assign(main, { id: "editor-main", ariaLabel: "The world's map" }),
      Object.assign(side, { id: "editor-side", ariaLabel: "Forms" }));
    document.body.append(Object.assign(make("dialog", "editor"), { id: "editor-dialog" }),
      Object.assign(make("datalist", ""), { id: "editor-names" }));
  }
}
