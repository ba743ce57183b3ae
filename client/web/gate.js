/** The first screen: log in, sign up or play as a guest. */

import { find, findField as field } from "./dom.js";
import { showRefusal } from "./refusal.js";

/** @import { Offer } from "./link/protocol.js" */
/** @import { Login, Session } from "./link/session.js" */

/** @param {Session} session */
export function wireGate(session) {
  let hasOffer = false;
  /** @param {Login} login */
  const enter = (login) => {
    if (session.phase === "outside") session.enter(login, field("stay").checked);
  };
  find("guest").addEventListener("click", () => enter("guest"));
  find("modes").addEventListener("change", showMode);
  find("login-form").addEventListener("submit", (event) => {
    event.preventDefault();
    enter(readForm());
  });
  let lastPhase = "";
  session.on("phase", ({ phase, reason, field: atFault }) => {
    find("gate").ariaBusy = String(phase === "entering");
    if (phase === "outside" && lastPhase !== "entering") focusFirst();
    refuse(phase === "outside" ? { message: reason, field: atFault } : {});
    if (phase === "playing") readyForNextTime();
    if (phase === "outside" && !hasOffer) session.enquire();
    lastPhase = phase;
  });
  session.on("Rookery.Session", ({ name, guest }) => (field("name").value = guest ? "" : name));
  session.on("logOutNews", (message) => session.phase === "outside" && refuse({ message }));
  session.on("Char.Login.Default", (offer) => {
    hasOffer = true;
    showOffer(offer);
  });
  takeCodeFromLink();
  showMode();
}

/** @param {Parameters<typeof showRefusal>[3]} refusal */
function refuse(refusal) {
  const fields = { account: field("name"), password: field("password"), code: field("join-code") };
  showRefusal(find("refusal"), fields, field("mode-create").checked ? "signUp" : "logIn", refusal);
}

/** One who has just left has only their password to type. */
function focusFirst() {
  if (field("name").value) field("password").focus();
  else find(find("guest").hidden ? "name" : "guest").focus();
}

/** @param {Offer} offer */
function showOffer({ title, guests, sign_up: signUp }) {
  find("world-title").textContent = title;
  if (!guests && document.activeElement === find("guest")) field("name").focus();
  find("guest").hidden = !guests;
  find("modes").hidden = signUp === "closed";
  find("login-form").classList.toggle("needs-code", signUp === "code");
  if (signUp === "closed") chooseLogIn();
}

function readyForNextTime() {
  field("password").value = "";
  chooseLogIn();
}

function chooseLogIn() {
  field("mode-connect").checked = true;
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
  refuse({});
  field("password").autocomplete = creating ? "new-password" : "current-password";
}

/** @returns {Login} */
function readForm() {
  const account = field("name").value.trim();
  const password = field("password").value;
  const code = field("join-code").value.trim();
  if (!field("mode-create").checked) return ["Char.Login.Credentials", { account, password }];
  return ["Rookery.SignUp", { account, password, code }];
}
