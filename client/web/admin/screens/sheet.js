/** Passwords that have just been made, as slips to print and cut. They are kept nowhere else. */

import { make } from "../../dom.js";
import { gameAddress } from "../api.js";
import { ask } from "../ask.js";
import { button, download, field, hint, row } from "../widgets.js";

/** @import { Row } from "../api.js" */

/** By login. @type {Map<string, Row>} */
const slips = new Map();
/** The server's spreadsheet of them, while they all came from one list. */
let spreadsheet = "";

export const hasSheet = () => slips.size > 0;

export function clearSheet() {
  slips.clear();
  spreadsheet = "";
}

/** Shows the sheet, if any of them has a password. @param {Row[]} people @param {string} [csv] */
export function addToSheet(people, csv = "") {
  const added = people.filter((person) => person.password);
  if (!added.length) return false;
  for (const person of added) slips.set(person.name, person);
  spreadsheet = slips.size === added.length ? csv : "";
  location.assign("#sheet");
  return true;
}

/** @param {Row} person @param {string} address */
function makeSlip({ name, real_name: real, group, password }, address) {
  const facts = [["Go to", address], ["Name", name], ["Password", password]];
  return make("li", "slip",
    make("p", "", make("strong", "", make("bdi", "", real ?? name)), make("bdi", "", group ?? "")),
    make("dl", "", ...facts.flatMap(([term, value]) =>
      [make("dt", "", term), make("dd", "", value)])));
}

function finish() {
  ask({
    title: "Clear the sheet?", verb: "Clear", destroys: true,
    text: "These passwords go on working, but can never be shown again.",
  }, async () => {
    clearSheet();
    location.assign("#people");
    return "The sheet is cleared.";
  });
}

/** @type {import("../main.js").Screen} */
export const sheet = {
  title: "Password sheet",
  needs: "reset",
  open(me) {
    const ours = gameAddress(me);
    const address = field({ name: "address", label: "Address on the slips", value: ours.href,
      hint: /^(localhost|127\.|\[::1\])/.test(ours.host)
        ? "This one works only on this computer. Enter the one that players should use."
        : "" });
    const cards = make("ul", "slips");
    const draw = () => cards.replaceChildren(
      ...[...slips.values()].map((person) => makeSlip(person, address.input.value)));
    address.input.oninput = draw;
    draw();
    return {
      parts: [
        hint("Print these now, and cut them apart. They are gone once you log out, or reload or " +
          "close this page."),
        row(address.element),
        row(button("Print", () => print(), "primary"),
          spreadsheet !== "" && button("Download", () => download("passwords.csv", spreadsheet)),
          button("Clear the sheet…", finish)),
        cards,
      ],
    };
  },
};
