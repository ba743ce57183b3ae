/** The way into the editor. The page at /build is this one, with the editor loaded and shown. */

import { find, findAs, make } from "./dom.js";

/** @import { Editor } from "./editor/editor.js" */
/** @import { Session } from "./link/session.js" */

/** @param {Session} session */
export function wireBuilding(session) {
  const link = findAs("build-link", HTMLAnchorElement);
  const player = { name: "", here: 0, isBuilder: false };
  /** @type {Promise<Editor> | null} */
  let editor = null;
  const show = () => {
    const isBuilding = location.pathname.endsWith("/build");
    link.hidden = !isBuilding && !player.isBuilder;
    link.textContent = isBuilding ? "Play" : "Build";
    link.href = isBuilding ? "." : "build";
    find("game").classList.toggle("building", isBuilding);
    if (isBuilding) editor ??= loadEditor(session, player);
  };
  session.on("Room.Info", ({ num }) => (player.here = num));
  session.on("Rookery.Session", ({ name, builder }) => {
    if (name === player.name && builder !== player.isBuilder) editor?.then((it) => it.load());
    Object.assign(player, { name, isBuilder: builder });
    show();
  });
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.pushState(null, "", link.href);
    show();
  });
  addEventListener("popstate", show);
  show();
}

/** Players fetch none of it. @param {Session} session @param {Editor["player"]} player */
async function loadEditor(session, player) {
  const sheet = Object.assign(make("link", ""), { rel: "stylesheet", href: "editor/editor.css" });
  const isStyled = new Promise((resolve) => (sheet.onload = resolve));
  document.head.append(sheet);
  const [{ Editor }] = await Promise.all([import("./editor/editor.js"), isStyled]);
  return new Editor(session, player);
}
