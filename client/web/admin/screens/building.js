/** Who may build where, and the links and scripts that wait for an admin. */

import { make } from "../../dom.js";
import { list, operate, request } from "../api.js";
import { ask, askToOperate, inform, offer, operateNow } from "../ask.js";
import { Table, rowButton } from "../table.js";
import { button, hint, panel, row, tell } from "../widgets.js";

/** @import { Row } from "../api.js" */
/** @import { Question } from "../ask.js" */

/** @param {string[]} names */
const choicesOf = (names) => names.map((name) => [name, name]);

async function giveGroupZones() {
  const groups = (await list("groups")).map(({ name }) => name);
  if (!groups.length) {
    tell("", "There are no groups yet. Adding a class makes one.");
    return;
  }
  askToOperate({
    title: "A zone for each member", verb: "Make the zones",
    text: "Each who has none gets a private zone, and becomes a builder. " +
      "They go there by typing goto and the zone's name.",
    fields: [{ name: "group", label: "Group", choices: choicesOf(groups) }],
  }, "zone-group");
}

function addZone() {
  askToOperate({
    title: "Add a zone", verb: "Add", text: "It is private until you open it.",
    fields: [{ name: "zone", label: "Name", hint: "One word, such as castle." },
      { name: "builder", label: "Its builder's login", optional: true }],
  }, "zone-new");
}

/** @param {Row} zone */
function limitRooms({ name, quota }) {
  ask({
    title: `The size of ${name}`, verb: "Save",
    fields: [{ name: "rooms", label: "Most rooms", type: "number", value: `${quota}` }],
  }, async ({ rooms }) => (await operate("zone-quota", { zone: name, rooms: +rooms })).reply);
}

/** @param {Row} zone @param {boolean} isFirst the world itself, which is always open */
function manageZone(zone, isFirst) {
  const { name } = zone;
  /** @type {[string, () => unknown][]} */
  const actions = [];
  /** @param {string} verb @param {string} operation @param {Partial<Question>} question */
  const add = (verb, operation, question) => actions.push([`${verb}…`, () =>
    askToOperate({ title: `${verb}: ${name}`, verb, ...question }, operation, { zone: name })]);
  if (zone.private) {
    add("Open", "zone-open", { text: "Players can come in once a builder has linked it to " +
      "another zone. A link that needs your consent is listed on this screen." });
  } else if (!isFirst) {
    add("Make private", "zone-close", { text: "Its visitors are sent back.", destroys: true });
  }
  add("Add a builder", "zone-give", { fields: [{ name: "builder", label: "Login" }],
    text: zone.confined ? "" : "What they build here can affect the whole game." });
  if (zone.builders.length) {
    add("Take from a builder", "zone-take", { text: "What they have built stays.",
      fields: [{ name: "builder", label: "Builder", choices: choicesOf(zone.builders) }] });
  }
  actions.push(["Limit its size…", () => limitRooms(zone)]);
  if (zone.confined) {
    add("Trust", "zone-trust",
      { text: "What is built there will be able to affect the whole game.", destroys: true });
  } else if (!isFirst) {
    add("Confine", "zone-confine", { text: "Nothing in it will have any effect outside it." });
  }
  if (zone.private) {
    add("Remove", "zone-remove", { text: "All its rooms go with it.", destroys: true });
  }
  offer(name, actions);
}

/** Approval names the code of the very text that was shown. @param {Row} script */
async function readScript({ file, zone, waiting }) {
  const { source, code } = await request("review", { file });
  const text = Object.assign(make("pre", "source", source), { tabIndex: 0 });
  const remove = button("Delete…", () => askToOperate({
    title: `Delete ${file}?`, verb: "Delete", destroys: true,
    text: "Any earlier version that is running goes too." }, "script", { zone, file }));
  const body = make("div", "stack", text, row(remove));
  const title = `${file}, in ${zone}`;
  if (code) {
    askToOperate({ title, text: body, verb: "Let it run", destroys: true }, "approve",
      { file, code });
  } else if (!waiting) {
    inform(title, body);
  } else {
    tell("It is no longer waiting.");
  }
}

/** @param {string} label @param {string} operation @param {Row} link */
const linkButton = (label, operation, { number }) =>
  rowButton(label, `link ${number}`, () => operateNow(operation, { number }));

const makeLinkTable = () => new Table([
  ["Link", (link) => link.text],
  ["", (link) => row(linkButton("Accept", "accept", link),
    linkButton("Decline", "decline", link))],
], "No link between zones is waiting.");

const makeScriptTable = () => new Table([
  ["Script", (script) => script.file],
  ["Zone", (script) => script.zone],
  ["State", ({ waiting }) => (waiting ? make("strong", "paused", "Waiting") : "Running")],
  ["", (script) => rowButton("Read", script.file, () => readScript(script))],
], "There are no scripts. One that a builder writes waits here until you let it run.");

/** @type {import("../main.js").Screen} */
export const building = {
  title: "Building",
  needs: "zone-new",
  open() {
    let first = "";
    const zones = new Table([
      ["Zone", (zone) => zone.name],
      ["Builders", (zone) => zone.builders.join(", ")],
      ["Rooms", (zone) => zone.rooms + (zone.builders.length ? ` of ${zone.quota}` : "")],
      ["State", (zone) => (zone.private ? "Private" : "Open") +
        (zone.confined ? ", confined" : "")],
      ["", (zone) => rowButton("Manage", zone.name, () => manageZone(zone, zone.name === first))],
    ], "");
    const links = makeLinkTable();
    const scripts = makeScriptTable();
    return {
      parts: [
        hint("A zone is a part of the world that its builders may change as they play. " +
          "Nothing in a confined zone has any effect outside it."),
        row(button("A zone for each of a group…", giveGroupZones, "primary"),
          button("Add a zone…", addZone)),
        panel("Scripts", scripts.element), panel("Links", links.element),
        panel("Zones", zones.element),
      ],
      isLive: true,
      async refresh(automatic) {
        const found = await request("zones", { automatic });
        first = found.zones[0].name;
        zones.show(found.zones);
        links.show(found.links);
        /** @type {Row[]} */
        const all = (await request("review", { automatic })).scripts;
        // A new version of a script takes the place of the one that is running.
        const latest = [...new Map(all.map((script) => [script.file, script])).values()];
        scripts.show(latest.sort((a, b) => b.waiting - a.waiting));
      },
    };
  },
};
