/** The sprite sheet and its index, as client/assets/README.md describes them. */

/** @import { Board } from "./board.js" */
/** @import { Sprite } from "../link/protocol.js" */

/**
 * @typedef {object} Scenery
 * @property {string} background
 * @property {string[][]} floor
 * @property {string[]} walls
 * @property {Partial<Record<string, string>>} tiles
 *
 * @typedef {object} Index
 * @property {number} size
 * @property {Partial<Record<string, {frames: number[][], ms: number, loop: boolean}>>} clips
 * @property {string[]} friends
 * @property {Record<string, Scenery>} games
 *
 * @typedef {{x: number, y: number, size: number}} Square
 */

/** Clockwise from north, in the order of a wall mask's bits. */
const NEIGHBOURS = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

export class Sheet {
  #image;
  #index;

  /** @param {HTMLImageElement} image @param {Index} index */
  constructor(image, index) {
    this.#image = image;
    this.#index = index;
  }

  static async load() {
    const image = new Image();
    image.src = "sprites.bmp";
    const [response] = await Promise.all([fetch("sprites.json"), image.decode()]);
    return new Sheet(image, await response.json());
  }

  get size() {
    return this.#index.size;
  }

  /** @param {Board} board */
  scenery(board) {
    return this.#index.games[board.opening.game];
  }

  /** @param {Sprite} sprite */
  clipFor({ id, look, facing, state, you }) {
    const { friends } = this.#index;
    return `${look === "hero" && !you ? friends[id % friends.length] : look}/${facing}/${state}`;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} name
   * @param {number} age milliseconds into the clip
   * @param {Square} square
   */
  draw(context, name, age, { x, y, size }) {
    const clip = this.#index.clips[name];
    if (!clip) return;
    const count = clip.frames.length;
    const step = clip.ms > 0 ? Math.floor(Math.max(age, 0) / clip.ms) : 0;
    const [left, top] = clip.frames[clip.loop ? step % count : Math.min(step, count - 1)];
    context.drawImage(this.#image, left, top, this.size, this.size, x, y, size, size);
  }

  /** The floor and walls, which never change, as one picture. @param {Board} board */
  drawGround(board) {
    const { size } = this;
    const { floor, walls } = this.scenery(board);
    const canvas = document.createElement("canvas");
    canvas.width = board.width * size;
    canvas.height = board.height * size;
    const context = contextOf(canvas);
    for (let down = 0; down < board.height; down++) {
      for (let across = 0; across < board.width; across++) {
        const [row, column] = [board.opening.top + down, board.opening.left + across];
        const square = { x: across * size, y: down * size, size };
        this.draw(context, floor[row % floor.length][column % floor[0].length], 0, square);
        if (board.tile(row, column) !== "#") continue;
        this.draw(context, walls[wallMask(board, row, column)], 0, square);
      }
    }
    return canvas;
  }
}

/** @param {Board} board @param {number} row @param {number} column */
function wallMask(board, row, column) {
  return NEIGHBOURS.reduce(
    (mask, [down, across], bit) =>
      board.tile(row + down, column + across) === "#" ? mask | (1 << bit) : mask,
    0,
  );
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}
