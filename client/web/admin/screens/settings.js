/** Who may join and talk, the game as a whole, and the record of what staff have done. */

import { list, request } from "../api.js";
import { askToOperate } from "../ask.js";
import { askToRestart } from "../restart.js";
import { Table, rowButton } from "../table.js";
import { button, counted, panel, row, when } from "../widgets.js";

/** @import { Me, Row } from "../api.js" */
/** @import { Field } from "../widgets.js" */

const SIGN_UPS = [["open", "Anyone"], ["code", "Those with the join code"],
  ["closed", "Nobody: you make the accounts"]];
const AUDIT_LINES = "1000";

/** @param {string} label @param {string} value @returns {Field} */
const onOrOff = (label, value) =>
  ({ name: "argument", label, value, choices: [["on", "On"], ["off", "Off"]] });

/** @param {Row} now @param {Me} me */
function describeSettings(now, me) {
  const days = now.transcript_days;
  const who = SIGN_UPS.find(([value]) => value === now.sign_up)?.[1];
  return [
    { title: "Who may sign up", operation: "sign-up",
      state: now.sign_up === "code" ? `${who}: ${now.join_code}` : who,
      fields: [{ name: "argument", label: "Who", value: now.sign_up, choices: SIGN_UPS },
        { name: "value", label: "Join code", value: now.join_code ?? "", optional: true,
          hint: "Leave it empty to have one made up." }] },
    { title: "Guests", operation: "guests", state: now.guests,
      fields: [onOrOff("Playing without an account", now.guests)] },
    { title: "Private messages", operation: "private-messages", state: now.private_messages,
      fields: [onOrOff("Messages and mail between players", now.private_messages)] },
    { title: "Transcript", operation: "transcript",
      state: days ? `on, for ${counted(days, "day")}` : "off",
      fields: [onOrOff("Keep all chat, and tell players so", days ? "on" : "off"),
        { name: "value", label: "Days to keep it", type: "number", value: `${days ?? 30}`,
          hint: "Lines older than this are deleted." }] },
    { title: "Message of the day", operation: "motd", state: me.motd || "none",
      fields: [{ name: "argument", label: "Shown at login", value: me.motd, optional: true }] },
  ];
}

/** @param {Me} me */
function gamePanel(me) {
  /** @param {string} verb @param {string} operation @param {string} text */
  const drastic = (verb, operation, text) => button(`${verb}…`, () =>
    askToOperate({ title: `${verb}?`, verb, text, destroys: true }, operation));
  return panel("The game", row(
    button("Change the speed…", () => askToOperate({
      title: "The game's speed", verb: "Change",
      fields: [{ name: "argument", label: "Speed", hint: "1 is normal, and 0.5 is half as fast." }],
    }, "speed")),
    me.has_rounds && drastic("Start a new round", "newround",
      "Everyone starts again. The round so far is kept as a save."),
    drastic("Reload the world", "reload",
      "The world's files are read again. Everyone keeps their place and their things."),
    button("Restart the server…", askToRestart),
  ));
}

/** @type {import("../main.js").Screen} */
export const settings = {
  title: "Settings",
  needs: "settings",
  open(me) {
    const table = new Table([
      ["Setting", ({ title }) => title],
      ["Now", ({ state }) => state],
      ["", ({ title, fields, operation }) => rowButton("Change", title, () =>
        askToOperate({ title, fields, verb: "Save" }, operation, {}, "The setting is changed."))],
    ], "");
    return {
      parts: [panel("Joining and talking", table.element), gamePanel(me)],
      refresh: async () =>
        table.show(describeSettings((await list("settings"))[0], await request("session"))),
    };
  },
};

/** @type {import("../main.js").Screen} */
export const history = {
  title: "History",
  needs: "audit",
  open() {
    const table = new Table([
      ["When", (line) => when(line.at)],
      ["Who", (line) => line.actor],
      ["Did", (line) => line.action],
      ["Details", (line) => line.detail],
    ], "Nothing has been done yet.");
    return {
      parts: [panel("What staff have lately done", table.element)],
      refresh: async () => table.show((await list("audit", { argument: AUDIT_LINES })).reverse()),
    };
  },
};
