/** A class list: choose the file, look it over, and make the accounts. */

import { make } from "../../dom.js";
import { operateInSteps, operateOnFile } from "../api.js";
import { Table } from "../table.js";
import { button, counted, field, hint, panel, reasonFor, row, tell } from "../widgets.js";
import { addToSheet } from "./sheet.js";

/** @import { Answer } from "../api.js" */

/** By the names that iconv knows. */
const ENCODINGS = [
  ["", "UTF-8 (the usual)"],
  ["windows-1252", "Excel CSV: western Europe and the Americas"],
  ["utf-16", "Excel Unicode Text (UTF-16)"],
  ["macintosh", "Excel CSV on an older Mac"],
  ["windows-1250", "Central European"], ["windows-1251", "Cyrillic"], ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"], ["windows-1255", "Hebrew"], ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"], ["windows-1258", "Vietnamese"], ["cp874", "Thai"],
  ["cp932", "Japanese"], ["gb18030", "Chinese, simplified"], ["big5", "Chinese, traditional"],
  ["cp949", "Korean"],
];

/** The server's advice on encodings is for a command line. */
const WRONG_ENCODING = /(this is not \S+ text)\..*/;

/** @param {Answer} preview */
function showPreview({ rows, draft }) {
  const fresh = rows.filter((pupil) => pupil.is_new).length;
  const table = new Table([
    ["Real name", (pupil) => pupil.real_name],
    ["Login", (pupil) => pupil.name || "(will be made up)"],
    ["Group", (pupil) => pupil.group],
    ["Account", (pupil) => (pupil.is_new ? `New ${pupil.role}` : "Has one, and keeps it")],
  ], "The file lists nobody.").show(rows);
  const label = fresh ? `Make ${counted(fresh, "account")}` : "Update the groups and names";
  return panel("Does this look right?",
    hint(`${counted(rows.length, "person", "people")} in the file, ${fresh} of them new. ` +
      "Nothing has changed yet."),
    row(button(label, () => makeAccounts(draft), "primary")), table.element);
}

/** @param {number | undefined} draft */
async function makeAccounts(draft) {
  const { rows, csv } = await operateInSteps("import-roster", { draft, csv: true }, tell);
  const added = rows.filter((pupil) => pupil.result === "added").length;
  const left = rows.filter((pupil) => pupil.result.startsWith("not added"));
  tell(`${counted(added, "account")} made.`,
    left.map((pupil) => `${pupil.name}: ${pupil.result}.`).join("\n"));
  if (!addToSheet(rows, csv)) location.assign("#people");
}

/** @type {import("../main.js").Screen} */
export const roster = {
  title: "Add a class",
  needs: "import",
  open() {
    const file = field({ name: "file", label: "Class list", type: "file" });
    const group = field({ name: "group", label: "Group", optional: true,
      hint: "Such as 7B. Leave it empty if the file has a column for the class." });
    const encoding = field({ name: "encoding", label: "How the file was saved", choices: ENCODINGS,
      hint: "If accents look wrong below, try another." });
    encoding.element.hidden = true;
    const refusal = Object.assign(make("p", "refusal"), { role: "alert" });
    const preview = make("div", "");
    const form = make("form", "stack", file.element, group.element, refusal, encoding.element,
      row(make("button", "", "Preview")));
    form.oninput = () => preview.replaceChildren();
    encoding.input.onchange = () => form.requestSubmit();
    form.onsubmit = async (event) => {
      event.preventDefault();
      const chosen = new FormData(form).get("file");
      if (!(chosen instanceof File) || form.ariaBusy === "true") return;
      form.ariaBusy = "true";
      refusal.textContent = "";
      try {
        preview.replaceChildren(showPreview(await operateOnFile("preview-roster", chosen,
          { group: group.input.value, encoding: encoding.input.value })));
        preview.querySelector("button")?.focus();
      } catch (error) {
        encoding.element.hidden = false;
        refusal.textContent = explain(reasonFor(error));
        refusal.scrollIntoView({ block: "center" });
      }
      form.ariaBusy = "false";
    };
    const advice = hint("Export the class from your school's system or a spreadsheet, as CSV. It " +
      "needs only names. Rookery makes up logins and passwords, and only staff see real names.");
    return { parts: [panel("Choose the file", advice, form), preview] };
  },
};

/** @param {string} faults */
function explain(faults) {
  return faults
    .replace(/^(\d+):/gm, "Line $1:")
    .replace(WRONG_ENCODING, "$1. Choose below how the file was saved.")
    .replace(/\n\.$/, "");
}
