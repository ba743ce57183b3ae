/** How large the tiles are drawn, and which part of the board the canvas shows. */

/** In CSS pixels. A board that would need smaller tiles than the least scrolls instead. */
const TILE = { least: 9, scrolling: 22, most: 80 };
/** A tile shrinks by up to this much to keep the art's pixels all the same size. */
const CRISP_SHARE = 0.88;

/**
 * In the canvas's own pixels; `x` and `y` are where the board's first tile is.
 * @typedef {{tile: number, x: number, y: number}} Camera
 */

/**
 * @param {{width: number, height: number}} canvas
 * @param {{rows: number, columns: number}} board
 * @param {import("./board.js").Place} focus
 * @param {number} artSize
 * @returns {Camera}
 */
export function aim({ width, height }, { rows, columns }, focus, artSize) {
  const fitting = Math.min(width / columns, height / rows) / devicePixelRatio;
  const wanted = fitting < TILE.least ? TILE.scrolling : Math.min(fitting, TILE.most);
  const pixels = Math.floor(wanted * devicePixelRatio);
  const crisp = pixels - (pixels % artSize);
  const tile = crisp >= pixels * CRISP_SHARE ? crisp : pixels;
  return {
    tile,
    x: offset(width, columns * tile, (focus.column + 0.5) * tile),
    y: offset(height, rows * tile, (focus.row + 0.5) * tile),
  };
}

/** @param {number} view @param {number} whole @param {number} focus */
function offset(view, whole, focus) {
  if (whole <= view) return Math.round((view - whole) / 2);
  return Math.round(Math.min(0, Math.max(view - whole, view / 2 - focus)));
}
