/** The map by mouse or finger. */

import { ROOM_HEIGHT, ROOM_WIDTH } from "./camera.js";
import { addRoom, extend, moveRoom } from "./edits.js";
import { DETAIL, handlesOf, stairsOf } from "./painter.js";

/** @import { Editor } from "../editor.js" */
/** @import { Cell } from "../types.js" */
/** @import { MapView } from "./map.js" */

const REACH_PIXELS = 12;
const DRAG_PIXELS = 5;

/** What is under the pointer. @param {MapView} map @param {MouseEvent} event */
function aim({ camera, floor, marks }, { offsetX, offsetY }) {
  const [x, y] = camera.pointAt(offsetX, offsetY);
  /** @type {Cell} */
  const cell = [Math.round(x), Math.round(y), floor.level];
  const isNear = (/** @type {number} */ left, /** @type {number} */ top) =>
    Math.hypot(left - offsetX, top - offsetY) <= REACH_PIXELS;
  const chosen = marks.cursor && marks.hasHandles ? floor.roomAt(marks.cursor) : undefined;
  const handle = floor.has(chosen) &&
    handlesOf(camera, chosen).find(({ left, top }) => isNear(left, top));
  if (handle) return { cell, room: chosen, point: handle.point };
  const closest = floor.roomAt(cell);
  const stair = closest && stairsOf(camera, closest).find(({ left, top }) => isNear(left, top));
  if (stair) return { cell, room: closest, stair: stair.exit };
  const isInside = camera.scale < DETAIL.shapes ||
    (Math.abs(x - cell[0]) <= ROOM_WIDTH / 2 && Math.abs(y - cell[1]) <= ROOM_HEIGHT / 2);
  const room = isInside ? floor.roomAt(cell) : undefined;
  if (room || camera.scale < DETAIL.shapes) return { cell, room };
  const way = floor.ways.find(({ from: { at }, end, leaves }) => (leaves ?
    isNear(camera.left(end[0]), camera.top(end[1])) :
    isNear(camera.left((at[0] + end[0]) / 2), camera.top((at[1] + end[1]) / 2))));
  return { cell, way };
}

/** @param {Editor} editor @param {ReturnType<typeof aim>} target */
function click(editor, { cell, room, point, way, stair }) {
  if (room && point) {
    const [x, y, level] = room.at;
    extend(editor, room, point.word, [x + point.across, y + point.down, level]);
  } else if (room && stair) {
    editor.showRoom(room.exits[stair].to);
  } else if (way?.leaves) {
    editor.showRoom(way.from.exits[way.exit].to);
  } else if (way) {
    editor.showExit(way.from.key, way.exit);
  } else {
    editor.choose(cell);
  }
}

/** @param {Editor} editor @param {ReturnType<typeof aim>} target @param {Cell} to */
function drop(editor, { room, point }, to) {
  if (!room || String(to) === String(room.at)) return;
  if (point) extend(editor, room, point.word, to);
  else moveRoom(editor, room, to);
}

/** @param {Editor} editor @param {MapView} map */
function wireDragging(editor, map) {
  const { canvas, camera, marks } = map;
  /** @type {{target: ReturnType<typeof aim>, last: PointerEvent, isDrag: boolean} | null} */
  let press = null;
  canvas.onpointerdown = (event) => {
    if (event.button === 2 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    press = { target: aim(map, event), last: event, isDrag: false };
  };
  canvas.onpointermove = (event) => {
    if (!event.isPrimary) return;
    if (!press) return showAim(map, event);
    const [right, down] = [event.x - press.last.x, event.y - press.last.y];
    if (!press.isDrag && Math.hypot(right, down) < DRAG_PIXELS) return;
    Object.assign(press, { last: event, isDrag: true });
    const { room, point } = press.target;
    // Where rooms fill the view, there would be nothing else to pan by.
    const isHeld = marks.hasHandles && camera.scale >= DETAIL.shapes && event.buttons === 1;
    if (room && isHeld) marks.drag = { from: room.at, to: aim(map, event).cell, isMove: !point };
    else camera.pan(right, down);
    map.redraw();
  };
  canvas.onpointerup = canvas.onpointercancel = ({ type }) => {
    if (press && type === "pointerup") {
      if (!press.isDrag) click(editor, press.target);
      else if (marks.drag) drop(editor, press.target, marks.drag.to);
    }
    press = marks.drag = null;
    map.redraw();
  };
}

/** @param {MapView} map @param {MouseEvent} event */
function showAim(map, event) {
  const { room, point, way, stair } = aim(map, event);
  map.canvas.classList.toggle("aimed", Boolean(room ?? way));
  map.canvas.title = point?.word ?? stair ?? way?.exit ?? room?.name ?? "";
}

/** @param {Editor} editor @param {MapView} map */
export function wirePointer(editor, map) {
  wireDragging(editor, map);
  map.canvas.ondblclick = (event) => {
    const { cell } = aim(map, event);
    if (map.marks.hasHandles && !map.floor.roomAt(cell)) addRoom(editor, { at: cell });
  };
  map.canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    map.camera.zoom(Math.exp(-event.deltaY * pixels / 500), event.offsetX, event.offsetY);
    map.redraw();
  }, { passive: false });
}
