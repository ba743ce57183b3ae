/** Copies of the whole database, which stay on the host machine. */

import { list } from "../api.js";
import { operateNow } from "../ask.js";
import { Table } from "../table.js";
import { button, hint, panel, row, when } from "../widgets.js";

/** @type {import("../main.js").Screen} */
export const backups = {
  title: "Backups",
  needs: "backups",
  open() {
    const table = new Table([
      ["Made", (backup) => when(backup.made_at)],
      ["Size", (backup) => `${(backup.bytes / 1e6).toFixed(1)} MB`],
      ["Where, on the server", (backup) => backup.file],
    ], "There are no backups yet.");
    return {
      parts: [
        hint("A backup holds everything: accounts, the game and its saves. Play goes on while it " +
          "is made. Only the latest few are kept, so a new one may replace the oldest."),
        row(button("Back up now", () => operateNow("backup"), "primary")),
        panel("Backups that are kept", table.element),
      ],
      refresh: async () => table.show(await list("backups")),
    };
  },
};
