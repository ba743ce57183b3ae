/** Accounts and groups. */

import { find } from "../../dom.js";
import { Refusal, list, operate, operateInSteps } from "../api.js";
import { ask, askToOperate, offer } from "../ask.js";
import { ROLES, manageButton } from "../person.js";
import { Table, rowButton } from "../table.js";
import { button, counted, panel, row, when } from "../widgets.js";
import { addToSheet } from "./sheet.js";

/** @import { Row } from "../api.js" */

function addPerson() {
  ask({
    title: "Add a person", verb: "Add",
    text: "A password is made up for them, and goes on the password sheet.",
    fields: [{ name: "argument", label: "Login", hint: "2 to 20 letters or digits." },
      { name: "value", label: "Role", choices: ROLES }],
  }, async (values) => {
    const { reply, password } = await operate("add", values);
    addToSheet([{ name: values.argument, password }]);
    return reply;
  });
}

/** A slip in typing must not erase someone who is still here. */
function eraseRemoved() {
  ask({
    title: "Erase someone who was removed", verb: "Erase", destroys: true,
    text: "Their scores, saves and reports go for good. This cannot be undone.",
    fields: [{ name: "argument", label: "The login that they had" }],
  }, async ({ argument }) => {
    const accounts = await list("accounts");
    if (accounts.some(({ name }) => name.toLowerCase() === argument.toLowerCase())) {
      throw new Refusal(`${argument} still has an account. Choose Manage beside their name.`);
    }
    return (await operate("erase", { argument })).reply;
  });
}

/** @param {string} group */
function resetGroup(group) {
  ask({
    title: `New passwords for ${group}?`, verb: "Make new passwords", destroys: true,
    text: "The old ones will stop working. Moderators and admins keep theirs.",
  }, async () => {
    const words = find("ask-body").firstChild;
    const { rows, csv } = await operateInSteps("group-reset", { argument: group, csv: true },
      (progress) => Object.assign(words ?? {}, { textContent: progress }));
    addToSheet(rows, csv);
    return `${counted(rows.length, "new password")} made.`;
  });
}

/** @param {Row} group */
function manageGroup({ name }) {
  const given = { argument: name };
  return rowButton("Manage", `the group ${name}`, () => offer(name, [
    ["New passwords for all…", () => resetGroup(name)],
    ["Rename…", () => askToOperate({
      title: `Rename ${name}`, verb: "Rename",
      fields: [{ name: "value", label: "New name", value: name }] }, "group-rename", given)],
    ["Delete…", () => askToOperate({
      title: `Delete the group ${name}?`, verb: "Delete", destroys: true,
      text: "Its members keep their accounts." }, "group-delete", given)],
  ]));
}

/** @type {import("../main.js").Screen} */
export const people = {
  title: "People",
  needs: "accounts",
  open(me) {
    const isAdmin = me.operations.includes("add");
    const groups = new Table([
      ["Group", (group) => group.name],
      ["Members", (group) => group.members],
      ["Last seen", (group) => when(group.last_seen)],
      ["", (group) => (isAdmin ? manageGroup(group) : "")],
    ], "There are no groups yet. Adding a class makes one.");
    const accounts = new Table([
      ["Login", (person) => person.name],
      ["Real name", (person) => person.real_name],
      ["Groups", (person) => person.groups],
      ["Role", (person) => person.role + (person.muted_until ? ", muted" : "")],
      ["Last seen", (person) => when(person.last_seen) || "Never"],
      ["", (person) => manageButton(me, person)],
    ], "There are no accounts.");
    const adding = row(button("Add a class", () => location.assign("#roster"), "primary"),
      button("Add a person…", addPerson), button("Erase a former login…", eraseRemoved));
    adding.hidden = !isAdmin;
    return {
      parts: [adding, panel("Groups", groups.element), panel("Accounts", accounts.element)],
      async refresh() {
        groups.show(await list("groups"));
        accounts.show(await list("accounts"));
      },
    };
  },
};
