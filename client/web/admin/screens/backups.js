/** Copies of the whole database, on the host machine or to take away. */

import { fetchFile, list } from "../api.js";
import { operateNow } from "../ask.js";
import { Table } from "../table.js";
import { button, download, hint, panel, row, tell, when } from "../widgets.js";

async function downloadBackup() {
  const day = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
  download(`rookery-${day}.db`, await fetchFile("download-backup", {}));
  tell("The backup is in your downloads. It holds real names, mail and reports: keep it private.");
}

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
          "is made. The server keeps only the latest few, and they are lost if its disk dies, so " +
          "download one now and then."),
        row(button("Back up now", () => operateNow("backup"), "primary"),
          button("Download a backup", downloadBackup)),
        panel("Backups that are kept", table.element),
      ],
      refresh: async () => table.show(await list("backups")),
    };
  },
};
