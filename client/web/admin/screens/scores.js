/** The results of finished games. */

import { list, operate } from "../api.js";
import { Table } from "../table.js";
import { button, download, panel, row, when } from "../widgets.js";

/** @type {import("../main.js").Screen} */
export const scores = {
  title: "Scores",
  needs: "scores",
  open() {
    const table = new Table([
      ["Player", (result) => result.name],
      ["Game", (result) => result.game],
      ["Score", (result) => result.score],
      ["Moves", (result) => result.moves],
      ["When", (result) => when(result.achieved_at)],
    ], "Nobody has finished a game yet.");
    const save = async () => download("scores.csv", (await operate("scores", { csv: true })).csv);
    return {
      parts: [row(button("Download as a spreadsheet", save)),
        panel("Each game's results, best first", table.element)],
      refresh: async () => table.show(await list("scores")),
    };
  },
};
