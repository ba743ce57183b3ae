/** One floor of the rooms that the player has explored: their own, unless they choose another. */

import { exitsOf } from "../directions.js";
import { find, findAs, setOptions } from "../dom.js";
import { offerActions } from "./action_menu.js";
import { Atlas } from "./atlas.js";
import { drawLinks, drawRoom, fitDrawing, scrollToMiddle } from "./map_shapes.js";

/** @import { Room } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */
/** @import { Floor } from "./atlas.js" */

/** Rooms further away are left out, so that a step costs the same in a world of any size. */
const REACH = 12;

export class ExploredMap {
  #frame = find("map-frame");
  #drawing = findAs("map", SVGSVGElement);
  #zones = findAs("map-zone", HTMLSelectElement);
  #floors = findAs("map-floor", HTMLSelectElement);
  #session;
  #atlas = new Atlas();
  /** @type {Room | null} */
  #here = null;
  /** The floor that was chosen, until the player next moves. @type {Floor | undefined} */
  #chosen;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("Rookery.Map", ({ reset, rooms }) => {
      if (reset) [this.#atlas, this.#chosen] = [new Atlas(), undefined];
      this.#learn(rooms);
    });
    session.on("Room.Info", (room) => {
      if (room.num !== this.#here?.num) this.#chosen = undefined;
      this.#here = room;
      this.#learn([room]);
    });
    this.#zones.addEventListener("change", () => {
      this.#choose(this.#zones.value === this.#here?.zone ? this.#here.floor : 0);
    });
    this.#floors.addEventListener("change", () => this.#choose(Number(this.#floors.value)));
    find("go-to").addEventListener("click", () => this.#offerRooms());
    new ResizeObserver(() => scrollToMiddle(this.#frame)).observe(this.#frame);
  }

  /** @param {Room[]} rooms */
  #learn(rooms) {
    for (const room of rooms) this.#atlas.add(room);
    this.#draw();
  }

  /** @param {number} level of the zone that is selected */
  #choose(level) {
    const floors = this.#atlas.floorsOf(this.#zones.value);
    this.#chosen = floors.find((floor) => floor.level === level) ?? floors[0];
    this.#draw();
  }

  #draw() {
    const here = this.#here;
    const floor = here && (this.#chosen ?? this.#atlas.floorOf(here));
    if (!here || !floor) return;
    const middle = floor.nearest(here);
    const rooms = roomsAround(floor, middle);
    fitDrawing(this.#drawing, rooms);
    this.#drawing.ariaLabel = `You are in ${here.name}. Rooms explored: ${this.#atlas.rooms.size}.`;
    this.#drawing.replaceChildren(
      ...rooms.flatMap((room) => drawLinks(this.#atlas, room)),
      ...rooms.map((room) => {
        const shape = drawRoom(this.#atlas, room);
        shape.classList.toggle("here", room.num === here.num);
        shape.classList.toggle("middle", room === middle);
        shape.addEventListener("click", () => this.#walkTo(room, here));
        return shape;
      }),
    );
    this.#offerFloors(floor);
    scrollToMiddle(this.#frame);
  }

  /** The way to use the map without seeing it, or without a pointer. */
  #offerRooms() {
    const here = this.#here;
    const floor = here && (this.#chosen ?? this.#atlas.floorOf(here));
    if (!here || !floor) return;
    const rooms = roomsAround(floor, floor.nearest(here));
    rooms.sort((a, b) => a.name.localeCompare(b.name));
    const actions = rooms.map((room) => ({
      label: rooms.some((other) => other !== room && other.name === room.name)
        ? `${room.name} (#${room.num})`
        : room.name,
      act: () => this.#walkTo(room, here),
    }));
    const start = { label: "Back to the start", act: () => this.#session.command("go start") };
    offerActions(find("go-to"), [start, ...actions]);
  }

  /** By number, since rooms may share a name. @param {Room} room @param {Room} here */
  #walkTo(room, here) {
    const exit = exitsOf(here).find(({ to }) => to === room.num);
    if (room.num === here.num) this.#session.command("look");
    else if (exit) this.#session.command(exit.word);
    else this.#session.command(`go #${room.num}`, `go ${room.name}`);
  }

  /** @param {Floor} shown */
  #offerFloors(shown) {
    const zones = [...this.#atlas.zones].map(([zone, [first]]) => [zone, first?.[1].area ?? zone]);
    const floors = this.#atlas.floorsOf(shown.zone).map(({ level, name }) => [`${level}`, name]);
    showOptions(this.#zones, zones, shown.zone);
    showOptions(this.#floors, floors, `${shown.level}`);
  }
}

/** @param {Floor} floor @param {Room} middle */
function roomsAround(floor, middle) {
  const rooms = [];
  for (let row = middle.row - REACH; row <= middle.row + REACH; row++) {
    for (let column = middle.column - REACH; column <= middle.column + REACH; column++) {
      const room = floor.at(row, column);
      if (room) rooms.push(room);
    }
  }
  return rooms;
}

/**
 * The list is hidden while there is no choice.
 * @param {HTMLSelectElement} list
 * @param {string[][]} options the value and the label of each
 * @param {string} value
 */
function showOptions(list, options, value) {
  setOptions(list, options);
  list.value = value;
  list.hidden = options.length < 2;
}
