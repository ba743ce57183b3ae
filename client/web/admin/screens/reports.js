/** What players have reported, who is muted or banned, the channels and the transcript. */

import { make } from "../../dom.js";
import { list } from "../api.js";
import { askToOperate, inform, operateNow } from "../ask.js";
import { BAN_FIELDS, fullName, manageButton } from "../person.js";
import { Table, rowButton } from "../table.js";
import { button, field, hint, panel, row, when } from "../widgets.js";

/** @import { Me, Row } from "../api.js" */

/** @param {Me} me @param {number} id */
async function readReport(me, id) {
  const [report] = await list("read-report", { argument: `${id}` });
  const { reporter, accused, lines } = report;
  const accounts = await list("accounts");
  const [from, about] = [reporter, accused].map(
    (name) => accounts.find((each) => each.name === name) ?? { name });
  const manage = manageButton(me, about);
  manage.textContent = `Manage ${accused}`;
  const evidence = make("div", "stack",
    hint(`${when(report.made_at)}. ${fullName(from)} wrote:`),
    make("blockquote", "", report.words),
    hint(`${accused} had lately said ${lines.length ? "this" : "nothing"} to or near ${reporter}.`),
    ...lines.map((/** @type {Row} */ line) => make("blockquote", "", line.words,
      make("small", "hint", `${line.channel}, ${when(line.said_at)}`))),
    row(manage));
  const title = `Report about ${fullName(about)}`;
  if (report.closed_at) {
    inform(title, evidence, hint(`Closed by ${report.closed_by}. ${report.outcome ?? ""}`));
    return;
  }
  askToOperate({
    title, text: evidence, verb: "Mark as dealt with",
    fields: [{ name: "reason", label: "What was done", optional: true }],
  }, "close-report", { argument: `${id}` });
}

function ban() {
  askToOperate({
    title: "Ban someone", verb: "Ban",
    text: "A ban on an address keeps out everyone who shares it, such as a whole school.",
    fields: [{ name: "argument", label: "Login or address",
      hint: "Or a range, such as 192.0.2.0/24." }, ...BAN_FIELDS],
  }, "ban");
}

function transcriptPanel() {
  const name = field({ name: "speaker", label: "Only this login", optional: true });
  const table = new Table([
    ["When", (line) => when(line.said_at)],
    ["Who", (line) => line.speaker],
    ["To", (line) => line.listener ?? line.channel],
    ["Words", (line) => line.words],
  ], "The transcript holds no such lines.");
  const read = async () => table.show(
    (await list("read-transcript", { argument: name.input.value.trim(), value: "200" })).reverse());
  return panel("Transcript",
    hint("Chat is kept only while an admin has the transcript turned on, in Settings. " +
      "Each reading of it is recorded."),
    row(name.element, button("Read the last 200 lines", read)), table.element);
}

/** @param {string} label @param {string} operation @param {string} argument */
const undoButton = (label, operation, argument) =>
  rowButton(label, argument, () => operateNow(operation, { argument }));

const makeChannelTable = () => new Table([
  ["Channel", (channel) => channel.name],
  ["Members", (channel) => channel.members],
  ["", ({ name }) => rowButton("Close", `the channel ${name}`, () => askToOperate({
    title: `Close ${name}?`, verb: "Close it", destroys: true,
    text: "Everyone is taken off it." }, "close-channel", { argument: name }))],
], "No player has started a channel.");

/** @type {import("../main.js").Screen} */
export const reports = {
  title: "Reports and bans",
  needs: "reports",
  open(me) {
    const made = new Table([
      ["When", (report) => when(report.made_at)],
      ["From", (report) => report.reporter],
      ["About", (report) => report.accused],
      ["Complaint", (report) => report.words],
      ["State", (report) => (report.closed_at ? "Dealt with" : make("strong", "paused", "Open"))],
      ["", ({ id }) => rowButton("Read", `report ${id}`, () => readReport(me, id))],
    ], "Nobody has reported anything. A player does so by typing: report NAME WORDS");
    const mutes = new Table([
      ["Who", (mute) => mute.name],
      ["By", (mute) => mute.muted_by],
      ["Until", (mute) => when(mute.muted_until)],
      ["", (mute) => undoButton("Unmute", "unmute", mute.name)],
    ], "Nobody is muted.");
    const bans = new Table([
      ["Who", (each) => each.target],
      ["By", (each) => each.banned_by],
      ["Until", (each) => when(each.expires) || "For good"],
      ["Reason", (each) => each.reason],
      ["", (each) => undoButton("Unban", "unban", each.target)],
    ], "Nobody is banned.");
    const channels = makeChannelTable();
    return {
      parts: [panel("Reports", made.element), panel("Muted", mutes.element),
        panel("Banned", bans.element, row(button("Ban someone…", ban))),
        panel("Channels", channels.element), transcriptPanel()],
      isLive: true,
      async refresh(automatic) {
        const all = (await list("reports", { options: "all", automatic })).reverse();
        made.show(all.sort((a, b) => Number(!b.closed_at) - Number(!a.closed_at)));
        mutes.show(await list("mutes", { automatic }));
        bans.show(await list("bans", { automatic }));
        channels.show(await list("channels", { automatic }));
      },
    };
  },
};
