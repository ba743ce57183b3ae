/** The quests that the player has begun, and the next step of each. */

import { find, make } from "../dom.js";

/** @import { Quest } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */

/** @param {Session} session */
export function wireQuests(session) {
  session.on("Rookery.Quests", (quests) => {
    const open = quests.filter((quest) => quest.next);
    const finished = quests.filter((quest) => !quest.next);
    find("quests").hidden = quests.length === 0;
    find("quest-list").replaceChildren(...[...open, ...finished].map(describe));
  });
}

/** @param {Quest} quest */
function describe({ title, done, total, next }) {
  const state = next ? `${next} (${done} of ${total} done)` : "Complete";
  return make("li", next ? "" : "finished", make("strong", "", title), " ", state);
}
