/** Logging in, and going from screen to screen. */

import { closeDialogs } from "../dialogs.js";
import { find, findField, make } from "../dom.js";
import { changePassword, logOut } from "./account.js";
import { Refusal, enter, forgetToken, hasToken, request } from "./api.js";
import { backups } from "./screens/backups.js";
import { building } from "./screens/building.js";
import { now } from "./screens/now.js";
import { people } from "./screens/people.js";
import { progress } from "./screens/progress.js";
import { reports } from "./screens/reports.js";
import { roster } from "./screens/roster.js";
import { saves } from "./screens/saves.js";
import { scores } from "./screens/scores.js";
import { history, settings } from "./screens/settings.js";
import { clearSheet, hasSheet, sheet } from "./screens/sheet.js";
import { attempt, reasonFor, tell } from "./widgets.js";

/** @import { Me } from "./api.js" */

/**
 * @typedef {object} View
 * @property {Node[]} parts
 * @property {(automatic: boolean) => Promise<unknown>} [refresh] fills it in, and again on a change
 * @property {boolean} [isLive] so it is refreshed all the time
 *
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} needs the operation without which it is of no use
 * @property {(me: Me) => View} open
 */

/** @type {Record<string, Screen>} */
const SCREENS = {
  now, people, roster, sheet, progress, scores, reports, building,
  saves, backups, settings, history,
};
const REFRESH_MILLISECONDS = 1500;

/** @type {Me | undefined} */
let me;
/** @type {View | undefined} */
let view;
let setupCode = "";
/** Who was last logged in, and so made any password sheet. */
let lastName = "";

function showTabs() {
  const tabs = Object.entries(SCREENS).filter(([name, { needs }]) =>
    me?.operations.includes(needs) && (name !== "sheet" || hasSheet()));
  const current = tabs.find(([name]) => `#${name}` === location.hash)?.[0] ?? "now";
  // Left as it was, the address could not lead to that screen once there is one.
  if (location.hash) window.history.replaceState(null, "", `#${current}`);
  find("tabs").replaceChildren(...tabs.map(([name, { title }]) => {
    const link = make("a", "", title);
    link.href = `#${name}`;
    if (name === current) link.ariaCurrent = "page";
    return link;
  }));
  return SCREENS[current];
}

async function showScreen() {
  if (!me) return;
  const screen = showTabs();
  closeDialogs();
  view = screen.open(me);
  document.title = `${screen.title} · Rookery console`;
  find("heading").textContent = screen.title;
  find("screen").replaceChildren(...view.parts);
  find("heading").focus();
  await refresh();
}

async function refresh() {
  const refreshed = view;
  find("screen").ariaBusy = "true";
  await attempt(() => refreshed?.refresh?.(false));
  if (view === refreshed) find("screen").ariaBusy = "false";
}

async function keepLive() {
  let trouble = "";
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
    if (!view?.isLive || document.hidden) continue;
    try {
      await view.refresh?.(true);
      if (trouble && find("refused").textContent === trouble) tell("");
    } catch (error) {
      trouble = reasonFor(error);
      if (me && find("refused").textContent !== trouble) tell("", trouble);
    }
  }
}

/**
 * Nothing that staff were shown stays on the page. A password sheet waits for its maker.
 * @param {string} reason @param {string} [news]
 */
function showGate(reason, news) {
  me = view = undefined;
  closeDialogs();
  tell("");
  for (const id of ["screen", "ask-title", "ask-body"]) find(id).replaceChildren();
  find("console").hidden = true;
  find("gate").hidden = false;
  find("login-form").className = `account-form ${setupCode ? "creating needs-code" : ""}`;
  find("welcome").textContent = setupCode
    ? "Welcome. Choose a name and a password for yourself. You will be this game's admin."
    : "Log in with the name and password that you use in the game.";
  if (news) find("welcome").prepend(`${news} `);
  if (hasSheet()) find("welcome").append(" Your password sheet is still here.");
  find("enter").textContent = setupCode ? "Become the admin" : "Log in";
  findField("password").autocomplete = setupCode ? "new-password" : "current-password";
  find("gate-refusal").textContent = reason;
  find("unencrypted").hidden = isSecureContext;
  find("name").focus();
}

async function showConsole() {
  /** @type {Me} */
  const found = await request("session");
  me = found;
  if (found.name !== lastName) clearSheet();
  lastName = found.name;
  find("world").textContent = found.title;
  find("my-name").textContent = `${found.name}, ${found.role}`;
  find("gate").hidden = true;
  find("console").hidden = false;
  await showScreen();
}

async function logIn() {
  const [name, password, again] = ["name", "password", "again"].map(findField);
  if (setupCode && password.value !== again.value) throw new Refusal("The two passwords differ.");
  await enter(setupCode ? "setup" : "login",
    { name: name.value.trim(), password: password.value, code: setupCode });
  password.value = again.value = setupCode = "";
  await showConsole();
}

/** The code is taken out of the address bar, so that it is not bookmarked or seen. */
function takeSetupCode() {
  const code = /^#setup=(.+)/.exec(location.hash)?.[1];
  if (!code) return false;
  setupCode = code;
  window.history.replaceState(null, "", location.pathname);
  forgetToken("");
  return true;
}

find("login-form").onsubmit = async (event) => {
  event.preventDefault();
  if (find("gate").ariaBusy === "true") return;
  find("gate").ariaBusy = "true";
  await logIn().catch((error) => {
    find("gate-refusal").textContent = reasonFor(error);
    find("gate-refusal").scrollIntoView({ block: "nearest" });
  });
  find("gate").ariaBusy = "false";
};
find("log-out").onclick = () => attempt(logOut);
find("change-password").onclick = changePassword;
find("dismiss").onclick = () => tell("");
find("tabs").onclick = () => tell("");
document.addEventListener("logged-out", (event) => {
  if (event instanceof CustomEvent) showGate(event.detail.reason, event.detail.news);
});
document.addEventListener("changed", refresh);
addEventListener("hashchange", () => {
  if (!takeSetupCode()) showScreen();
});
addEventListener("beforeunload", (event) => {
  if (hasSheet()) event.preventDefault();
});

if (!takeSetupCode()) {
  if (hasToken()) showConsole().catch((error) => showGate(reasonFor(error)));
  else showGate("");
}
keepLive();
