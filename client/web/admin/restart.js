/** Restarting the server, and finding out how that went. */

import { make } from "../dom.js";
import { Refusal, forgetToken, hasToken, operate, request } from "./api.js";
import { ask } from "./ask.js";

/** As long as `rookery-admin restart` waits. */
const PATIENCE_SECONDS = 80;
const POLL_MILLISECONDS = 250;
const WARNING =
  "Nothing is lost, and players come back by themselves. You will have to log in again.";

/** The old program reports a failure. The new one shows itself by not knowing the session. */
async function awaitOutcome() {
  const deadline = Date.now() + PATIENCE_SECONDS * 1000;
  while (hasToken()) {
    if (Date.now() > deadline) {
      throw new Refusal(`The server has not restarted in ${PATIENCE_SECONDS} seconds. ` +
        "See its log.");
    }
    await request("restart-outcome", { automatic: true }).catch((error) => {
      // Any other error may be from between the two programs.
      if (error.status === 400) throw error;
      if (error.status === 401) forgetToken("", "The server has restarted.");
    });
    if (hasToken()) await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

export function askToRestart() {
  const text = make("p", "", WARNING);
  ask({ title: "Restart the server?", verb: "Restart the server", text, destroys: true },
    async () => {
      text.textContent = (await operate("restart")).reply;
      await awaitOutcome().finally(() => (text.textContent = WARNING));
      return "";
    });
}
