/** Draws a board on the canvas, at each frame of the display while anything on it moves. */

import { easedPlace } from "./board.js";
import { aim } from "./camera.js";
import { contextOf } from "./sheet.js";

/** @import { Board, Figure, Place } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Sheet } from "./sheet.js" */

const NAME_PIXELS = 12;
/** Often enough for the clips of things that stand still, and kinder to a battery. */
const RESTING_MS = 65;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Painter {
  #context;
  #sheet;
  #board;
  #ground;
  #request = 0;
  #paintedAt = 0;

  /** @param {HTMLCanvasElement} canvas @param {Sheet} sheet @param {Board} board */
  constructor(canvas, sheet, board) {
    this.#context = contextOf(canvas);
    this.#sheet = sheet;
    this.#board = board;
    this.#ground = sheet.drawGround(board);
    this.#paintSoon();
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  #paintSoon() {
    this.#request = requestAnimationFrame((now) => {
      const hasMoved = [...this.#board.figures.values()].some(
        ({ sprite, steppedAt }) => steppedAt + sprite.ms >= this.#paintedAt,
      );
      if (hasMoved || now - this.#paintedAt >= RESTING_MS) this.#paint(now);
      this.#paintSoon();
    });
  }

  /** @param {number} now */
  #paint(now) {
    const context = this.#context;
    const { opening, figures, width, height } = this.#board;
    if (!matchDisplay(context.canvas)) return;
    this.#paintedAt = now;
    const you = [...figures.values()].find((figure) => figure.sprite.you);
    const focus = you ? placeOf(you, now) : { row: opening.top, column: opening.left };
    const camera = aim(context.canvas, opening, focus, this.#sheet.size);
    const { x, y, size } = squareAt(camera, { row: opening.top, column: opening.left });
    context.imageSmoothingEnabled = false;
    context.fillStyle = this.#sheet.scenery(this.#board).background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(this.#ground, x, y, width * size, height * size);
    this.#paintTiles(camera, now);
    for (const figure of figures.values()) this.#paintFigure(camera, figure, now);
  }

  /** @param {Camera} camera @param {number} now */
  #paintTiles(camera, now) {
    const { width, height } = this.#context.canvas;
    const clips = this.#sheet.scenery(this.#board).tiles;
    const { tile, x, y } = camera;
    for (let row = Math.floor(-y / tile); y + row * tile < height; row++) {
      for (let column = Math.floor(-x / tile); x + column * tile < width; column++) {
        const clip = clips[this.#board.tile(row, column) ?? ""];
        if (!clip) continue;
        const age = ageOf(this.#board.tileChangedAt(row, column), now);
        this.#sheet.draw(this.#context, clip, age, squareAt(camera, { row, column }));
      }
    }
  }

  /** @param {Camera} camera @param {Figure} figure @param {number} now */
  #paintFigure(camera, figure, now) {
    const context = this.#context;
    const { sprite, changedAt } = figure;
    const square = squareAt(camera, placeOf(figure, now));
    this.#sheet.draw(context, this.#sheet.clipFor(sprite), ageOf(changedAt, now), square);
    if (!sprite.name || sprite.you) return;
    context.font = `bold ${NAME_PIXELS * devicePixelRatio}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.lineJoin = "round";
    context.lineWidth = 3 * devicePixelRatio;
    context.fillStyle = "white";
    context.strokeText(sprite.name, square.x + square.size / 2, square.y);
    context.fillText(sprite.name, square.x + square.size / 2, square.y);
  }
}

/** @param {HTMLCanvasElement} canvas @returns {boolean} whether it has any size */
function matchDisplay(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return width > 0 && height > 0;
}

/** @param {Figure} figure @param {number} now @returns {Place} */
function placeOf(figure, now) {
  return reducedMotion.matches ? figure.sprite : easedPlace(figure, now);
}

/** With reduced motion every clip stands still. @param {number} since @param {number} now */
function ageOf(since, now) {
  return reducedMotion.matches ? Number.MAX_SAFE_INTEGER : now - since;
}

/** @param {Camera} camera @param {Place} place */
function squareAt({ tile, x, y }, { row, column }) {
  return { x: x + Math.round(column * tile), y: y + Math.round(row * tile), size: tile };
}
