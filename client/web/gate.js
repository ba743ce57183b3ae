/** The first screen: log in, sign up or play as a guest. */

import { find, findAs } from "./dom.js";

/** @import { Offer } from "./link/protocol.js" */
/** @import { Login, Session } from "./link/session.js" */

/** @param {string} id */
const field = (id) => findAs(id, HTMLInputElement);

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
  session.on("phase", ({ phase, reason }) => {
    find("gate").ariaBusy = String(phase === "entering");
    showRefusal(phase === "outside" ? reason : "");
    if (phase === "playing") readyForNextTime();
    if (phase === "outside" && !hasOffer) session.enquire();
  });
  session.on("logOutNews", (news) => {
    if (session.phase === "outside") showRefusal(news);
  });
  session.on("Char.Login.Default", (offer) => {
    hasOffer = true;
    showOffer(offer);
  });
  takeCodeFromLink();
  showMode();
}

/** On a phone it is below the screen. @param {string} words */
function showRefusal(words) {
  find("refusal").textContent = words;
  if (words) find("refusal").scrollIntoView({ block: "nearest" });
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
  find("refusal").textContent = "";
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
