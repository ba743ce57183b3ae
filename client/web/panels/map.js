/** The rooms that the player has explored, drawn around the one that they are in. */

import { DIRECTIONS } from "../directions.js";
import { find, findAs, makeShape } from "../dom.js";

/** @import { Room } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */

const CELL = { width: 106, height: 66 };
const BOX = { width: 86, height: 44 };
/** In cells, from the middle of the outermost rooms. */
const MARGIN = 0.7;
/** Rooms further away are left out, so that a step costs the same in a world of any size. */
const REACH = 12;
const LABEL_LETTERS = 12;
const LABEL_LINE_HEIGHT = 13;

export class ExploredMap {
  #frame = find("map-frame");
  #drawing = findAs("map", SVGSVGElement);
  #session;
  /** By place. @type {Map<string, Room>} */
  #rooms = new Map();
  /** @type {Room | null} */
  #here = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("Rookery.Map", ({ reset, rooms }) => {
      if (reset) this.#rooms.clear();
      this.#learn(rooms);
    });
    session.on("Room.Info", (room) => {
      this.#here = room;
      this.#learn([room]);
    });
    new ResizeObserver(() => this.#centre()).observe(this.#frame);
  }

  /** @param {Room[]} rooms */
  #learn(rooms) {
    for (const room of rooms) this.#rooms.set(`${room.row},${room.column}`, room);
    if (this.#here) this.#draw(this.#here);
  }

  /** @param {Room} here */
  #draw(here) {
    const rooms = this.#roomsAround(here);
    const columns = rooms.map((room) => room.column);
    const rows = rooms.map((room) => room.row);
    const [left, top] = [Math.min(...columns) - MARGIN, Math.min(...rows) - MARGIN];
    const width = (Math.max(...columns) + MARGIN - left) * CELL.width;
    const height = (Math.max(...rows) + MARGIN - top) * CELL.height;
    const view = [left * CELL.width, top * CELL.height, width, height];
    this.#drawing.setAttribute("viewBox", view.join(" "));
    this.#drawing.setAttribute("width", String(width));
    this.#drawing.setAttribute("height", String(height));
    this.#drawing.ariaLabel = `You are in ${here.name}. Rooms explored: ${this.#rooms.size}.`;
    this.#drawing.replaceChildren(
      ...rooms.flatMap(drawDoors),
      ...rooms.map((room) => this.#drawRoom(room, here)),
    );
    this.#centre();
  }

  /** @param {Room} here */
  #roomsAround(here) {
    const rooms = [];
    for (let row = here.row - REACH; row <= here.row + REACH; row++) {
      for (let column = here.column - REACH; column <= here.column + REACH; column++) {
        const room = this.#rooms.get(`${row},${column}`);
        if (room) rooms.push(room);
      }
    }
    return rooms.length > 0 ? rooms : [here];
  }

  /** @param {Room} room @param {Room} here */
  #drawRoom(room, here) {
    const way = DIRECTIONS.find(({ letter }) => here.exits[letter] === room.num);
    const group = makeShape(
      "g",
      {
        class: room.num === here.num ? "room here" : "room",
        transform: `translate(${room.column * CELL.width} ${room.row * CELL.height})`,
      },
      makeShape("title", {}, room.name),
      makeShape("rect", { x: -BOX.width / 2, y: -BOX.height / 2, rx: 6, ...BOX }),
      ...labelLines(room.name).map((line, index, lines) =>
        makeShape("text", { y: (index - (lines.length - 1) / 2) * LABEL_LINE_HEIGHT }, line),
      ),
    );
    const line = room.num === here.num ? "look" : (way?.word ?? `go ${room.name}`);
    group.addEventListener("click", () => this.#session.command(line));
    return group;
  }

  #centre() {
    const room = this.#drawing.querySelector(".here")?.getBoundingClientRect();
    const frame = this.#frame.getBoundingClientRect();
    if (!room) return;
    this.#frame.scrollBy(
      room.x + room.width / 2 - (frame.x + frame.width / 2),
      room.y + room.height / 2 - (frame.y + frame.height / 2),
    );
  }
}

/** Each room draws its own half of a door, so a one-way door shows as half. @param {Room} room */
function drawDoors({ row, column, exits, locked = [] }) {
  return DIRECTIONS.filter(({ letter }) => letter in exits || locked.includes(letter)).map(
    ({ letter, down, across }) =>
      makeShape("line", {
        class: locked.includes(letter) ? "door locked" : "door",
        x1: column * CELL.width,
        y1: row * CELL.height,
        x2: (column + across / 2) * CELL.width,
        y2: (row + down / 2) * CELL.height,
      }),
  );
}

/** Breaks a name into the three short lines that fit in a box. @param {string} name */
function labelLines(name) {
  const lines = name.match(new RegExp(`\\S.{0,${LABEL_LETTERS - 1}}(?=\\s|$)|\\S+`, "gu")) ?? [];
  return lines
    .slice(0, 3)
    .map((line) => (line.length > LABEL_LETTERS ? `${line.slice(0, LABEL_LETTERS - 1)}…` : line));
}
