/** Draws what is in view of a floor, with less detail as it gets smaller. */

import { COMPASS } from "../../directions.js";
import { ASPECT, ROOM_HEIGHT, ROOM_WIDTH } from "./camera.js";

/** @import { Cell, MapRoom } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Floor, Way } from "./floor.js" */

/**
 * @typedef {object} Marks
 * @property {Cell | null} cursor
 * @property {boolean} hasHandles
 * @property {{from: Cell, to: Cell, isMove: boolean} | null} drag
 * @property {number} here the number of the builder's own room
 * @property {string} entrance
 * @property {Set<string>} warned
 * @property {(MapRoom | undefined)[]} route the room of each step of a walkthrough, and its end
 */

/** The scales from which each is drawn. */
export const DETAIL = { ways: 14, shapes: 40, names: 64 };
const HANDLE_RADIUS = 8;
const BARRIERS = new Map([["door", "text"], ["lock", "red"], ["condition", "violet"]]);

/** The spots around a room from which an exit is drawn out.
 * @param {Camera} camera @param {MapRoom} room */
export function handlesOf(camera, { at: [x, y], exits }) {
  if (camera.scale < DETAIL.names) return [];
  return COMPASS.filter(({ word }) => !(word in exits)).map((point) => ({
    point,
    left: camera.left(x + point.across * ROOM_WIDTH / 2) + point.across * (point.down ? 7 : 13),
    top: camera.top(y + point.down * ROOM_HEIGHT / 2) + point.down * (point.across ? 7 : 13),
  }));
}

/** The marks of a room's ways up and down. @param {Camera} camera @param {MapRoom} room */
export function stairsOf(camera, { at: [x, y], exits }) {
  if (camera.scale < DETAIL.names) return [];
  return ["down", "up"].filter((exit) => exit in exits).map((exit, index) => ({
    exit,
    left: camera.left(x + ROOM_WIDTH / 2) - 14 - index * 19,
    top: camera.top(y + ROOM_HEIGHT / 2),
  }));
}

export class Painter {
  #pen;
  #camera;
  /** @type {Record<string, string>} */
  #inks = {};
  /** The lines of each name, at this scale. @type {Map<string, string[]>} */
  #wrapped = new Map();
  #wrappedAt = 0;

  /** @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(canvas, camera) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#camera = camera;
  }

  /** @param {string} name of a colour in base.css */
  #ink(name) {
    this.#inks[name] ??= getComputedStyle(document.body).getPropertyValue(`--${name}`);
    return this.#inks[name];
  }

  /** @param {Floor} floor @param {Marks} marks */
  paint(floor, marks) {
    const pen = this.#pen;
    const { width, height, scale } = this.#camera;
    const [west, north] = this.#camera.pointAt(-scale, -scale);
    const [east, south] = this.#camera.pointAt(width + scale, height + scale);
    /** @param {number[]} one @param {number[]} other */
    const isInView = (one, other) =>
      Math.max(one[0], other[0]) >= west && Math.min(one[0], other[0]) <= east &&
      Math.max(one[1], other[1]) >= north && Math.min(one[1], other[1]) <= south;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = this.#ink("night");
    pen.fillRect(0, 0, width, height);
    if (scale >= DETAIL.shapes) this.#grid(west, north, east, south);
    const ways = scale < DETAIL.ways ? [] : floor.ways.filter((w) => isInView(w.from.at, w.end));
    const rooms = floor.rooms.filter(({ at }) => isInView(at, at));
    for (const way of ways) this.#way(way);
    this.#route(floor, marks.route);
    for (const room of rooms) this.#room(room, marks);
    if (scale >= DETAIL.shapes) for (const way of ways) this.#wayMarks(way);
    this.#steps(floor, marks.route);
    this.#cursor(floor, marks);
  }

  /** @param {number} west @param {number} north @param {number} east @param {number} south */
  #grid(west, north, east, south) {
    this.#pen.fillStyle = this.#ink("rule");
    for (let x = Math.ceil(west); x < east; x++) {
      for (let y = Math.ceil(north); y < south; y++) {
        this.#pen.fillRect(this.#camera.left(x) - 1.5, this.#camera.top(y) - 1.5, 3, 3);
      }
    }
  }

  /** @param {number[]} from @param {number[]} to @param {string} ink @param {number} width */
  #line(from, to, ink, width, isDashed = false) {
    const pen = this.#pen;
    const [left, top] = [this.#camera.left(from[0]), this.#camera.top(from[1])];
    const [right, bottom] = [this.#camera.left(to[0]), this.#camera.top(to[1])];
    if (!isDashed && (left === right || top === bottom)) {
      // A rectangle costs a fraction of a stroke.
      pen.fillStyle = this.#ink(ink);
      pen.fillRect(Math.min(left, right) - width / 2, Math.min(top, bottom) - width / 2,
        Math.abs(right - left) + width, Math.abs(bottom - top) + width);
      return;
    }
    pen.strokeStyle = this.#ink(ink);
    pen.lineWidth = width;
    pen.setLineDash(isDashed ? [5, 5] : []);
    pen.beginPath();
    pen.moveTo(left, top);
    pen.lineTo(right, bottom);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** @param {Way} way */
  #way({ from, end, leaves, isCrooked }) {
    const isLarge = this.#camera.scale >= DETAIL.shapes;
    const width = isLarge && !isCrooked ? 2 : 1;
    this.#line(from.at, end, leaves ? "teal" : "edge", width, isCrooked && isLarge);
  }

  /** @param {Way} way */
  #wayMarks({ from, end, leaves, barrier, isOneWay }) {
    if (!barrier && !isOneWay && !leaves) return;
    const pen = this.#pen;
    const share = leaves ? 1 : 0.5;
    const [across, down] = [end[0] - from.at[0], end[1] - from.at[1]];
    pen.save();
    pen.translate(this.#camera.left(from.at[0] + across * share),
      this.#camera.top(from.at[1] + down * share));
    pen.rotate(Math.atan2(down * ASPECT, across));
    pen.fillStyle = this.#ink(BARRIERS.get(barrier ?? "") ?? (leaves ? "teal" : "quiet"));
    if (barrier) pen.fillRect(-3, -9, 6, 18);
    if (isOneWay || leaves) pen.fill(new Path2D(barrier ? "M5-5 13 0 5 5Z" : "M-5-5 5 0-5 5Z"));
    pen.restore();
  }

  /** @param {number[]} at @returns {[number, number, number, number]} */
  #box([x, y], margin = 0) {
    const width = this.#camera.scale * ROOM_WIDTH + 2 * margin;
    const height = this.#camera.scale * ASPECT * ROOM_HEIGHT + 2 * margin;
    return [this.#camera.left(x) - width / 2, this.#camera.top(y) - height / 2, width, height];
  }

  /** @param {number[]} at @param {string} ink @param {number} width */
  #outline(at, ink, width, margin = 0) {
    const pen = this.#pen;
    pen.beginPath();
    pen.roundRect(...this.#box(at, margin), this.#camera.scale / 20 + margin);
    pen.strokeStyle = this.#ink(ink);
    pen.lineWidth = width;
    pen.stroke();
  }

  /** @param {MapRoom} room @param {Marks} marks */
  #room(room, { cursor, here, entrance, warned }) {
    const pen = this.#pen;
    const [left, top, width, height] = this.#box(room.at);
    const usualInk = room.num === here ? "blue" : "edge";
    const ink = warned.has(room.key) ? "red" : usualInk;
    if (this.#camera.scale < DETAIL.shapes) {
      pen.fillStyle = this.#ink(ink);
      pen.fillRect(Math.round(left), Math.round(top), Math.ceil(width), Math.ceil(height));
      return;
    }
    if (String(cursor) === String(room.at)) this.#outline(room.at, "lamp", 6);
    else this.#outline(room.at, ink, 3);
    pen.fillStyle = this.#ink("slate");
    pen.fill();
    if (this.#camera.scale < DETAIL.names) return;
    this.#name(room.name, left + width / 2, top + height / 2, width - 10);
    for (const stair of stairsOf(this.#camera, room)) {
      this.#badge(stair.exit === "up" ? "▲" : "▼", stair.left, stair.top, "teal");
    }
    if (warned.has(room.key)) this.#badge("!", left + width - 14, top, "red");
    const label = room.num === here ? "you" : room.key === entrance && "start";
    if (label) this.#badge(label, left + 24, top + height, "blue");
  }

  /** @param {string} name @param {number} left @param {number} top @param {number} width */
  #name(name, left, top, width) {
    const size = Math.round(Math.min(16, Math.max(10, this.#camera.scale / 11)));
    this.#pen.font = `${size}px system-ui, sans-serif`;
    if (this.#wrappedAt !== width) this.#wrapped.clear();
    this.#wrappedAt = width;
    const lines = this.#wrapped.get(name) ?? this.#wrap(name, width);
    this.#wrapped.set(name, lines);
    this.#pen.fillStyle = this.#ink("text");
    lines.forEach((line, index) =>
      this.#pen.fillText(line, left, top + (index - (lines.length - 1) / 2) * size * 1.15, width));
  }

  /** On at most two lines. @param {string} name @param {number} width */
  #wrap(name, width) {
    const fits = (/** @type {string} */ text) => this.#pen.measureText(text).width <= width * 1.1;
    const [first, ...words] = name.split(" ");
    let line = first;
    while (words.length && fits(`${line} ${words[0]}`)) line += ` ${words.shift()}`;
    return [line, words.join(" ")].filter(Boolean).map((text) => {
      const share = width * 1.1 / this.#pen.measureText(text).width;
      return share >= 1 ? text : `${text.slice(0, Math.floor(text.length * share) - 1)}…`;
    });
  }

  /** @param {string} text @param {number} left @param {number} top @param {string} ink */
  #badge(text, left, top, ink, radius = 8) {
    const pen = this.#pen;
    pen.font = "bold 11px system-ui, sans-serif";
    const width = Math.max(2 * radius, pen.measureText(text).width + 7);
    pen.beginPath();
    pen.roundRect(left - width / 2, top - radius, width, 2 * radius, radius);
    pen.fillStyle = this.#ink(ink);
    pen.fill();
    pen.fillStyle = this.#ink("night");
    pen.fillText(text, left, top + 0.5);
  }

  /** @param {Floor} floor @param {Marks["route"]} route */
  #route(floor, route) {
    route.forEach((room, index) => {
      const next = route[index + 1];
      if (floor.has(room) && floor.has(next)) this.#line(room.at, next.at, "green", 4);
    });
  }

  /** The numbers of the steps that are taken in each room.
   * @param {Floor} floor @param {Marks["route"]} route */
  #steps(floor, route) {
    if (this.#camera.scale < DETAIL.shapes) return;
    /** @type {Map<MapRoom, number[]>} */
    const steps = new Map();
    route.slice(0, -1).forEach((room, index) => {
      if (floor.has(room)) steps.set(room, [...(steps.get(room) ?? []), index + 1]);
    });
    for (const [room, numbers] of steps) {
      const [left, top] = this.#box(room.at);
      const text = numbers.slice(0, 2).join(", ") + (numbers.length > 2 ? "…" : "");
      this.#badge(text, left + 10 + text.length * 3, top - 3, "green");
    }
  }

  /** @param {Floor} floor @param {Marks} marks */
  #cursor(floor, { cursor, hasHandles, drag }) {
    if (drag) {
      if (!drag.isMove) this.#line(drag.from, drag.to, "lamp", 2, true);
      this.#outline(drag.to, drag.isMove && floor.roomAt(drag.to) ? "red" : "lamp", 2, 3);
    }
    if (cursor?.[2] !== floor.level) return;
    const room = floor.roomAt(cursor);
    if (!room) this.#outline(cursor, "quiet", 1);
    else if (this.#camera.scale < DETAIL.shapes) this.#outline(cursor, "lamp", 2, 2);
    if (!room || !hasHandles || drag) return;
    for (const { left, top } of handlesOf(this.#camera, room)) {
      this.#badge("+", left, top, "lamp", HANDLE_RADIUS);
    }
  }
}
