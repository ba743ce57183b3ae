/** The player's menu: logging out, and a guest's way to an account. */

import { askFirst, closeDialogs, openDialog } from "./dialogs.js";
import { find, findField } from "./dom.js";
import { showRefusal } from "./refusal.js";

/** @import { Action } from "./dialogs.js" */
/** @import { Session } from "./link/session.js" */

const GUEST_WARNING = "A guest who logs out vanishes, with all that they have found and carry.";

export class Account {
  #session;
  #fields = {
    account: findField("new-name"),
    password: findField("new-password"),
    code: findField("new-code"),
  };
  #isGuest = false;
  #maySignUp = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("Rookery.Session", ({ name, guest, sign_up: signUp }) => {
      this.#isGuest = guest;
      this.#maySignUp = guest && signUp !== "closed";
      find("player-name").textContent = find("settings-title").textContent = name;
      find("open-sign-up").hidden = !this.#maySignUp;
      find("sign-up-form").classList.toggle("needs-code", signUp === "code");
    });
    session.on("Rookery.Session.End", () => (this.#isGuest = false));
    session.on("Rookery.SignUp.Result", (result) => this.#conclude(result));
    session.on("phase", ({ phase }) => phase === "playing" || closeDialogs());
    find("open-settings").addEventListener("click", () => openDialog("settings"));
    find("open-sign-up").addEventListener("click", () => this.#openForm());
    find("cancel-sign-up").addEventListener("click", closeDialogs);
    find("log-out").addEventListener("click", () => this.leave(() => session.logOut()));
    find("sign-up").addEventListener("close", () => (this.#fields.password.value = ""));
    find("sign-up-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /** What a menu can offer. @returns {Action[]} */
  get actions() {
    return this.#maySignUp ? [{ label: "Make an account", act: () => this.#openForm() }] : [];
  }

  /** Asks a guest first. @param {() => void} act */
  leave(act) {
    if (!this.#isGuest) return act();
    askFirst("Log out?", GUEST_WARNING, [...this.actions, { label: "Log out and vanish", act }]);
  }

  #openForm() {
    this.#fields.code.value ||= findField("join-code").value;
    this.#refuse({});
    openDialog("sign-up");
    this.#fields.account.focus();
  }

  #submit() {
    const { account, password, code } = this.#fields;
    const form = { account: account.value, password: password.value, code: code.value };
    const message = "The link is down. Try again when it is back.";
    this.#refuse(this.#session.signUp(form) ? {} : { message });
  }

  /** @param {import("./link/protocol.js").Result} result */
  #conclude(result) {
    if (result.success) closeDialogs();
    else this.#refuse(result);
  }

  /** @param {Parameters<typeof showRefusal>[3]} refusal */
  #refuse(refusal) {
    showRefusal(find("sign-up-refusal"), this.#fields, "signUp", refusal);
  }
}
