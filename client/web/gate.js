/** The first screen: log in, sign up or play as a guest. */

import { find, findAs } from "./dom.js";
import { withoutEscapes } from "./text/ansi.js";

/** @import { Login, Session } from "./link/session.js" */

/** @param {string} id */
const field = (id) => findAs(id, HTMLInputElement);

/** @param {Session} session */
export function wireGate(session) {
  /** @param {Login} login */
  const enter = (login) => {
    if (session.phase === "outside") session.enter(login, field("stay").checked);
  };
  find("guest").addEventListener("click", () => enter({ line: "guest" }));
  find("modes").addEventListener("change", showMode);
  find("login-form").addEventListener("submit", (event) => {
    event.preventDefault();
    enter(readForm());
  });
  session.on("phase", ({ phase, reason }) => {
    find("gate").ariaBusy = String(phase === "entering");
    find("refusal").textContent = phase === "outside" ? withoutEscapes(reason) : "";
    if (phase === "playing") field("password").value = "";
  });
  takeCodeFromLink();
  showMode();
}

/** A link that ends in #code=WORD fills in the join code. */
function takeCodeFromLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return;
  field("join-code").value = code;
  field("mode-create").checked = true;
}

function showMode() {
  const creating = field("mode-create").checked;
  find("login-form").classList.toggle("creating", creating);
  find("enter").textContent = creating ? "Create my account" : "Log in";
  find("refusal").textContent = "";
  field("password").autocomplete = creating ? "new-password" : "current-password";
}

/** @returns {Login} */
function readForm() {
  const account = field("name").value.trim();
  const password = field("password").value;
  if (!field("mode-create").checked) return { account, password };
  return { line: `create ${account} ${password} ${field("join-code").value}`.trim() };
}
