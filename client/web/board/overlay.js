/** The words around and over a board: HUD, banner and menu. They are page text, not pixels. */

import { find, make } from "../dom.js";

/** @import { Menu } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */

/** @param {Session} session */
export function showOverlay(session) {
  session.on("Rookery.Board.Frame", ({ hud, banner = "", headline, menu }) => {
    if (hud) find("hud").replaceChildren(...hud.map(hudEntry));
    if (headline !== undefined) showBanner(headline, banner.slice(headline.length));
    if (menu !== undefined) showMenu(session, menu);
  });
  session.on("Rookery.Actions", (actions) => {
    find("menu-lines").inert = !actions.some(({ command }) => command === "key enter");
  });
}

/** @param {string} headline @param {string} keys left out where there is no keyboard */
function showBanner(headline, keys) {
  find("banner").replaceChildren(headline, make("span", "for-keyboard", keys));
}

/** @param {[string, string]} entry */
function hudEntry([name, value]) {
  return make("div", "", make("dt", "", name), make("dd", "", value));
}

/** @param {Session} session @param {Menu | null} menu */
function showMenu(session, menu) {
  find("menu").hidden = !menu;
  if (!menu) return find("menu-spoken").replaceChildren();
  const { title, lines, selected, scrolls } = menu;
  // The lines are reused, since a touch on one that is removed is heard of no more.
  const list = find("menu-lines");
  while (list.children.length > lines.length) list.lastElementChild?.remove();
  while (list.children.length < lines.length) list.append(make("li", ""));
  list.querySelectorAll("li").forEach((item, index) => {
    item.textContent = lines[index];
    item.className = index === selected ? "selected" : "";
    item.onclick = selected < 0 ? null : () => choose(session, index - selected);
  });
  find("menu-title").textContent = title;
  find("menu").classList.toggle("page", selected < 0);
  find("menu").classList.toggle("scrolls", scrolls);
  find("menu-spoken").textContent = `${title}: ${selected < 0 ? lines.join(" ") : lines[selected]}`;
  list.children[selected]?.scrollIntoView({ block: "nearest" });
}

/** A click is the keys that would reach that line. @param {Session} session @param {number} away */
function choose(session, away) {
  for (let step = 0; step < Math.abs(away); step++) session.send(away < 0 ? "key up" : "key down");
  session.send("key enter");
}
