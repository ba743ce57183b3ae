/** Which screen shows, what it is called, where the focus starts, and news of the link. */

import { find } from "./dom.js";
import { focusGame, isShowingBoard } from "./focus.js";

/** @import { Phase, Session } from "./link/session.js" */
/** @import { Transcript } from "./text/transcript.js" */

/** @param {Session} session @param {Transcript} transcript */
export function wireScreens(session, transcript) {
  let hasPlayed = false;
  session.on("phase", ({ phase, reason }) => {
    showLinkNews(phase, reason);
    if (phase === "playing") {
      if (hasPlayed) transcript.note("Connected again.");
      hasPlayed = true;
      showMode("text");
    } else if (phase === "outside") {
      hasPlayed = false;
      transcript.clear();
      document.title = "Rookery";
    }
    showScreen(phase === "outside" || phase === "entering" ? "gate" : "game");
    if (phase === "ended") find("reconnect").focus();
  });
  session.on("Rookery.Session", ({ name }) => (find("player-name").textContent = name));
  wirePlace(session);
  find("reconnect").addEventListener("click", () => session.resume());
  find("log-out").addEventListener("click", () => session.logOut());
  addEventListener("online", () => session.phase === "resuming" && session.resume());
}

/** @param {Session} session */
function wirePlace(session) {
  /** @type {import("./link/protocol.js").Room | null} */
  let room = null;
  const showRoom = () => {
    showPlace(room?.name ?? "Rookery", room?.area ?? "");
    showMode(room ? "adventure" : "text");
  };
  session.on("phase", ({ phase }) => phase === "playing" && (room = null));
  session.on("Room.Info", (info) => {
    room = info;
    if (!isShowingBoard()) showRoom();
  });
  session.on("Rookery.Board.Close", showRoom);
  session.on("Rookery.Board.Open", ({ title }) => {
    showPlace(title, "Arcade");
    showMode("board");
  });
}

/** @param {string} name @param {string} area */
function showPlace(name, area) {
  find("place").textContent = name;
  find("area").textContent = area;
  document.title = name === "Rookery" ? name : `${name} · Rookery`;
}

/** @param {"text" | "adventure" | "board"} mode */
function showMode(mode) {
  const wasShowingBoard = isShowingBoard();
  find("game").dataset.mode = mode;
  if (isShowingBoard() !== wasShowingBoard) focusGame();
}

/** @param {"gate" | "game"} screen */
function showScreen(screen) {
  const wasHidden = find(screen).hidden;
  find("gate").hidden = screen !== "gate";
  find("game").hidden = screen !== "game";
  if (!wasHidden) return;
  if (screen === "game") focusGame();
  else find(find("guest").hidden ? "name" : "guest").focus();
}

/** @param {Phase} phase @param {string} reason */
function showLinkNews(phase, reason) {
  const isDown = phase === "resuming" || phase === "ended";
  if (!isDown && document.activeElement === find("reconnect")) focusGame();
  find("link-news").classList.toggle("showing", isDown);
  find("link-words").textContent = phase === "resuming" ? "Reconnecting…" : isDown ? reason : "";
  find("reconnect").textContent = phase === "ended" ? "Play again here" : "Try now";
}
