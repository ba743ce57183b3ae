/** The words around and over a board: HUD, banner and menu. They are page text, not pixels. */

import { find, make } from "../dom.js";

/** @import { Menu } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */

/** @param {Session} session */
export function showOverlay(session) {
  session.on("Rookery.Board.Frame", ({ hud, banner, menu }) => {
    if (hud) find("hud").replaceChildren(...hud.map(hudEntry));
    if (banner !== undefined) find("banner").textContent = banner;
    if (menu !== undefined) showMenu(session, menu);
  });
}

/** @param {[string, string]} entry */
function hudEntry([name, value]) {
  return make("div", "", make("dt", "", name), make("dd", "", value));
}

/** @param {Session} session @param {Menu | null} menu */
function showMenu(session, menu) {
  find("menu").hidden = !menu;
  if (!menu) return;
  const { title, lines, selected } = menu;
  const items = lines.map((line, index) => {
    const item = make("li", index === selected ? "selected" : "", line);
    if (selected >= 0) item.addEventListener("click", () => choose(session, index - selected));
    return item;
  });
  find("menu-title").textContent = title;
  find("menu").classList.toggle("page", selected < 0);
  find("menu-lines").replaceChildren(...items);
  find("menu-spoken").textContent = `${title}: ${selected < 0 ? lines.join(" ") : lines[selected]}`;
  items[selected]?.scrollIntoView({ block: "nearest" });
}

/** A click is the keys that would reach that line. @param {Session} session @param {number} away */
function choose(session, away) {
  for (let step = 0; step < Math.abs(away); step++) session.send(away < 0 ? "key up" : "key down");
  session.send("key enter");
}
