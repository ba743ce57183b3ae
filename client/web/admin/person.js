/** What can be done to one account, from whichever list it is in. */

import { operate } from "./api.js";
import { ask, askToOperate, offer, operateNow } from "./ask.js";
import { addToSheet } from "./screens/sheet.js";
import { rowButton } from "./table.js";

/** @import { Me, Row } from "./api.js" */
/** @import { Field } from "./widgets.js" */

const DURATIONS = [["10m", "10 minutes"], ["1h", "An hour"], ["1d", "A day"], ["7d", "A week"],
  ["30d", "30 days"]];

/** @type {Field} */
const REASON = { name: "reason", label: "Reason", optional: true, hint: "They will see this." };

/** @type {Field[]} */
export const BAN_FIELDS = [
  { name: "duration", label: "How long", value: "1d", choices: [...DURATIONS, ["", "For good"]] },
  REASON];

export const ROLES = [
  ["player", "Player"],
  ["builder", "Builder: may build rooms"],
  ["moderator", "Moderator: may mute, ban and read reports"],
  ["admin", "Admin: may do everything"],
];

/** @typedef {[operation: string, label: string, act: (person: Row) => unknown]} Action */

/**
 * @param {string} operation @param {string} label
 * @param {(person: Row) => Omit<import("./ask.js").Question, "verb">} question
 * @returns {Action}
 */
function asking(operation, label, question) {
  return [operation, `${label}…`, (person) =>
    askToOperate({ verb: label, ...question(person) }, operation, { argument: person.name })];
}

/** @param {Row} person */
function resetPassword(person) {
  ask({
    title: `A new password for ${person.name}?`,
    text: "The old one will stop working. The new one goes on the password sheet.",
    verb: "Make a new password",
    destroys: true,
  }, async () => {
    const { reply, password } = await operate("reset", { argument: person.name });
    addToSheet([{ ...person, group: person.groups, password }]);
    return reply;
  });
}

/** @type {Action[]} */
const ACTIONS = [
  asking("mute", "Mute", ({ name }) => ({
    title: `Mute ${name}`,
    text: "They can play, but nobody hears them.",
    fields: [{ name: "duration", label: "How long", value: "1h", choices: DURATIONS }, REASON] })),
  ["unmute", "Unmute", ({ name }) => operateNow("unmute", { argument: name })],
  asking("teleport", "Move", ({ name }) => ({
    title: `Move ${name}`,
    fields: [{ name: "value", label: "To", hint: "A room's name or number, or a player." }] })),
  asking("kick", "Disconnect", ({ name }) => ({
    title: `Disconnect ${name}?`, text: "They can log in again.", fields: [REASON],
    destroys: true })),
  asking("ban", "Ban", ({ name }) => ({
    title: `Ban ${name}?`, text: "They are put out, and cannot log in until it ends.",
    fields: BAN_FIELDS, destroys: true })),
  ["reset", "New password…", resetPassword],
  asking("group-add", "Add to a group", ({ name }) => ({
    title: `Add ${name} to a group`,
    fields: [{ name: "value", label: "Group", hint: "A new name makes a new group." }] })),
  asking("group-remove", "Take out of a group", ({ name, groups }) => ({
    title: `Take ${name} out of a group`,
    fields: [{ name: "value", label: "Group", value: groups ?? "" }] })),
  asking("real-name", "Set real name", ({ name, real_name: real }) => ({
    title: `The real name of ${name}`,
    fields: [{ name: "value", label: "Real name", value: real ?? "", optional: true,
      hint: "Only staff see it." }] })),
  asking("rename-account", "Change login", ({ name }) => ({
    title: `Change the login of ${name}`, text: "They keep their password and all their progress.",
    fields: [{ name: "value", label: "New login", hint: "2 to 20 letters or digits." }] })),
  asking("promote", "Change role", ({ name, role }) => ({
    title: `The role of ${name}`,
    text: "One admin cannot demote another here, so choose admins with care.",
    fields: [{ name: "value", label: "Role", value: role, choices: ROLES }] })),
  asking("remove", "Remove", ({ name }) => ({
    title: `Remove ${name}?`, destroys: true,
    text: "Their account and character go for good. Their scores and saves stay." })),
  asking("erase", "Erase all their data", ({ name }) => ({
    title: `Erase ${name}?`, destroys: true,
    text: "Their account, real name, characters, scores, saves and mail go for good. " +
      "This cannot be undone." })),
];

/** @param {Row} person */
export const fullName = ({ name, real_name: real }) => (real ? `${name} (${real})` : name);

/** @param {Me} me @param {Row} person */
export function manageButton(me, person) {
  const needless = person.muted_until ? [] : ["unmute"];
  if (!person.groups) needless.push("group-remove");
  const actions = ACTIONS.filter(([name]) =>
    me.operations.includes(name) && !needless.includes(name));
  return rowButton("Manage", person.name, () =>
    offer(fullName(person), actions.map(([, label, act]) => [label, () => act(person)])));
}
