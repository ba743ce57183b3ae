/** The map: its canvas, what is marked on it, and its choice of floor. */

import { make, setOptions } from "../../dom.js";
import { counted, row, signButton } from "../views.js";
import { Camera, USUAL_SCALE } from "./camera.js";
import { Floor } from "./floor.js";
import { pressKey } from "./keyboard.js";
import { DETAIL, Painter } from "./painter.js";
import { wirePointer } from "./pointer.js";

/** @import { Editor } from "../editor.js" */
/** @import { Cell, Fault } from "../types.js" */

export class MapView {
  canvas = make("canvas", "");
  camera = new Camera();
  /** @type {import("./painter.js").Marks} */
  marks = {
    cursor: null, hasHandles: false, drag: null, here: 0, entrance: "", warned: new Set(),
    route: [],
  };
  #world;
  #painter = new Painter(this.canvas, this.camera);
  #floors = Object.assign(make("select", ""), { ariaLabel: "Floor", id: "editor-floor" });
  /** @type {string[]} */
  #route = [];
  #isDue = false;
  #hasSize = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#world = editor.world;
    this.floor = new Floor(editor.world, 0);
    Object.assign(this.canvas, { id: "editor-canvas", tabIndex: 0, role: "application",
      ariaLabel: "Map. Arrows choose a room, Enter adds or edits one, Shift and an arrow digs." });
    this.canvas.onkeydown = (event) => {
      if (pressKey(editor, event)) event.preventDefault();
    };
    this.#floors.onchange = () => this.#showFloor(Number(this.#floors.value));
    const controls = row(this.#floors, signButton("−", "Zoom out", () => this.zoom(-1)),
      signButton("+", "Zoom in", () => this.zoom(1)),
      signButton("⤢", "Show the whole floor", () => this.fit()));
    this.element = make("div", "map", this.canvas, controls);
    wirePointer(editor, this);
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
  }

  /** The cursor, or the middle of the view if it is on another floor. @returns {Cell} */
  get cursorInView() {
    if (this.marks.cursor?.[2] === this.floor.level) return this.marks.cursor;
    return [Math.round(this.camera.x), Math.round(this.camera.y), this.floor.level];
  }

  refresh() {
    const { zone, rooms, content } = this.#world;
    const isAnotherZone = this.floor.zone !== zone?.name;
    this.marks.hasHandles = zone?.editable ?? false;
    this.marks.entrance = content.entrance;
    this.marks.route = this.#route.map((key) => rooms.get(key));
    this.#showFloor(this.floor.level);
    if (!isAnotherZone) return;
    const [fullest] = [...this.floor.counts].sort((one, other) => other[1] - one[1]);
    this.marks.cursor = null;
    this.#showFloor(fullest?.[0] ?? 0);
    this.fit();
  }

  /** @param {Cell} cell @param {boolean} closely whether names must be readable there */
  setCursor(cell, closely) {
    this.marks.cursor = cell;
    if (cell[2] !== this.floor.level) this.#showFloor(cell[2]);
    if (closely && this.camera.scale < DETAIL.names) {
      Object.assign(this.camera, { x: cell[0], y: cell[1], scale: USUAL_SCALE * 0.8 });
    }
    this.camera.reveal(cell[0], cell[1]);
    this.redraw();
  }

  /** @param {Fault[]} warnings @param {string[]} route the rooms of a walkthrough */
  showFindings(warnings, route) {
    this.marks.warned = new Set(warnings.flatMap(({ rooms }) => rooms ?? []));
    this.#route = route;
    this.refresh();
  }

  /** They go from the picture when the change that outdates them is drawn. */
  forgetFindings() {
    this.marks.warned.clear();
    this.#route = [];
  }

  /** @param {number} steps */
  zoom(steps) {
    this.camera.zoom(1.4 ** steps);
    this.redraw();
  }

  fit() {
    this.camera.fit(this.floor.rooms);
    this.redraw();
  }

  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#painter.paint(this.floor, this.marks);
    });
  }

  /** The menu has an empty floor above and below, to start on. @param {number} level */
  #showFloor(level) {
    this.floor = new Floor(this.#world, level);
    const used = [level, ...this.floor.counts.keys()];
    const levels = new Set([...used, Math.min(...used) - 1, Math.max(...used) + 1]);
    setOptions(this.#floors, [...levels].sort((one, other) => other - one).map((each) =>
      [String(each), `Floor ${each}: ${counted(this.floor.counts.get(each) ?? 0, "room")}`]));
    this.#floors.value = String(level);
    this.redraw();
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    Object.assign(this.camera, { width, height });
    // The zone may have come first, as it does in a tab that was opened in the background.
    if (!this.#hasSize) this.camera.fit(this.floor.rooms);
    this.#hasSize = true;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.#painter.paint(this.floor, this.marks);
  }
}
