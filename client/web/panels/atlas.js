/** The rooms that the player has explored, by number and by where they are. */

/** @import { Room } from "../link/protocol.js" */

/** One floor of one zone. */
export class Floor {
  /** By "row,column". @type {Map<string, Room>} */
  rooms = new Map();

  /** @param {Room} room any that is on it */
  constructor({ zone, area, floor }) {
    this.zone = zone;
    this.area = area;
    this.level = floor;
  }

  get name() {
    return this.level === 0 ? "Ground floor" : `Floor ${this.level}`;
  }

  /** @param {number} row @param {number} column */
  at(row, column) {
    return this.rooms.get(`${row},${column}`);
  }

  /** The room that is most nearly at the same row and column. @param {Room} other */
  nearest(other) {
    /** @param {Room} room */
    const gap = (room) => Math.abs(room.row - other.row) + Math.abs(room.column - other.column);
    return (
      this.at(other.row, other.column) ??
      [...this.rooms.values()].reduce((best, room) => (gap(room) < gap(best) ? room : best))
    );
  }
}

export class Atlas {
  /** @type {Map<number, Room>} */
  rooms = new Map();
  /** By zone, and then by level. @type {Map<string, Map<number, Floor>>} */
  zones = new Map();

  /** @param {Room} room */
  add(room) {
    const floors = this.zones.get(room.zone) ?? new Map();
    const floor = floors.get(room.floor) ?? new Floor(room);
    floor.rooms.set(`${room.row},${room.column}`, room);
    this.zones.set(room.zone, floors.set(room.floor, floor));
    this.rooms.set(room.num, room);
  }

  /** @param {Room} room */
  floorOf(room) {
    return this.zones.get(room.zone)?.get(room.floor);
  }

  /** Highest first. @param {string} zone */
  floorsOf(zone) {
    return [...(this.zones.get(zone)?.values() ?? [])].sort((a, b) => b.level - a.level);
  }
}
