/** The rooms around one room, with who is in each. */

import { make, makeShape } from "../dom.js";
import { Atlas, Floor } from "../panels/atlas.js";
import { drawLinks, drawRoom, fitDrawing, scrollToMiddle } from "../panels/map_shapes.js";
import { request } from "./api.js";
import { attempt, button, counted, field, hint, row } from "./widgets.js";

/** @import { Room } from "../link/protocol.js" */
/** @import { Row } from "./api.js" */

/** The world itself seldom changes. */
const REFETCH_MILLISECONDS = 30_000;
const SMALLEST_ROOM_PIXELS = 55;

export class LiveMap {
  #drawing = makeShape("svg", { id: "map", role: "img" });
  #frame = make("div", "", this.#drawing);
  #floors = field({ name: "floor", label: "Part of the world", choices: [] });
  #caption = hint("");
  #zoom = button("Zoom in", () => this.#toggleZoom(), "small");
  element = make("div", "live-map", row(this.#floors.element, this.#zoom), this.#frame,
    this.#caption);
  #atlas = new Atlas();
  /** @type {Room[]} */
  #floorList = [];
  /** @type {Row[]} */
  #players = [];
  #middle = 0;
  #fetchedAt = -Infinity;

  constructor() {
    Object.assign(this.#frame, { id: "map-frame", tabIndex: 0, role: "group", ariaLabel: "Map" });
    this.#floors.input.onchange = () => attempt(() => this.centreOn(+this.#floors.input.value));
  }

  /** @param {Row[]} players */
  async show(players) {
    this.#players = players;
    if (performance.now() - this.#fetchedAt < REFETCH_MILLISECONDS) this.#drawPlayers();
    else await this.#fetch(this.#middle || players[0]?.room);
  }

  /** @param {number} room */
  async centreOn(room) {
    await this.#fetch(room);
    scrollToMiddle(this.#frame);
    this.#frame.scrollIntoView({ block: "nearest" });
  }

  /** @param {number | undefined} room */
  async #fetch(room) {
    const isFirst = !this.#middle;
    /** @type {{middle: number, rooms: Room[], floors: Room[]}} */
    const { middle, rooms, floors } =
      await request("map", { room, floors: isFirst, automatic: true });
    this.#fetchedAt = performance.now();
    this.element.hidden = !rooms.length;
    if (!rooms.length) return;
    this.#middle = middle;
    this.#atlas = new Atlas();
    for (const each of rooms) this.#atlas.add(each);
    if (isFirst) this.#listFloors(floors);
    const [{ zone, floor }] = rooms;
    const shown = this.#floorList.find((each) => each.zone === zone && each.floor === floor);
    this.#floors.input.value = `${shown?.num}`;
    this.#draw(rooms);
    if (isFirst && this.#isTooSmallToRead()) this.#toggleZoom();
  }

  /** @param {Room[]} floors */
  #listFloors(floors) {
    this.#floorList = floors;
    this.#floors.element.hidden = floors.length < 2;
    this.#floors.input.replaceChildren(...floors.map((each) =>
      new Option(`${each.area}: ${new Floor(each).name}`, `${each.num}`)));
  }

  #isTooSmallToRead() {
    const box = this.#drawing.querySelector(".room rect")?.getBoundingClientRect();
    return (box?.width ?? 0) < SMALLEST_ROOM_PIXELS;
  }

  #toggleZoom() {
    this.#zoom.textContent = this.#frame.classList.toggle("zoomed") ? "Zoom out" : "Zoom in";
    scrollToMiddle(this.#frame);
  }

  /** @param {Room[]} rooms */
  #draw(rooms) {
    fitDrawing(this.#drawing, rooms);
    this.#drawing.replaceChildren(
      ...rooms.flatMap((room) => drawLinks(this.#atlas, room)),
      ...rooms.map((room) => {
        const shape = drawRoom(this.#atlas, room);
        shape.classList.toggle("middle", room.num === this.#middle);
        shape.addEventListener("click", () => attempt(async () => {
          await this.centreOn(room.num);
          this.#caption.textContent = `${room.name}: ${this.#namesIn(room.num) || "nobody"}.`;
        }));
        return shape;
      }),
    );
    this.#drawPlayers();
  }

  /** @param {number} room */
  #namesIn(room) {
    return this.#players.filter((each) => each.room === room).map(({ name }) => name).join(", ");
  }

  #drawPlayers() {
    /** @type {Map<number, string[]>} */
    const crowds = new Map();
    for (const { room, name } of this.#players) {
      if (!crowds.has(room)) crowds.set(room, []);
      crowds.get(room)?.push(name);
    }
    for (const tag of this.#drawing.querySelectorAll(".crowd")) tag.remove();
    let onMap = 0;
    for (const shape of this.#drawing.querySelectorAll(".room")) {
      const names = crowds.get(Number(shape.getAttribute("data-room"))) ?? [];
      shape.classList.toggle("here", names.length > 0);
      if (names.length) shape.append(drawCrowd(names));
      onMap += names.length;
    }
    const elsewhere = this.#players.length - onMap;
    this.#drawing.ariaLabel = `${counted(onMap, "player")} in this part of the world`;
    this.#caption.textContent = elsewhere
      ? `${counted(elsewhere, "player")} elsewhere. Choose a room in the list to go there.`
      : "Choose a room to see who is in it.";
  }
}

/** @param {string[]} names */
function drawCrowd(names) {
  const label = names.length > 1 ? `${names.length} players` : names[0].slice(0, 12);
  const width = 16 + 8.5 * label.length;
  return makeShape("g", { class: "crowd", transform: "translate(0 -27)" },
    makeShape("title", {}, names.join(", ")),
    makeShape("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 }),
    makeShape("text", {}, label));
}
