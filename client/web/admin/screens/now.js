/** Who is on and where, and what a teacher does during a lesson. */

import { make } from "../../dom.js";
import { gameAddress, list, request } from "../api.js";
import { askToOperate, operateNow } from "../ask.js";
import { LiveMap } from "../live_map.js";
import { manageButton } from "../person.js";
import { Table, rowButton } from "../table.js";
import { button, counted, panel, row } from "../widgets.js";

/** @import { Me, Row } from "../api.js" */

function announce() {
  askToOperate({
    title: "Tell everyone", verb: "Send",
    fields: [{ name: "argument", label: "Message", hint: "Everyone who is playing sees it now." }],
  }, "announce", {}, "Everyone has been told.");
}

/** @param {Me} me */
function togglePause(me) {
  if (me.paused) return operateNow("resume", {}, "The game goes on.");
  return operateNow("pause", {}, "The game is paused.");
}

/** @param {Row} player */
function describePlayer({ name, real_name: real, muted_until: muted }) {
  const notes = [real, muted && "muted"].filter(Boolean).join(", ");
  return make("span", "", make("bdi", "", name), make("small", "hint", notes));
}

/** @param {Me} me @param {LiveMap} map */
function makeTable(me, map) {
  /** @param {Row} player */
  const place = ({ name, room, room_name: where, playing }) => {
    if (!room) return playing;
    const words = playing && playing !== "adventure" ? `${where}, at ${playing}` : where;
    const link = rowButton(words, `(show ${name} on the map)`, () => map.centreOn(room));
    link.className = "link";
    return link;
  };
  return new Table(
    [["Player", describePlayer], ["Room", place], ["", (player) => manageButton(me, player)]],
    `Nobody is playing. Players join at ${gameAddress(me)}`,
  );
}

/** @type {import("../main.js").Screen} */
export const now = {
  title: "Right now",
  needs: "who",
  open(me) {
    const map = new LiveMap();
    const table = makeTable(me, map);
    const state = make("p", "state");
    const pause = button("Pause the game", () => togglePause(me));
    const complaints = Object.assign(make("a", "paused"), { href: "#reports", hidden: true });
    const mapPanel = panel("Map", map.element);
    return {
      parts: [
        row(state, button("Announce…", announce, "primary"), pause), complaints,
        make("div", "beside", mapPanel, panel("Who is on", table.element)),
      ],
      isLive: true,
      async refresh(automatic) {
        const [players, reports, latest] = await Promise.all([list("who", { automatic }),
          list("reports", { automatic }), request("session", { automatic })]);
        complaints.hidden = !reports.length;
        complaints.textContent = `${counted(reports.length, "report")} to read`;
        Object.assign(me, latest);
        state.textContent = `${counted(players.length, "player")} on. ` + (me.paused
          ? "The game is paused, and stays so until you resume it."
          : "The game is running.");
        state.classList.toggle("paused", me.paused);
        pause.textContent = me.paused ? "Resume the game" : "Pause the game";
        table.show(players);
        await map.show(players);
        mapPanel.hidden = map.element.hidden;
      },
    };
  },
};
