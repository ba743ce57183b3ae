/** Which part of a floor is in view. A room's middle is at its whole coordinates. */

/** @import { MapRoom } from "../types.js" */

/** A row's height, as a share of a column's width; and a room's size, as shares of those. */
export const ASPECT = 0.66;
export const ROOM_WIDTH = 0.7;
export const ROOM_HEIGHT = 0.56;
export const USUAL_SCALE = 150;
const LEAST_SCALE = 2;
const MOST_SCALE = 280;
/** What the buttons cover at the top, and the news at the bottom. */
const CONTROLS_PIXELS = 42;

export class Camera {
  /** What is in the middle. */
  x = 0;
  y = 0;
  /** The pixels from one column to the next. */
  scale = USUAL_SCALE;
  width = 1;
  height = 1;

  /** @param {number} x */
  left(x) {
    return (x - this.x) * this.scale + this.width / 2;
  }

  /** @param {number} y */
  top(y) {
    return (y - this.y) * this.scale * ASPECT + this.height / 2;
  }

  /** What is at that pixel. @param {number} left @param {number} top */
  pointAt(left, top) {
    return [this.x + (left - this.width / 2) / this.scale,
      this.y + (top - this.height / 2) / this.scale / ASPECT];
  }

  /** Moves the picture by so many pixels. @param {number} right @param {number} down */
  pan(right, down) {
    this.x -= right / this.scale;
    this.y -= down / this.scale / ASPECT;
  }

  /** What is at that pixel stays there. @param {number} factor */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    const [x, y] = this.pointAt(left, top);
    this.scale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, this.scale * factor));
    this.pan(left - this.left(x), top - this.top(y));
  }

  /** Pans no more than it must. @param {number} x @param {number} y */
  reveal(x, y) {
    const across = Math.max(0, this.width / 2 / this.scale - 0.7);
    const down = Math.max(0, this.height / 2 / this.scale / ASPECT - 0.9);
    this.x = Math.min(x + across, Math.max(x - across, this.x));
    this.y = Math.min(y + down, Math.max(y - down, this.y));
  }

  /** @param {MapRoom[]} rooms */
  fit(rooms) {
    if (rooms.length === 0) return;
    const [[west, east], [north, south]] = [0, 1].map((axis) => rooms.reduce(
      ([least, most], { at }) => [Math.min(least, at[axis]), Math.max(most, at[axis])],
      [Infinity, -Infinity]));
    this.x = (west + east) / 2;
    this.y = (north + south) / 2;
    this.scale = Math.max(LEAST_SCALE, Math.min(USUAL_SCALE, this.width / (east - west + 1.4),
      (this.height - 2 * CONTROLS_PIXELS) / (south - north + 1) / ASPECT));
  }
}
