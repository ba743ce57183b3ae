/** Why the server refused an account's form: shown at the field to mend, with what to do next. */

/** @import { Result } from "./link/protocol.js" */

/** @typedef {Record<"account" | "password" | "code", HTMLInputElement>} Fields */

const CODE_ADVICE = "Check it with your host, and type it again.";
const ADVICE = {
  logIn: {
    account: "Check the spelling, or sign up.",
    password: "Type it again, or ask your host for a new one.",
    code: CODE_ADVICE,
  },
  signUp: { account: "Try another name.", password: "Try another password.", code: CODE_ADVICE },
};

/**
 * With no message, it clears the last one.
 * @param {HTMLElement} notice goes above the field at fault, or else to the top of its card
 * @param {Fields} fields
 * @param {keyof ADVICE} purpose
 * @param {Pick<Result, "message" | "field">} refusal
 */
export function showRefusal(notice, fields, purpose, { message = "", field }) {
  const input = field && fields[field];
  for (const each of Object.values(fields)) {
    each.ariaInvalid = String(each === input);
    if (each === input) each.setAttribute("aria-describedby", notice.id);
    else each.removeAttribute("aria-describedby");
  }
  notice.textContent = field ? `${message} ${ADVICE[purpose][field]}` : message;
  if (!message) return;
  if (input) input.before(notice);
  else notice.closest(".card")?.prepend(notice);
  input?.focus();
  input?.select();
  notice.scrollIntoView({ block: "center" });
}
