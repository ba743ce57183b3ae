/** The one dialog: a form, a warning or a menu. */

import { openDialog } from "../dialogs.js";
import { find, findAs, make } from "../dom.js";
import { operate } from "./api.js";
import { button, field, reasonFor, tell } from "./widgets.js";

/** @import { Fields } from "./api.js" */
/** @import { Field } from "./widgets.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} verb on the button that does it
 * @property {string | Node} [text]
 * @property {Field[]} [fields]
 * @property {boolean} [destroys] so Cancel has the focus
 */

/** The screen gets its lists again. @param {string} news */
function announceChange(news) {
  tell(news);
  document.dispatchEvent(new Event("changed"));
}

/** @param {string} title @param {(Node | string)[]} body @param {HTMLElement[]} answers */
function open(title, body, answers) {
  find("ask-title").textContent = title;
  find("ask-body").replaceChildren(...body);
  find("ask-refusal").textContent = "";
  find("ask-answers").replaceChildren(...answers);
  tell("");
  return openDialog("ask");
}

const close = () => findAs("ask", HTMLDialogElement).close();

/**
 * It stays open, with what was typed, if it is refused.
 * @param {Question} question
 * @param {(values: Record<string, string>, form: FormData) => Promise<string>} act gives the news
 */
export function ask({ title, verb, text = "", fields = [], destroys }, act) {
  const form = findAs("ask-form", HTMLFormElement);
  const inputs = fields.map(field);
  const cancel = button("Cancel", close);
  const submit = make("button", destroys ? "danger" : "primary", verb);
  const words = typeof text === "string" ? make("p", "", text) : text;
  const dialog = open(title, [words, ...inputs.map(({ element }) => element)], [cancel, submit]);
  (destroys ? cancel : (inputs[0]?.input ?? submit)).focus();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.ariaBusy === "true") return;
    submit.ariaBusy = "true";
    try {
      const values = Object.fromEntries(inputs.map(({ input }) => [input.name, input.value]));
      const news = await act(values, new FormData(form));
      if (submit.isConnected) close();
      announceChange(news);
    } catch (error) {
      if (dialog.open && submit.isConnected) {
        find("ask-refusal").textContent = reasonFor(error);
        find("ask-refusal").scrollIntoView({ block: "nearest" });
      } else tell("", reasonFor(error));
    }
    submit.ariaBusy = "false";
  };
}

/**
 * For a question whose fields are the operation's own.
 * @param {Question} question @param {string} operation @param {Fields} [given]
 * @param {string} [news] for an operation that has no reply
 */
export function askToOperate(question, operation, given = {}, news = "Done.") {
  ask(question, async (values) =>
    (await operate(operation, { ...given, ...values })).reply || news);
}

/** With no question. @param {string} operation @param {Fields} [fields] @param {string} [news] */
export async function operateNow(operation, fields, news = "Done.") {
  announceChange((await operate(operation, fields)).reply || news);
}

/** @param {string} title @param {...(Node | string)} body */
export function inform(title, ...body) {
  open(title, body, [button("Close", close)]);
}

/** @param {string} title @param {[string, () => unknown][]} actions */
export function offer(title, actions) {
  const choices = actions.map(([label, act]) => button(label, () => {
    close();
    return act();
  }));
  inform(title, make("div", "menu", ...choices));
}
