/** What the server last said a board holds, and when each part of it changed. */

/** @import { Frame, Opening, Sprite } from "../link/protocol.js" */

/** @typedef {{row: number, column: number}} Place */

/**
 * @typedef {object} Figure
 * @property {Sprite} sprite
 * @property {Place} from where it was drawn when it took its last step
 * @property {number} steppedAt
 * @property {number} changedAt when its state last changed
 */

export class Board {
  /** @type {Map<number, Figure>} */
  figures = new Map();
  #tiles;
  /** @type {Map<string, number>} */
  #tileChanges = new Map();

  /** @param {Opening} opening @param {Board | null} previous whose figures glide on */
  constructor(opening, previous) {
    /** @type {Opening} */
    this.opening = opening;
    this.#tiles = opening.tiles.map((row) => [...row]);
    this.height = this.#tiles.length;
    this.width = this.#tiles[0]?.length ?? 0;
    if (previous?.opening.title === opening.title) this.figures = previous.figures;
  }

  /** Undefined beyond the part that was sent. @param {number} row @param {number} column */
  tile(row, column) {
    return this.#tiles[row - this.opening.top]?.[column - this.opening.left];
  }

  /** @param {number} row @param {number} column */
  tileChangedAt(row, column) {
    return this.#tileChanges.get(`${row},${column}`) ?? 0;
  }

  /** @param {Frame} frame @param {number} now */
  apply({ tiles = [], sprites }, now) {
    for (const [row, column, tile] of tiles) {
      if (this.tile(row, column) === undefined) continue;
      this.#tiles[row - this.opening.top][column - this.opening.left] = tile;
      this.#tileChanges.set(`${row},${column}`, now);
    }
    if (!sprites) return;
    this.figures = new Map(
      sprites.map((sprite) => [sprite.id, advance(this.figures.get(sprite.id), sprite, now)]),
    );
  }
}

/**
 * @param {Figure | undefined} figure
 * @param {Sprite} sprite
 * @param {number} now
 * @returns {Figure}
 */
function advance(figure, sprite, now) {
  if (!figure) return { sprite, from: sprite, steppedAt: now, changedAt: now };
  const old = figure.sprite;
  const changedAt = old.state === sprite.state ? figure.changedAt : now;
  const distance = Math.abs(old.row - sprite.row) + Math.abs(old.column - sprite.column);
  if (distance === 0) return { ...figure, sprite, changedAt };
  // Anything but a step (a tunnel, a new life) is a jump, not a slide across the board.
  const from = distance === 1 ? easedPlace(figure, now) : sprite;
  return { sprite, from, steppedAt: now, changedAt };
}

/** @param {Figure} figure @param {number} now @returns {Place} */
export function easedPlace({ sprite, from, steppedAt }, now) {
  const share = sprite.ms > 0 ? Math.min(Math.max(now - steppedAt, 0) / sprite.ms, 1) : 1;
  return {
    row: from.row + (sprite.row - from.row) * share,
    column: from.column + (sprite.column - from.column) * share,
  };
}
