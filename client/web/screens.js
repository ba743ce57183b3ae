/** Which screen shows, what it is called, where the focus starts, and news of the link. */

import { find } from "./dom.js";
import { focusGame } from "./focus.js";

/** @import { Playing, Room } from "./link/protocol.js" */
/** @import { Phase, Session } from "./link/session.js" */
/** @import { Transcript } from "./text/transcript.js" */

/** @typedef {"text" | "adventure" | "board" | "spoken"} Mode "spoken" is a board, as text. */

/** @param {Session} session @param {Transcript} transcript */
export function wireScreens(session, transcript) {
  let hasPlayed = false;
  wirePlace(session);
  session.on("phase", ({ phase, reason }) => {
    showLinkNews(phase, reason);
    if (phase === "playing") {
      if (find("game").hidden) transcript.beginWelcome();
      if (hasPlayed) transcript.note("Connected again.");
      else transcript.waitToBeNoticed();
      hasPlayed = true;
    } else if (phase === "outside" || phase === "entering") {
      hasPlayed = false;
      transcript.clear();
      document.title = "Rookery";
    }
    showScreen(phase === "outside" || phase === "entering" ? "gate" : "game");
    if (phase === "ended") find("reconnect").focus();
  });
  find("reconnect").addEventListener("click", () => session.playAgain());
  addEventListener("online", () => session.phase === "resuming" && session.resume());
}

/** @param {Session} session */
function wirePlace(session) {
  /** @type {{room: Room | null, playing: Playing, isDrawn: boolean}} */
  let state = { room: null, playing: {}, isDrawn: false };
  /** @param {Partial<typeof state>} change */
  const show = (change) => {
    const { room, playing, isDrawn } = (state = { ...state, ...change });
    if (playing.title) showPlace(playing.title, "Arcade");
    else showPlace(room?.name ?? "Rookery", room?.area ?? "");
    if (isDrawn) showMode("board");
    else if (playing.title) showMode("spoken");
    else showMode(room ? "adventure" : "text");
  };
  session.on("phase", ({ phase }) => {
    if (phase === "playing") show({ room: null, playing: {}, isDrawn: false });
  });
  session.on("Room.Info", (room) => show({ room }));
  session.on("Rookery.Playing", (playing) => show({ playing }));
  session.on("Rookery.Board.Open", () => show({ isDrawn: true }));
  session.on("Rookery.Board.Close", () => show({ isDrawn: false }));
}

/** @param {string} name @param {string} area */
function showPlace(name, area) {
  find("place").textContent = name;
  find("area").textContent = area;
  document.title = name === "Rookery" ? name : `${name} · Rookery`;
}

/** Whatever had the focus is hidden on the way to or from a board. @param {Mode} mode */
function showMode(mode) {
  const old = find("game").dataset.mode;
  find("game").dataset.mode = mode;
  const isAtBoard = [old, mode].some((each) => each === "board" || each === "spoken");
  if (mode !== old && isAtBoard) focusGame();
}

/** @param {"gate" | "game"} screen */
function showScreen(screen) {
  const wasHidden = find(screen).hidden;
  find("gate").hidden = screen !== "gate";
  find("game").hidden = screen !== "game";
  if (wasHidden && screen === "game") focusGame();
}

/** @param {Phase} phase @param {string} reason */
function showLinkNews(phase, reason) {
  const isDown = phase === "resuming" || phase === "ended";
  if (!isDown && document.activeElement === find("reconnect")) focusGame();
  find("link-news").classList.toggle("showing", isDown);
  const words = phase === "resuming" ? "Reconnecting…" : reason;
  find("link-words").textContent = isDown ? words : "";
  find("reconnect").textContent = phase === "ended" ? "Play again here" : "Try now";
}
