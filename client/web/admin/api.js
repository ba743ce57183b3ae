/** Requests to the server, which docs/protocol.md describes. */

/**
 * @typedef {Record<string, any>} Row
 * @typedef {Record<string, string | number | boolean | undefined>} Fields
 *
 * @typedef {object} Answer
 * @property {string} reply
 * @property {Row[]} rows
 * @property {string} csv
 * @property {string} [password] one that was made up
 * @property {number} [draft] names a list whose passwords are yet to be made
 * @property {number} [done]
 * @property {number} [total]
 *
 * @typedef {object} Me
 * @property {string} name
 * @property {string} role
 * @property {string} title the world's
 * @property {string} motd
 * @property {string} [public_url]
 * @property {boolean} paused
 * @property {boolean} has_rounds
 * @property {string[]} operations those that the role may use
 */

/** Not a cookie, which every port of the host would be sent, and another site could make use of. */
const TOKEN = "rookery-console";
const PIECE_BYTES = 32000;
const LARGEST_FILE_MEGABYTES = 64;
const ENTRANCES = ["login", "setup", "password"];

/** Settles when the last request for a token has. */
let entering = Promise.resolve();
/** The token that a change of password has ended, while its owner stays logged in. */
let replacedToken = "";

/** Something to tell the user, in a whole sentence. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status of the server's answer, if there was one */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/** Where players go. @param {Me} me */
export const gameAddress = (me) => new URL(me.public_url ?? ".", location.href);

export const hasToken = () => sessionStorage.getItem(TOKEN) !== null;

/** The document gets a "logged-out" event. @param {string} reason @param {string} [news] */
export function forgetToken(reason, news) {
  sessionStorage.removeItem(TOKEN);
  document.dispatchEvent(new CustomEvent("logged-out", { detail: { reason, news } }));
}

/** @param {string} name @param {BodyInit} body @returns {Promise<Response>} */
async function post(name, body) {
  const token = sessionStorage.getItem(TOKEN);
  const headers = { "X-Rookery-Session": token ?? "none" };
  const response = await fetch(`admin/api/${name}`, { method: "POST", headers, body }).catch(() => {
    throw new Refusal("The server cannot be reached. Is it running?");
  });
  if (response.ok) return response;
  let reason = `The server answered with error ${response.status}.`;
  if (response.status === 413) reason = "That is too long.";
  if (response.headers.get("Content-Type") === "application/json") {
    reason = (await response.json()).refusal;
  }
  // A change of password ends the old token a moment before the new one arrives.
  if (response.status === 401 && !ENTRANCES.includes(name)) {
    await entering;
    if (token && token === replacedToken && hasToken()) return post(name, body);
  }
  if (response.status === 401 && token && token === sessionStorage.getItem(TOKEN)) {
    forgetToken(reason);
  }
  throw new Refusal(reason, response.status);
}

/** @param {string} name @param {Fields} fields @returns {Promise<any>} */
export async function request(name, fields = {}) {
  return (await post(name, JSON.stringify(fields))).json();
}

/** @type {(name: string, fields?: Fields) => Promise<Answer>} */
export const operate = request;

/** @param {string} name @param {Fields} [fields] */
export async function list(name, fields) {
  return (await operate(name, fields)).rows;
}

/** @param {"login" | "setup" | "password"} how @param {Fields} fields */
export async function enter(how, fields) {
  const entered = request(how, fields).then(({ token }) => {
    replacedToken = how === "password" ? sessionStorage.getItem(TOKEN) ?? "" : "";
    sessionStorage.setItem(TOKEN, token);
  });
  entering = entered.catch(() => {});
  await entered;
}

/**
 * For an operation that makes many passwords, a few at each request.
 * @param {string} name @param {Fields} fields
 * @param {(words: string) => void} showProgress
 */
export async function operateInSteps(name, fields, showProgress) {
  let answer = await operate(name, fields);
  while (answer.total) {
    showProgress(`Making passwords: ${answer.done} of ${answer.total}…`);
    answer = await operate(name, { ...fields, draft: answer.draft });
  }
  return answer;
}

/** Sends a file, and then the request that uses it. @param {string} name @param {File} file
 * @param {Fields} fields */
export async function operateOnFile(name, file, fields) {
  if (file.size > LARGEST_FILE_MEGABYTES << 20) {
    throw new Refusal(`A file for the console is at most ${LARGEST_FILE_MEGABYTES} MiB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("The file cannot be read. If you have changed it, choose it again.");
  });
  await post("upload", "");
  for (let at = 0; at < bytes.byteLength; at += PIECE_BYTES) {
    await post("upload", bytes.slice(at, at + PIECE_BYTES));
  }
  return operate(name, { ...fields, size: bytes.byteLength });
}

/** @param {string} name @param {Fields} fields */
export async function fetchFile(name, fields) {
  return (await post(name, JSON.stringify(fields))).blob();
}
