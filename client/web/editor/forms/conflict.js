/** Both versions of something that two builders have changed, and the choice between them. */

import { make } from "../../dom.js";
import { describe } from "../tree.js";
import { button, row } from "../views.js";

/** @import { Json } from "../types.js" */

/** @param {{theirs: Json, mine: Json, keepMine: () => unknown, takeTheirs: () => unknown}} sides */
export function conflictNotice({ theirs, mine, keepMine, takeTheirs }) {
  const notice = make("div", "notice conflict",
    make("p", "", "Someone else changed this while you were typing, so nothing was saved."),
    make("dl", "", make("dt", "", "Theirs"), make("dd", "", describe(theirs)),
      make("dt", "", "Yours"), make("dd", "", describe(mine))),
    row(button("Keep theirs", takeTheirs), button("Save mine instead", keepMine)));
  notice.role = "alert";
  return notice;
}

/** @param {string} text */
export function faultNotice(text) {
  return Object.assign(make("p", "notice", text), { role: "alert" });
}
