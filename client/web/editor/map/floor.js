/** One floor of one zone, as the map draws it: worked out once for each change, not each frame. */

import { COMPASS } from "../../directions.js";

/** @import { Cell, MapRoom } from "../types.js" */
/** @import { World } from "../world.js" */

/**
 * @typedef {object} Way An exit, or a pair of them.
 * @property {MapRoom} from
 * @property {string} exit
 * @property {number[]} end where its line ends, which is just outside if it leaves the floor
 * @property {boolean} leaves
 * @property {boolean} isOneWay
 * @property {boolean} isCrooked if it does not run the way that it is named
 * @property {string | undefined} barrier
 */

const POINTS = new Map(COMPASS.map((point) => [point.word, point]));

export class Floor {
  /** @type {MapRoom[]} */
  rooms = [];
  /** @type {Way[]} */
  ways = [];
  /** How many rooms each floor of the zone has. @type {Map<number, number>} */
  counts = new Map();
  /** @type {Map<string, MapRoom>} */
  #cells = new Map();

  /** @param {World} world @param {number} level */
  constructor(world, level) {
    this.level = level;
    this.zone = world.zone?.name;
    for (const room of world.rooms.values()) {
      if (room.zone !== this.zone) continue;
      this.#cells.set(String(room.at), room);
      this.counts.set(room.at[2], (this.counts.get(room.at[2]) ?? 0) + 1);
      if (room.at[2] === level) this.rooms.push(room);
    }
    for (const from of this.rooms) {
      for (const [exit, { to }] of Object.entries(from.exits)) {
        this.#addWay(from, exit, world.rooms.get(to));
      }
    }
  }

  /** On any floor of the zone. @param {Cell} cell */
  roomAt(cell) {
    return this.#cells.get(String(cell));
  }

  /** @param {MapRoom | undefined} room @returns {room is MapRoom} */
  has(room) {
    return room !== undefined && room.zone === this.zone && room.at[2] === this.level;
  }

  /** @param {MapRoom} from @param {string} exit @param {MapRoom | undefined} to */
  #addWay(from, exit, to) {
    const point = POINTS.get(exit);
    const [x, y] = from.at;
    const way = { from, exit, barrier: from.exits[exit].barrier, isOneWay: false };
    if (to === from || !this.has(to)) {
      if (!point) return;
      const end = [x + point.across * 0.48, y + point.down * 0.46];
      this.ways.push({ ...way, end, leaves: true, isCrooked: false });
      return;
    }
    const back = Object.values(to.exits).find((each) => each.to === from.key);
    if (back && to.num < from.num) return;
    const isCrooked = Math.sign(to.at[0] - x) !== point?.across ||
      Math.sign(to.at[1] - y) !== point.down;
    const barrier = way.barrier ?? back?.barrier;
    this.ways.push({ ...way, barrier, end: to.at, leaves: false, isOneWay: !back, isCrooked });
  }
}
