/** The shapes that the map is made of. */

import { describeExit, exitsOf } from "../directions.js";
import { makeShape } from "../dom.js";

/** @import { Exit } from "../directions.js" */
/** @import { Room } from "../link/protocol.js" */
/** @import { Atlas } from "./atlas.js" */

const CELL = { width: 106, height: 66 };
/** In cells, from the middle of the outermost rooms. */
const MARGIN = 0.7;
const BOX = { width: 86, height: 44 };
const LABEL_LETTERS = 12;
const LABEL_LINE_HEIGHT = 13;
/** In cells. A longer link is drawn as a curve, like one that is not straight. */
const LONGEST_LINK = 24;
/** Marks on the rim of a box: where each goes, and its outline. */
const BADGES = {
  up: { x: 33, y: -22, d: "M-4 2.5h8l-4-6.5z" },
  down: { x: 33, y: 22, d: "M-4-2.5h8l-4 6.5z" },
  other: { x: -33, y: 22, d: "M0-4l4 4-4 4-4-4z" },
};

/** Makes the drawing just large enough. @param {SVGElement} drawing @param {Room[]} rooms */
export function fitDrawing(drawing, rooms) {
  const columns = rooms.map((room) => room.column);
  const rows = rooms.map((room) => room.row);
  const [left, top] = [Math.min(...columns) - MARGIN, Math.min(...rows) - MARGIN];
  const width = (Math.max(...columns) + MARGIN - left) * CELL.width;
  const height = (Math.max(...rows) + MARGIN - top) * CELL.height;
  drawing.setAttribute("viewBox", [left * CELL.width, top * CELL.height, width, height].join(" "));
  drawing.style.setProperty("--width", `${width}px`);
  drawing.style.setProperty("--height", `${height}px`);
}

/** Centres the room whose class is "middle". @param {HTMLElement} frame */
export function scrollToMiddle(frame) {
  const room = frame.querySelector(".middle")?.getBoundingClientRect();
  const { x, y, width, height } = frame.getBoundingClientRect();
  if (!room) return;
  frame.scrollBy(
    room.x + room.width / 2 - (x + width / 2),
    room.y + room.height / 2 - (y + height / 2),
  );
}

/**
 * How many cells a compass exit spans, if it runs straight to an explored room with none between.
 * @param {Atlas} atlas @param {Room} room @param {Exit} exit
 */
function spanOf(atlas, room, { point, to }) {
  const floor = atlas.floorOf(room);
  if (!point || !atlas.rooms.has(to)) return 0;
  for (let span = 1; span <= LONGEST_LINK; span++) {
    const met = floor?.at(room.row + point.down * span, room.column + point.across * span);
    if (met) return met.num === to ? span : 0;
  }
  return 0;
}

/** @param {Room} from @param {Room} to */
function drawCurve(from, to) {
  const [first, second] = from.num < to.num ? [from, to] : [to, from];
  const [x, y] = [first.column * CELL.width, first.row * CELL.height];
  const [across, down] = [second.column * CELL.width - x, second.row * CELL.height - y];
  const bend = 70 / Math.hypot(across, down);
  const middle = `${across / 2 - down * bend} ${down / 2 + across * bend}`;
  return makeShape("path", { class: "passage", d: `M${x} ${y}q${middle} ${across} ${down}` });
}

/**
 * Each room draws its own half of a link, so a one-way link shows as half. An exit to the same
 * floor that is not a straight line gets a dotted curve.
 * @param {Atlas} atlas @param {Room} room
 */
export function drawLinks(atlas, room) {
  const shapes = [];
  for (const exit of exitsOf(room)) {
    const far = atlas.rooms.get(exit.to);
    const span = spanOf(atlas, room, exit);
    if (exit.point) {
      const length = Math.max(span, 1) / 2;
      shapes.push(
        makeShape("line", {
          class: `door ${exit.state} ${far && !span ? "astray" : ""}`,
          x1: room.column * CELL.width,
          y1: room.row * CELL.height,
          x2: (room.column + exit.point.across * length) * CELL.width,
          y2: (room.row + exit.point.down * length) * CELL.height,
        }),
      );
    }
    if (far && !span && far.num !== room.num && atlas.floorOf(far) === atlas.floorOf(room)) {
      shapes.push(drawCurve(room, far));
    }
  }
  return shapes;
}

/** @param {Exit[]} exits */
function drawBadges(exits) {
  const kinds = exits
    .filter((exit) => !exit.point)
    .map(({ word }) => (word === "up" || word === "down" ? word : "other"));
  return [...new Set(kinds)].map((kind) => {
    const { x, y, d } = BADGES[kind];
    return makeShape(
      "g",
      { class: `badge ${kind}`, transform: `translate(${x} ${y})` },
      makeShape("circle", { r: 7.5 }),
      makeShape("path", { d }),
    );
  });
}

/** What shows when the pointer rests on a room. @param {Atlas} atlas @param {Room} room */
function describeRoom(atlas, room) {
  const lines = exitsOf(room).map((exit) => {
    const far = atlas.rooms.get(exit.to);
    const zone = far && far.zone !== room.zone ? `, in ${far.area}` : "";
    return `${describeExit(exit)}: ${far?.name ?? "unexplored"}${zone}`;
  });
  return [`${room.name} (#${room.num})`, ...lines].join("\n");
}

/** @param {Atlas} atlas @param {Room} room */
export function drawRoom(atlas, room) {
  return makeShape(
    "g",
    {
      class: "room",
      "data-room": room.num,
      transform: `translate(${room.column * CELL.width} ${room.row * CELL.height})`,
    },
    makeShape("title", {}, describeRoom(atlas, room)),
    makeShape("rect", { x: -BOX.width / 2, y: -BOX.height / 2, rx: 6, ...BOX }),
    ...labelLines(room.name).map((line, index, lines) =>
      makeShape("text", { y: (index - (lines.length - 1) / 2) * LABEL_LINE_HEIGHT }, line),
    ),
    ...drawBadges(exitsOf(room)),
  );
}

/** Breaks a name into the three short lines that fit in a box. @param {string} name */
function labelLines(name) {
  const lines = name.match(new RegExp(`\\S.{0,${LABEL_LETTERS - 1}}(?=\\s|$)|\\S+`, "gu")) ?? [];
  return lines
    .slice(0, 3)
    .map((line) => (line.length > LABEL_LETTERS ? `${line.slice(0, LABEL_LETTERS - 1)}…` : line));
}
